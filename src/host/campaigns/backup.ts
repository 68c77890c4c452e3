/** Campaigns in a backup, which has no ids: each holds its own encounters, and points at the backup's fights by position. */

import { type Data, isData } from '../../formats/reading/reader.js';
import { refuse } from '../../schema/problem.js';
import { mapPaced } from '../pacing.js';
import { checkDocument } from '../storage/shelves.js';
import { type Campaigns, checkCampaign } from './campaigns.js';
import type { KeptCampaign, PartyChange } from './types.js';

export interface BackedUpCampaign {
  readonly file: KeptCampaign['file'];
  readonly encounters: readonly unknown[];
  readonly fights: readonly {
    readonly fight: number;
    readonly encounter?: number;
    readonly returned?: readonly PartyChange[];
    readonly isCopy?: boolean;
  }[];
}

export async function campaignsBackedUp(campaigns: Campaigns, fightIds: readonly string[]) {
  const all = (await campaigns.list()).reverse();
  const backedUp = await mapPaced(
    all,
    async (campaign): Promise<BackedUpCampaign> => ({
      file: campaign.file,
      encounters: (await campaigns.encountersOf(campaign)).map(({ data }) => data),
      fights: campaign.fights
        .map(({ id, encounter = '', returned, isCopy }) => ({
          fight: fightIds.indexOf(id),
          ...(campaign.encounters.includes(encounter) && {
            encounter: campaign.encounters.indexOf(encounter),
          }),
          returned,
          isCopy,
        }))
        .filter(({ fight }) => fight >= 0),
    }),
  );
  return {
    backedUp,
    encounterIds: new Set(all.flatMap(({ encounters }) => encounters)),
    fightIds: new Set(all.flatMap(({ fights }) => fights.map(({ id }) => id))),
  };
}

/** Two are the same campaign whichever fights they list. */
export const contentOf = ({ file, encounters }: Omit<BackedUpCampaign, 'fights'>) => ({ file, encounters });

const isChange = (change: unknown): change is PartyChange =>
  isData(change) &&
  Array.isArray(change.keys) &&
  [change.member, change.name, ...change.keys].every((text) => typeof text === 'string') &&
  [change.from, change.to].every((figure) => figure === undefined || typeof figure === 'number');

/** `fightAt` gives the id of the backup's fight at a position, unless another campaign has it. */
export function campaignRestorer(
  campaigns: Campaigns,
  item: unknown,
  fightAt: (position: number) => string | undefined,
) {
  const { file, encounters, fights }: Data = isData(item) ? item : {};
  checkCampaign(file);
  if (!Array.isArray(encounters)) refuse('expected-list', {}, ['encounters']);
  if (!Array.isArray(fights)) refuse('expected-list', {}, ['fights']);
  for (const encounter of encounters) checkDocument('encounters', encounter);
  const fightsOf = (ids: readonly string[]) =>
    fights.filter(isData).flatMap(({ fight, encounter, returned, isCopy }) => {
      const id = fightAt(Number(fight));
      const changes = Array.isArray(returned) ? returned.filter(isChange) : undefined;
      return id === undefined
        ? []
        : { id, encounter: ids[Number(encounter)], returned: changes, ...(isCopy === true && { isCopy }) };
    });
  return {
    content: contentOf({ file, encounters }),
    write: () => campaigns.keep(file, encounters, fightsOf),
  };
}
