/** A campaign's `players`: what belongs to each member's player, apart from the sheet that the game master keeps. */

import { isBlank, isData } from '../../schema/data.js';
import { choice, flag, ID, MAX_COMBATANTS, PROSE, required, type Values } from '../../schema/fields.js';
import type { SheetChange } from '../characters/own-sheet.js';
import { Reader } from '../reading/reader.js';

export const PLAYER_FIELDS = {
  member: required(ID),
  notes: PROSE,
  trusted: flag(false),
  /** What became of the last proposal. */
  answer: choice(['accepted', 'declined']),
};

/** Its sheets are checked when it is accepted: the catalogue may have changed by then. */
export type Proposal = SheetChange & { readonly id: string };

export type PlayerRecord = Values<typeof PLAYER_FIELDS> & { readonly proposal?: Proposal };

const isProposal = (value: unknown): value is Proposal =>
  isData(value) && typeof value.id === 'string' && isData(value.before) && isData(value.after);

/** Those that can be read. */
export function readPlayers(value: unknown, reader = new Reader()): PlayerRecord[] {
  return (reader.list(value ?? [], MAX_COMBATANTS, ['players']) ?? []).flatMap((item, index) => {
    const path = ['players', index];
    const { proposal, ...known } = reader.keys([...Object.keys(PLAYER_FIELDS), 'proposal'], item, path) ?? {};
    const { member, ...rest } = reader.values(PLAYER_FIELDS, known, path);
    if (!isBlank(proposal) && !isProposal(proposal))
      reader.fail('expected-record', {}, [...path, 'proposal']);
    return member === undefined ? [] : { member, ...rest, ...(isProposal(proposal) && { proposal }) };
  });
}
