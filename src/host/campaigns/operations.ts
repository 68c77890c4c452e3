import { entrantOf } from '../../engine/sheets/entrants.js';
import { parseCampaign } from '../../formats/encounters/encounter-text.js';
import { EXAMPLE_CAMPAIGNS } from '../../games/example-campaigns.js';
import { refuse } from '../../schema/problem.js';
import { inLanguage, languageOf } from '../../text/language.js';
import { forTheTable } from '../fights/table-rules.js';
import { fightFrom } from '../fights/tables.js';
import type { Host } from '../host.js';
import type { Seat } from '../storage/store.js';
import { PublicReplay } from '../views/secrets/public-replay.js';
import { publicState } from '../views/secrets/public-state.js';
import { partyChangesOf, rest, reversal, settingOf, withChanges } from './party.js';
import type { CampaignFight, CampaignOperations, KeptCampaign, OwnSheets, PartyChange } from './types.js';
import { usesOf } from './uses.js';

/** One that counts for the party. */
function fightIn({ fights }: KeptCampaign, id: string): CampaignFight {
  const fight = fights.find((each) => each.id === id) ?? refuse('not-found');
  return fight.isCopy ? refuse('copy-does-not-count') : fight;
}

const withReturn = ({ fights }: KeptCampaign, id: string, returned: CampaignFight['returned']) =>
  fights.map((each) => (each.id === id ? { ...each, returned } : each));

/** No tactic may move for a player before its link arrives. */
const atTheTable = (file: KeptCampaign['file'], played: readonly string[]) => ({
  ...forTheTable(file),
  party: file.party?.map((member) =>
    played.includes(member.id) ? { ...member, control: 'person' } : member,
  ),
});

function partyOperations({ campaigns, tables, links }: Host) {
  /** Makes the changes that `plan` finds, in one write with whatever else it says. */
  async function changeParty(
    id: string,
    plan: (campaign: KeptCampaign) => Promise<Partial<KeptCampaign> & { changes: readonly PartyChange[] }>,
  ) {
    let made: readonly PartyChange[] = [];
    await campaigns.update(id, async (campaign) => {
      const { changes, ...others } = await plan(campaign);
      made = changes;
      return { ...others, file: withChanges(campaign.file, changes) };
    });
    return made;
  }
  return {
    async previewReturn({ id, fight }) {
      const campaign = await campaigns.read(id);
      const { returned } = fightIn(campaign, fight);
      const table = await tables.get(fight);
      return returned ?? table.look(() => partyChangesOf(campaign.file, table.fight));
    },
    async returnToParty({ id, fight }) {
      const changes = await changeParty(id, async (campaign) => {
        if (fightIn(campaign, fight).returned) refuse('already-returned');
        const table = await tables.get(fight);
        const changes = await table.look(() =>
          table.fight.state.outcome ? partyChangesOf(campaign.file, table.fight) : refuse('fight-goes-on'),
        );
        return { changes, fights: withReturn(campaign, fight, changes), rested: undefined };
      });
      await links.sendHome(id, fight);
      return changes;
    },
    async undoReturn({ id, fight }) {
      const changes = await changeParty(id, async (campaign) => ({
        changes: reversal(campaign.file, fightIn(campaign, fight).returned ?? refuse('nothing-to-take-back')),
        fights: withReturn(campaign, fight, undefined),
      }));
      await links.gather(id, await tables.get(fight), (seat) => !seat.fight);
      return changes;
    },
    restParty: ({ id }) =>
      changeParty(id, async ({ file, rested }) => {
        const changes = rest(file);
        // A second click finds nothing to do, and must not put the first out of Undo's reach.
        return { changes, rested: changes.length > 0 ? changes : rested };
      }),
    undoRest: ({ id }) =>
      changeParty(id, async ({ file, rested }) => ({
        changes: reversal(file, rested ?? refuse('nothing-to-take-back')),
        rested: undefined,
      })),
  } satisfies Partial<CampaignOperations>;
}

export function campaignOperations(host: Host): CampaignOperations {
  const { store, campaigns, tables, links, environment } = host;
  return {
    listCampaigns: () => campaigns.list(),
    readCampaign: ({ id }) => campaigns.shown(id),
    addCampaign: async ({ body }) => ({ id: await campaigns.add(body) }),
    changeCampaign: ({ id, body }) => campaigns.change(id, body).then(() => campaigns.shown(id)),
    deleteCampaign: ({ id }) => campaigns.setDeleted(id, true).then(() => ({ id })),
    restoreCampaign: ({ id }) => campaigns.setDeleted(id, false).then(() => ({ id })),
    exportCampaign: ({ id }) => campaigns.export(id),

    addToCampaign: async ({ id, body }) => ({ id: await campaigns.receive(id, body) }),
    orderCampaign: ({ id, body }) => campaigns.order(id, body).then(() => campaigns.shown(id)),
    async campaignUses({ id, kind, item }) {
      const campaign = await campaigns.read(id);
      return usesOf(campaign.file, await campaigns.encountersOf(campaign), kind, item);
    },

    async startCampaignFight({ id, encounter }) {
      const { file, encounters } = await campaigns.read(id);
      const stored = encounters.includes(encounter) && (await store.readDocument('encounters', encounter));
      if (!stored) refuse('not-found');
      const played = links.list(id).flatMap(({ members }) => members);
      const table = await tables.add(fightFrom({ ...stored.data, campaign: atTheTable(file, played) }));
      await campaigns.update(id, ({ fights }) => ({ fights: [...fights, { id: table.id, encounter }] }));
      await links.gather(id, table);
      return { id: table.id };
    },
    ...partyOperations(host),

    listLinks: async ({ id }) => ({ addresses: environment.addresses(), links: links.list(id) }),
    async addLink({ id, member }) {
      const { file, fights } = await campaigns.shown(id);
      const { party = [] } = file;
      const {
        name = member,
        team = '',
        dice = 'app',
      } = party.find((each) => each.id === member) ??
      refuse('unknown-member', { id: member, values: party.map((each) => each.id) });
      const latest = fights.findLast(({ isCopy }) => !isCopy);
      const table = latest && !latest.returned ? await tables.get(latest.id) : undefined;
      return links.give(id, member, { name, team, dice }, table);
    },
    revokeLink: ({ id, link }) => links.revoke(id, link).then(() => ({ id: link })),

    async listExampleCampaigns({ lang }) {
      const language = languageOf(lang);
      return Object.entries(EXAMPLE_CAMPAIGNS).map(([id, { summary }]) => ({
        id,
        summary: inLanguage(language, summary),
        file: parseCampaign(environment.exampleText(id, language) ?? ''),
      }));
    },
  };
}

/** Through the same allow-list as in a fight, so the game master's notes stay out. */
export async function ownSheets({ campaigns }: Host, { party }: Seat): Promise<OwnSheets> {
  if (!party) refuse('not-allowed');
  const { file } = await campaigns.read(party.campaign);
  const setting = settingOf(file);
  const { ruleset, rules } = setting;
  const members = setting.party.filter(({ id }) => party.members.includes(id));
  const entrants = members.map((member) => entrantOf(ruleset, member, rules));
  const own = new Set(party.members);
  const { state } = publicState(
    new PublicReplay(ruleset, { ruleset: ruleset.id, rules, entrants }, own, own),
  );
  return { campaign: file.name ?? '', state };
}
