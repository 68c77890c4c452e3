/** A fight's history as the things that could change who wins it: rolls, orders and rulings. */

import { totalOf } from '../../collections/numbers.js';
import { diceOf } from '../../dice/notation.js';
import { type Choice, isChoice } from '../../engine/core/decisions.js';
import type { Order } from '../../engine/core/orders.js';
import { applyEvent, startState } from '../../engine/core/replay.js';
import { type State, who } from '../../engine/core/state.js';
import type { Fight } from '../../engine/history/fight.js';
import { boundsOf } from '../../engine/history/fight-dice.js';
import type { JournalEntry, KeptRoll } from '../../engine/history/journal.js';
import { isSameOrder } from '../advise.js';
import { LuckListener, type RollLuck } from '../luck/listener.js';
import type { Weights } from '../luck/weights.js';
import { type Scenario, stateAt } from '../trials/scenario.js';

type Position = Extract<Scenario, { state: State }>;

export interface Change {
  /** `unknown`: the start, or what an old save does not say. */
  readonly cause: 'roll' | 'order' | 'ruling' | 'unknown';
  /** Who rolled. */
  readonly by?: string;
  /** How many events of the log have happened once it has been told. */
  event: number;
  /** What the cheap estimate makes of it, by the place of each team in the weights. */
  guess?: readonly number[];
  /** The fight just after it. The rolls that are made but not yet told wait in the tray. */
  position?: Position;
}

/** What a person chose, and when. */
export interface Chosen {
  /** How many events came before it. */
  readonly event: number;
  readonly state: State;
  readonly decision: Choice;
  readonly order: Order;
  /** Whether the decider's tactic would have done the same. */
  readonly isSuggested: boolean;
}

const CHANGE_NOTHING = new Set(['ruling', 'narrated', 'rolled']);

/**
 * An opposed roll has one figure for its luck and two rollers. Each gets half, and more or less by how far its own
 * dice went the same way.
 */
function shares(luck: RollLuck, rolls: readonly KeptRoll[]): number[] {
  const pulls = rolls.map(({ by, roll }) => {
    const { min, max } = boundsOf(diceOf(roll.dice));
    return (roll.total - (min + max) / 2) * (by === luck.by ? 1 : -1);
  });
  const sum = totalOf(pulls);
  return pulls.map((pull) => 1 / rolls.length + ((pull - sum / rolls.length) * sum) / (sum ** 2 + 4));
}

function answerIn({ command }: JournalEntry): Position['answer'] {
  const decision = command?.at.awaited;
  if (!decision || !isChoice(decision) || !('order' in command)) return;
  return { decision, order: command.order };
}

/** A tactic that a person told to play has not been overruled, and nobody chose what was answered in their place. */
function isPersons({ handedOver }: Fight, { by, command }: JournalEntry, chosen: Chosen): boolean {
  if (!command || !('order' in command) || command.supplied || command.late) return false;
  const id = chosen.decision.by;
  const { control } = handedOver?.[id] ?? who(chosen.state, id).profile;
  return chosen.isSuggested
    ? by === 'person' && control === 'person'
    : by === 'person' || control === 'person';
}

export function changesIn(fight: Fight, weights: Weights): { changes: Change[]; choices: Chosen[] } {
  const { ruleset, encounter, history } = fight;
  const live = startState(ruleset, encounter);
  const listener = new LuckListener(ruleset, weights, live);
  let state = stateAt(ruleset, { state: live });
  const changes: Change[] = [{ cause: 'unknown', event: 0, position: { state } }];
  const choices: Chosen[] = [];
  const thrown: { kept: KeptRoll; change: Change }[] = [];
  let logged = 0;
  for (const entry of history) {
    const { command, events, rolls = [], told = [] } = entry;
    const answer = answerIn(entry);
    const isRuling = command ? 'ruling' in command : events[0]?.type === 'ruling';
    // Save format 1 keeps no commands or rolls, and a rule that has since been corrected may refuse an old order.
    const isKept = command !== undefined || entry.rolls !== undefined;
    const canPlay = isKept && !isRuling && !(answer && ruleset.check(state, answer.decision, answer.order));
    const first = changes.length;
    if (answer && canPlay) {
      const isSuggested = isSameOrder(answer.order, ruleset.tactic(state, answer.decision));
      const chosen = { event: logged, state, ...answer, isSuggested };
      if (isPersons(fight, entry, chosen)) choices.push(chosen);
      if (!isSuggested) changes.push({ cause: 'order', event: logged + 1, position: { state, answer } });
    }
    if (events[0]?.type === 'ruling' && events.some(({ type }) => !CHANGE_NOTHING.has(type)))
      changes.push({ cause: 'ruling', event: logged + 1 });
    let { tray } = state;
    for (const kept of rolls) {
      const { by, purpose, roll } = kept;
      const change: Change = { cause: 'roll', by: by ?? undefined, event: logged + 1 };
      thrown.push({ kept, change });
      if (by === null) continue;
      tray = [...tray, { by, purpose, roll }];
      if (canPlay) change.position = { state: { ...state, tray }, answer };
      changes.push(change);
    }
    for (const [place, event] of events.entries()) {
      applyEvent(ruleset, live, event);
      logged++;
      const luck = listener.hear(event);
      const own = told.flatMap(([id, at]) => (at === place && thrown[id - 1]) || []);
      const parts =
        luck &&
        shares(
          luck,
          own.map(({ kept }) => kept),
        );
      own.forEach(({ change }, at) => {
        change.event = logged;
        change.guess = luck?.changes.map((whole) => whole * (parts?.[at] ?? 0));
      });
      if (luck && !isKept) changes.push({ cause: 'roll', by: luck.by, event: logged, guess: luck.changes });
    }
    state = stateAt(ruleset, { state: live });
    if (!canPlay && !isRuling && changes.length === first && events.length > 0)
      changes.push({ cause: 'unknown', event: logged });
    const last = changes.at(-1);
    if (last && changes.length > first && !canPlay) last.position = { state };
  }
  const last = changes.at(-1);
  if (last && changes.length > 1) last.position = { state };
  return { changes, choices };
}
