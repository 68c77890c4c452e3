import { inCampaign } from '../../formats/campaigns/unfinished.js';
import { parseCampaign } from '../../formats/encounters/encounter-text.js';
import { EXAMPLE_CAMPAIGNS } from '../../games/example-campaigns.js';
import { refuse } from '../../schema/problem.js';
import { inLanguage, languageOf } from '../../text/language.js';
import type { Receiving } from '../bodies.js';
import { rollsOf, ruleAsMaster } from '../checks/between-fights.js';
import { forTheTable } from '../fights/table-rules.js';
import { fightFrom } from '../fights/tables.js';
import type { Host } from '../host.js';
import { reusedIds } from './former-members.js';
import { exportCampaign, importCampaign } from './import-export.js';
import { latestFightOf } from './listing.js';
import type { CampaignOperations } from './types.js';
import { usesOf } from './uses.js';

export function campaignOperations(host: Host): Receiving<CampaignOperations> {
  const { store, campaigns, tables, sendings, links, room, environment } = host;
  const catchUp = async (id: string) => sendings.catchUp([await campaigns.read(id)]);
  return {
    listCampaigns: () => campaigns.list(),
    readCampaign: ({ id }) => campaigns.shown(id),
    addCampaign: async ({ body }) => ({ id: await importCampaign(campaigns, body) }),
    async changeCampaign({ id, body }) {
      const before = await campaigns.read(id);
      const changed = await campaigns.change(id, body);
      await links.revokeThoseOf(id, reusedIds(before, changed.file));
      await sendings.catchUp([changed]);
      return campaigns.shown(id);
    },
    copyCampaign: async ({ id, body }) => ({ id: await campaigns.copy(id, body) }),
    deleteCampaign: ({ id }) => campaigns.setDeleted(id, true).then(() => ({ id })),
    async restoreCampaign({ id }) {
      await campaigns.setDeleted(id, false);
      await catchUp(id);
      await host.stories.catchUp();
      return { id };
    },
    exportCampaign: ({ id }) => exportCampaign(campaigns, id),

    readRolls: async ({ id }) => rollsOf(await campaigns.read(id)),
    rollInCampaign: ({ id, body }) => ruleAsMaster(campaigns, id, body).then(() => ({ id })),

    addToCampaign: async ({ id, body }) => ({ id: await campaigns.receive(id, body, links.membersOf(id)) }),
    orderCampaign: ({ id, body }) => campaigns.order(id, body).then(() => campaigns.shown(id)),
    async campaignUses({ id, kind, item }) {
      const campaign = await campaigns.read(id);
      return usesOf(campaign.file, await campaigns.encountersOf(campaign), kind, item);
    },

    async startCampaignFight({ id, encounter }) {
      await catchUp(id);
      const { file, encounters } = await campaigns.read(id);
      const stored = encounters.includes(encounter) && (await store.readDocument('encounters', encounter));
      if (!stored) refuse('not-found');
      const atTheTable = { ...forTheTable(file), party: await links.asPlayed(id, file.party) };
      const table = await tables.add(fightFrom(inCampaign(atTheTable, stored.data)));
      await campaigns.update(id, ({ fights }) => ({ fights: [...fights, { id: table.id, encounter }] }));
      await links.gather(id, table);
      await room.follow(table.id, { campaign: id });
      return { id: table.id };
    },
    previewReturn: ({ id, fight }) => sendings.preview(id, fight),
    async returnToParty({ id, fight }) {
      const table = await tables.get(fight);
      const changes = await sendings.send(id, table);
      links.follow(table);
      return changes;
    },
    async undoReturn({ id, fight }) {
      const changes = await sendings.undoSending(id, fight);
      await links.recall(id, fight);
      return changes;
    },
    restParty: ({ id }) => sendings.rest(id),
    undoRest: ({ id }) => sendings.undoRest(id),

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
      const table = await links.tableInPlay(latestFightOf({ fights }));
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
