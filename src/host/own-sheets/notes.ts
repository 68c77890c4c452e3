/**
 * Players' notes on characters who are no members of a party. They are kept by fight, and not by seat, so that they
 * outlast a revoked seat and go into a backup.
 */

import { type Data, isData } from '../../schema/data.js';
import type { Table } from '../fights/table.js';
import type { Store } from '../storage/store.js';
import { writeNow } from '../storage/store.js';

/** By combatant. */
export type PlayersNotes = Readonly<Record<string, string>>;

/** Whatever is no text is left out. */
export const readNotes = (written: unknown): PlayersNotes =>
  Object.fromEntries(
    Object.entries(isData(written) ? written : {}).flatMap(([id, text]) =>
      typeof text === 'string' ? [[id, text]] : [],
    ),
  );

export const notesAt = async (store: Store, fight: string): Promise<PlayersNotes> =>
  (await store.readDocument('notes', fight))?.data ?? {};

export async function replaceNotes(store: Store, fight: string, notes: PlayersNotes): Promise<void> {
  if (JSON.stringify(notes) !== JSON.stringify(await notesAt(store, fight)))
    await writeNow(store, 'notes', fight, notes);
}

/** By combatant; undefined takes one's notes away. */
export const changeNotes = (store: Store, table: Table, changes: Data): Promise<void> =>
  table.look(async () =>
    replaceNotes(store, table.id, readNotes({ ...(await notesAt(store, table.id)), ...changes })),
  );
