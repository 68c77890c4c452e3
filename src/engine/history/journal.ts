import type { Roll } from '../../dice/random.js';
import type { Carried } from '../../schema/pictures.js';
import { refuse } from '../../schema/problem.js';
import type { Decision, RollContext } from '../core/decisions.js';
import { type CorrectedEvent, isOfType, type LateAnswer, type Logged } from '../core/events.js';
import type { Order } from '../core/orders.js';
import type { GivenName } from '../names/names.js';
import type { KeptPlans } from '../plans/plan-book.js';
import type { Ruling } from '../rulings/index.js';
import type { Encounter } from '../sheets/encounter.js';
import type { HandedOver } from './hand-over.js';

export interface Moment {
  readonly round: number;
  readonly second?: number;
}

/** A moment, and what the fight was waiting for then; nothing, if it had ended. */
export interface Stop extends Moment {
  readonly awaited: Decision | null;
}

/** What someone told the fight to do. */
export type JournalCommand =
  /** `supplied`: a correction raised the question, and the tactic answered it. `late`: its player's time ran out. */
  | { readonly order: Order; readonly supplied?: true; readonly late?: LateAnswer }
  /** `seed`: of a player's check or free dice. Were they rolled from the fight's, they would help to work that out. */
  | { readonly ruling: Ruling; readonly seed?: number }
  | { readonly note: CorrectedEvent };

/** Which roll the rules ask for. `by` is null for the game master's own dice. */
export interface RollRequest extends Moment, RollContext {
  readonly by: string | null;
  readonly purpose: string;
}

export interface KeptRoll extends RollRequest {
  readonly roll: Roll;
  /** The fight stopped to ask a person for it. */
  readonly asked?: true;
  /** A correction made it necessary, and the app rolled it. */
  readonly supplied?: true;
}

/** One command and all that followed from it, up to the next decision. */
export interface JournalEntry {
  /** Undo stops only at a person's. */
  readonly by: 'start' | 'person' | 'tactic' | 'aside';
  /** Missing at the start, where a correction starts, and throughout save format 1. */
  readonly command?: JournalCommand & { readonly at: Stop };
  readonly events: readonly Logged[];
  /** The dice that it threw. A roll's id is its number among all those of the fight's history. */
  readonly rolls?: readonly KeptRoll[];
  /** Which of its events tells each roll; with real dice, that may be a roll of an earlier entry. */
  readonly told?: readonly (readonly [roll: number, event: number])[];
  /** Where the generator and the scripts stood afterwards, so that undoing cannot be used to roll again. */
  readonly generator: readonly number[];
  readonly scripts: Readonly<Record<string, number>>;
  /** It first cuts the history down to `keep` entries and adds these. The journal itself only grows. */
  readonly rewrites?: { readonly keep: number; readonly entries: readonly JournalEntry[] };
}

/** Whom a version of the log is for. */
export type PostAudience = 'master' | 'players';

/** The mark of each audience's last post. Up to save format 2 it was the number of entries that had been sent. */
export type Posted = Readonly<Record<PostAudience, string | number>>;

/** All that there is to keep of a fight. */
export interface Journal {
  readonly encounter: Encounter;
  readonly seed: number;
  /** The id of the awaited decision. It only grows, through undo too. */
  readonly serial: number;
  readonly entries: readonly JournalEntry[];
  /** How many of the entries stand; the rest are undone, and can be redone. */
  readonly position: number;
  /** The players' teams. Like `handedOver`, it is about the people at the table, and no undo reaches it. */
  readonly players: readonly string[];
  readonly handedOver?: HandedOver;
  /** What the players have heard each combatant called, once anyone has been out of their sight. */
  readonly names?: readonly GivenName[];
  readonly posted?: Posted;
  /** Orders given ahead, by combatant. */
  readonly plans?: KeptPlans;
  /** A table keeps pictures in its store. A fight that lives in a file has nowhere else, so they go along with it. */
  readonly pictures?: Carried;
}

/** What counts as having happened after these entries, with the corrections among them made. */
export function historyOf(entries: readonly JournalEntry[]): JournalEntry[] {
  let history: JournalEntry[] = [];
  for (const entry of entries) {
    if (entry.rewrites) history = history.slice(0, entry.rewrites.keep).concat(entry.rewrites.entries);
    history.push(entry);
  }
  return history;
}

/** How many entries are kept by going back to this event of the log, and the last of them. */
export function cutAfter(history: readonly JournalEntry[], event: number) {
  let logged = 0;
  const keep =
    1 +
    history.findIndex(({ events }) => {
      logged += events.length;
      return event < logged;
    });
  const last = history[keep - 1];
  if (!last || event < 0) refuse('unknown-event', { id: event }, ['event']);
  if (history.slice(keep).every(({ events }) => events.length === 0)) refuse('nothing-after');
  return { keep, last };
}

/** Joins an entry and the next, which had no command of its own. */
export function extended(entry: JournalEntry, more: JournalEntry): JournalEntry {
  const told = (more.told ?? []).map(([roll, event]) => [roll, event + entry.events.length] as const);
  return {
    ...entry,
    events: [...entry.events, ...more.events],
    rolls: [...(entry.rolls ?? []), ...(more.rolls ?? [])],
    told: [...(entry.told ?? []), ...told],
    generator: more.generator,
    scripts: more.scripts,
  };
}

/** A roll that the log tells, and that can be corrected. */
export interface StandingRoll extends RollRequest {
  readonly id: number;
  readonly dice: string;
  /** Of the dice alone. */
  readonly total: number;
  /** The place in the log of the event that tells it. */
  readonly event: number;
}

/** An entry of save format 1 does not say what was commanded, so it cannot be played again. */
const canPlayAgain = ({ by, command, rewrites }: JournalEntry) => by === 'start' || !!command || !!rewrites;

export function standingRolls(history: readonly JournalEntry[]): StandingRoll[] {
  const thrown = history.flatMap((entry) => (entry.rolls ?? []).map((kept) => canPlayAgain(entry) && kept));
  const standing: StandingRoll[] = [];
  let logged = 0;
  for (const { told = [], events } of history) {
    for (const [id, event] of told) {
      const kept = thrown[id - 1];
      if (!kept) continue;
      const { roll, asked, supplied, ...request } = kept;
      standing.push({ id, ...request, dice: roll.dice, total: roll.total, event: logged + event });
    }
    logged += events.length;
  }
  return standing.sort((a, b) => a.id - b.id);
}

/** The roll that an event may share with those before it: a blast and a ruling have one for all their victims. */
function sharedRollIn(event: Logged): Roll | undefined {
  if (isOfType(event, 'attack')) return event.blast && event.attack.roll;
  return isOfType(event, 'damage') || isOfType(event, 'healed') ? event.roll : undefined;
}

/** The rolls that this event of the log tells, for the first time or again. */
export function rollsToldBy(
  rolls: readonly StandingRoll[],
  log: readonly Logged[],
  place: number,
): StandingRoll[] {
  const latest = rolls.reduce((last, { event }) => (event <= place ? Math.max(last, event) : last), -1);
  const told = rolls.filter(({ event }) => event === latest);
  const shared = log[place] && sharedRollIn(log[place]);
  const isRepeated = told.some(({ dice, total }) => dice === shared?.dice && total === shared.total);
  return latest === place || isRepeated ? told : [];
}
