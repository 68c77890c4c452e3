import { readHero } from '../../formats/characters/character-file.js';
import { kitOf } from '../../formats/characters/kit.js';
import type { Receiving } from '../bodies.js';
import { Party } from '../campaigns/party.js';
import type { Host } from '../host.js';
import { joinParty } from './heroes.js';
import { partySource } from './homes.js';
import type { SheetOperations } from './types.js';

export const sheetOperations = (host: Host): Receiving<SheetOperations> => ({
  acceptProposal: async ({ proposal, body }) => host.sheets.answer(proposal, 'accepted', body),
  declineProposal: async ({ proposal }) => host.sheets.answer(proposal, 'declined'),
  trustPlayer: async ({ body }) => host.sheets.trust(body),
  async addHero({ id, body, lang }) {
    const source = partySource(new Party((await host.campaigns.read(id)).file));
    const hero = readHero(kitOf({ ...source, isKnown: () => true }), body);
    return { home: id, character: (await joinParty(host, id, hero, lang)).id };
  },
});
