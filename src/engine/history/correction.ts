import { refuse, refuseFaults } from '../../schema/problem.js';
import { isUnseen } from '../battlefield/sight.js';
import { isOfType } from '../core/events.js';
import { type CombatantReport, type Report, reportOf } from '../core/report.js';
import { type State, who } from '../core/state.js';
import type { Steps } from '../core/steps.js';
import type { Fight } from './fight.js';
import { impossibleTotal } from './fight-dice.js';
import { type JournalEntry, type KeptRoll, type StandingRoll, type Stop, standingRolls } from './journal.js';
import { type LeftOut, playAgain } from './replayer.js';

type Standing = Pick<Report, 'result' | 'winner' | 'rounds'>;

/** What giving a roll another total does to a fight. */
export interface Correction {
  /** The roll before the correction. */
  readonly roll: StandingRoll;
  readonly total: number;
  /** The combatants whom it changes. One who has not joined, before or after, is missing on that side. */
  readonly changed: readonly {
    readonly id: string;
    readonly before?: CombatantReport;
    readonly after?: CombatantReport;
  }[];
  /** How the fight stood and now stands. */
  readonly before: Standing;
  readonly after: Standing;
  readonly leftOut: readonly LeftOut[];
  /** How many rolls the app has had to make, and how many questions the tactics have answered. */
  readonly supplied: { readonly rolls: number; readonly answers: number };
}

/** The history with that roll changed, and how many entries come before the one that threw it. */
function withTotal(history: readonly JournalEntry[], id: number, total: number) {
  let count = 0;
  const corrected = ({ roll, supplied, ...request }: KeptRoll) => ({
    ...request,
    roll: { dice: roll.dice, total },
  });
  for (const [keep, entry] of history.entries()) {
    const { rolls = [] } = entry;
    const kept = rolls[id - 1 - count];
    if (kept) {
      const changed = { ...entry, rolls: rolls.with(id - 1 - count, corrected(kept)) };
      return { keep, history: history.with(keep, changed) };
    }
    count += rolls.length;
  }
  throw new Error('A standing roll is in no entry');
}

function differences({ ruleset, state, names }: Fight, corrected: State) {
  const [before, after] = [
    reportOf(ruleset, state, 0, []),
    reportOf(ruleset, names.shownIn(corrected), 0, []),
  ];
  const byId = ({ combatants }: Report) => new Map(combatants.map((each) => [each.id, each]));
  const standing = ({ result, winner, rounds }: Report) => ({ result, winner, rounds });
  const [were, are] = [byId(before), byId(after)];
  const changed = [...new Set([...were.keys(), ...are.keys()])]
    .map((id) => ({ id, before: were.get(id), after: are.get(id) }))
    .filter((each) => JSON.stringify(each.before) !== JSON.stringify(each.after));
  return { changed, before: standing(before), after: standing(after) };
}

function countSupplied(entries: readonly JournalEntry[], what: 'roll' | 'answer'): number {
  const events = entries.flatMap((entry) => entry.events);
  return events.filter((event) => 'what' in event && event.what === what).length;
}

/** A blast's damage is rolled against those whom it hit: if they are all unseen, its correction is a secret too. */
function opponentIn({ state, events }: Fight, roll: StandingRoll): string | undefined {
  const { by, against } = roll;
  const told = events[roll.event];
  if (by === null || !told || !isOfType(told, 'damage') || told.cause !== 'attack') return against;
  const deed = events.findLast(
    (event, place) =>
      place < roll.event &&
      (isOfType(event, 'blast') || isOfType(event, 'used') || isOfType(event, 'attack')) &&
      event.by === by &&
      !('blast' in event),
  );
  if (!deed || !(isOfType(deed, 'blast') || isOfType(deed, 'used'))) return against;
  const victims = deed.victims.map(({ target }) => who(state, target));
  return (victims.find((victim) => !isUnseen(state, who(state, by), victim)) ?? victims[0])?.id;
}

/** Works a correction out, and the entry that makes it; there is none if the total is the same. */
export function* planCorrection(
  fight: Fight,
  present: Stop,
  id: number,
  total: number,
): Steps<{ correction: Correction; entry?: JournalEntry }> {
  const past = fight.history;
  const roll = standingRolls(past).find((each) => each.id === id) ?? refuse('unknown-roll', { id }, ['roll']);
  refuseFaults(impossibleTotal(roll.dice, total), ['total']);
  if (total === roll.total) {
    const nothing = { leftOut: [], supplied: { rolls: 0, answers: 0 } };
    return { correction: { roll, total, ...differences(fight, fight.writtenState), ...nothing } };
  }
  const { keep, history } = withTotal(past, id, total);
  const play = yield* playAgain(fight.ruleset, fight, history, keep, present);
  const { entries, leftOut } = play;
  const added = (what: 'roll' | 'answer') =>
    Math.max(0, countSupplied(entries, what) - countSupplied(history.slice(keep), what));
  const { by, purpose, round: inRound, total: from } = roll;
  const note = {
    type: 'corrected',
    by: by ?? undefined,
    against: opponentIn(fight, roll),
    purpose,
    inRound,
    from,
    to: total,
  } as const;
  const supplied = { rolls: added('roll'), answers: added('answer') };
  return {
    entry: { ...play.perform('person', { note }), rewrites: { keep, entries } },
    correction: { roll, total, ...differences(fight, play.state), leftOut, supplied },
  };
}
