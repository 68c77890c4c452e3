/** Some saves of format 2 keep two kinds of roll in a way that a correction cannot find. They are put right on opening. */

import { isOfType } from '../../engine/core/events.js';
import type { JournalEntry, Moment } from '../../engine/history/journal.js';

/** The damage of a blast that hit only the unseen was kept as the game master's own roll. Its event says whose it is. */
function withThrowers(entry: JournalEntry): JournalEntry {
  if (!entry.rolls?.some(({ by }) => by === null)) return entry;
  const rolls = [...entry.rolls];
  // From the last, since a ruling's own dice come first and may show the same.
  for (const [place, kept] of [...rolls.entries()].reverse()) {
    if (kept.by !== null) continue;
    const isThen = ({ round, second }: Moment) => round === kept.round && second === kept.second;
    const blows = entry.events.filter(isThen).flatMap((event) => (isOfType(event, 'damage') ? event : []));
    const blow = blows.findLast(
      ({ cause, by, roll }) =>
        cause === 'attack' &&
        roll.dice === kept.roll.dice &&
        roll.total === kept.roll.total &&
        !rolls.some((other) => isThen(other) && other.by === by && other.purpose === 'damage'),
    );
    if (blow?.by !== undefined) rolls[place] = { ...kept, by: blow.by, purpose: 'damage' };
  }
  return { ...entry, rolls };
}

/** What a correction played before its first command was kept as a tactic's doing, with no command. */
const asOpening = (entry: JournalEntry): JournalEntry => (entry.command ? entry : { ...entry, by: 'start' });

export function withRollsFindable(entry: JournalEntry): JournalEntry {
  const { rewrites } = entry;
  if (!rewrites) return withThrowers(entry);
  const entries = rewrites.entries.map((each) => withThrowers(asOpening(each)));
  return { ...withThrowers(entry), rewrites: { ...rewrites, entries } };
}
