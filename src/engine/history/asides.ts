/**
 * An aside is what a player does beside play: a roll, or a change to their own counters or portrait. It goes into the
 * journal ahead of whatever is undone, which can then still be redone.
 */

import { sumOf } from '../../collections/numbers.js';
import { isOfType, type Logged } from '../core/events.js';
import type { Ruling } from '../rulings/index.js';
import type { JournalEntry } from './journal.js';

export const asideEditIn = ({ by, command }: JournalEntry): Ruling | undefined =>
  by === 'aside' && command && 'ruling' in command && command.ruling.do === 'edit'
    ? command.ruling
    : undefined;

/** Whether redoing these would wipe it out: a correction holds a whole history, and an edit a whole sheet. */
export function wouldWipeOut(undone: readonly JournalEntry[], aside: Ruling): boolean {
  const targets = aside.do === 'edit' ? aside.targets : [];
  return undone.some(
    ({ rewrites, events }) =>
      rewrites ||
      events.some(
        (event) => (isOfType(event, 'edited') || isOfType(event, 'joined')) && targets.includes(event.target),
      ),
  );
}

export const rollsIn = (entries: readonly JournalEntry[]): number =>
  sumOf(entries, ({ rolls = [] }) => rolls.length);

/** Copies of these, for when `added` rolls have been put after the first `before`: a roll's id is its place. */
export function renumbered(undone: readonly JournalEntry[], before: number, added: number): JournalEntry[] {
  const moved = (id: number) => (id > before ? id + added : id);
  const withMovedTray = (event: Logged): Logged => {
    if (!isOfType(event, 'dice-held')) return event;
    return { ...event, tray: event.tray.map((held) => ({ ...held, id: held.id && moved(held.id) })) };
  };
  return undone.map((entry) => ({
    ...entry,
    events: entry.events.map(withMovedTray),
    told: entry.told?.map(([roll, event]) => [moved(roll), event]),
  }));
}
