/** Campaigns as they are stored: opening one to edit, finding an encounter's, and what is done to one as a whole. */

import { plainSpeaker } from '../../games/words.js';
import type { Campaign, Revision, Stored } from '../../host/index.js';
import type { Speaker } from '../../text/index.js';
import { language } from '../preferences.js';
import { navigate } from '../routing.js';
import type { CampaignDraft } from '../sheets/campaign-draft.js';
import type { EncounterDraft } from '../sheets/draft.js';
import { copyName, isUntouched } from './actions.js';
import { client } from './client.js';
import { perform } from './documents/history.js';
import { isSame, merged } from './documents/merge.js';
import { documentsOf } from './documents/open-document.js';
import { addition } from './documents/shelves.js';
import { problemsOf } from './problems.js';
import { useShelf, useStored } from './useData.js';

export const campaignTitle = (speaker: Speaker, { name }: CampaignDraft): string =>
  name || speaker.say(['Campaña sin nombre', 'Untitled campaign']);

async function writeCampaign(
  { id, data: was }: Stored<CampaignDraft>,
  data: CampaignDraft,
): Promise<Revision> {
  const keys = Object.keys({ ...was, ...data });
  const changed = keys.filter((key) => !isSame(Reflect.get(was, key), Reflect.get(data, key)));
  const changes = Object.fromEntries(changed.map((key) => [key, Reflect.get(data, key) ?? null]));
  try {
    return await client.changeCampaign({ id, body: { changes, was } });
  } catch (error) {
    const code = problemsOf(error)[0]?.code;
    const theirs = code === 'campaign-changed' && (await client.readCampaign({ id })).file;
    const { value, clashes } = merged(was, data, theirs || was);
    if (!clashes && code !== 'not-found') throw error;
    // As with an encounter, what cannot be merged goes on as a copy.
    const speaker = plainSpeaker(language.get());
    const copy = await client.copyCampaign({
      id,
      body: { ...value, name: copyName(speaker, campaignTitle(speaker, value)) },
    });
    // Older than what is stored, so that the copy's name is read.
    return { id: copy.id, updatedAt: 0 };
  }
}

export const openCampaignDocument = documentsOf<CampaignDraft>({
  async read(id) {
    const { updatedAt, file } = await client.readCampaign({ id });
    return { id, updatedAt, data: file };
  },
  write: writeCampaign,
});

export const useCampaigns = () => useStored(() => client.listCampaigns());

export const ownerOfEncounter = (campaigns: readonly Campaign[] = [], id: string) =>
  campaigns.find(({ encounters }) => encounters.includes(id));

export const ownerOfFight = (campaigns: readonly Campaign[] = [], id: string) =>
  campaigns.find(({ fights }) => fights.some((fight) => fight.id === id));

/** One game's encounters that are in no campaign. None until both lists are here, so that a campaign's is never offered. */
export function useLooseEncounters(ruleset: string) {
  const [shelf, campaigns] = [useShelf('encounters'), useCampaigns()];
  const loose = (shelf.data ?? []).filter(
    ({ id, data }) =>
      campaigns.data &&
      data.ruleset === ruleset &&
      !isUntouched(data) &&
      !ownerOfEncounter(campaigns.data, id),
  );
  return { loose, problems: shelf.problems ?? campaigns.problems };
}

/** The ids that a new member may not have. A member that the second release deleted is known only by its link. */
export async function reservedIds(id: string): Promise<string[]> {
  const [{ formerMembers = [] }, { links }] = await Promise.all([
    client.readCampaign({ id }),
    client.listLinks({ id }),
  ]);
  return [...formerMembers.map((member) => member.id), ...links.flatMap(({ members }) => members)];
}

export async function editNewCampaign(speaker: Speaker, file: CampaignDraft, tab = 'play'): Promise<void> {
  const { id } = await client.addCampaign({ body: file });
  const text = speaker.say(['Has creado «{name}».', 'You made "{name}".'], {
    name: campaignTitle(speaker, file),
  });
  await perform(speaker, addition(text, { shelf: 'campaigns', id }), true);
  navigate(`/campaign/${id}/${tab}`);
}

export async function downloadCampaign(id: string): Promise<void> {
  const { downloadFile } = await import('./yaml-download.js');
  await downloadFile(await client.exportCampaign({ id }));
}

export async function playInCampaign(id: string, encounter: string): Promise<void> {
  navigate(`/fight/${(await client.startCampaignFight({ id, encounter })).id}`);
}

export async function addEncounter(speaker: Speaker, campaign: string, encounter: EncounterDraft) {
  const { id } = await client.addToCampaign({ id: campaign, body: { encounter } });
  const text = speaker.say(['Has añadido un encuentro.', 'You added an encounter.']);
  await perform(speaker, addition(text, { shelf: 'encounters', id }), true);
  navigate(`/encounter/${id}`);
}
