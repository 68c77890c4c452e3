/** A round of orders as it is pasted from a chat: on each line, whose they are and then the orders. */

import type { Logged } from '../../engine/core/events.js';
import { type Combatant, present, type State, who } from '../../engine/core/state.js';
import type { Fight } from '../../engine/history/fight.js';
import { lastOrder, ordersGiven, type Plan, type Planned } from '../../engine/plans/plan.js';
import { MAX_COMBATANTS } from '../../schema/fields.js';
import { InputError, type Problem, problem, refuse, tried } from '../../schema/problem.js';
import { fold } from '../../text/language.js';
import { readPlan } from '../commands/plans.js';
import { combatantCalled, isName, withoutArticle } from './names.js';
import { readOrders } from './orders.js';

const LONGEST_LINE = 2000;
const MOST_PROBLEMS = 20;

/** The marks of writing direction that chats put round times and names. */
const INVISIBLE = /\p{Bidi_Control}/gu;
/** What comes before a name: `[12:03, 3/1/26]`, `3/1/26, 12:03 -`, or a list's number. */
const PREFIX = /^(?:\[[^\]]*\]|\d[\d/.,\s-]*:\d\d[^:-]*-|\d+[.)]\s)/;
/** A name, with a bullet before it or in bold. A colon within a time does not end it. */
const SPEAKER = /^[\s*_•·>~@–—-]*(.+?)[*_]*:(?!\d\d)[*_]*(.*)$/s;

interface Owner {
  readonly id: string;
  /** By its own name, rather than by its team's. */
  readonly isNamed: boolean;
}

/** Those whom a line is for. A team stands for its members who are standing. */
function ownersIn(state: State, head: string): Owner[] {
  return (isName(state, head) ? [head] : head.split(/,| y | and /i)).flatMap((part): Owner[] => {
    const typed = part.trim();
    const isMember = ({ profile }: Combatant) =>
      [typed, withoutArticle(typed)].map(fold).includes(fold(profile.team));
    const team = isName(state, typed) ? [] : present(state).filter(isMember);
    if (team.length === 0) return [{ id: combatantCalled(state, typed), isNamed: true }];
    return team.flatMap(({ id, out }) => (out ? [] : { id, isNamed: false }));
  });
}

interface Parts {
  readonly owners: readonly Owner[];
  readonly orders: string;
}

function partsOf(state: State, line: string): Parts {
  if (line.length > LONGEST_LINE) refuse('text-too-long', { max: LONGEST_LINE });
  const [, head = '', orders = ''] = SPEAKER.exec(line.replace(PREFIX, '')) ?? refuse('round-line');
  const { value: owners, problems } = tried(() => ownersIn(state, head));
  if (!problems) return { owners, orders };
  // The chat may have put the player's name before the character's.
  const [, character = '', rest = ''] = SPEAKER.exec(orders) ?? [];
  const played = tried(() => ownersIn(state, character)).value;
  if (!played) throw new InputError(problems);
  return { owners: played, orders: rest };
}

/** The fight as the game master has it. */
interface Situation {
  readonly state: State;
  readonly events: readonly Logged[];
  readonly plans?: Readonly<Record<string, Plan>>;
}

function planIn({ state, events, plans }: Situation, combatant: string, text: string): Planned {
  const self = who(state, combatant);
  if (self.out && text.trim() !== '') refuse('target-out', { target: combatant });
  const plan = readOrders(state, self, text, {
    last: lastOrder(events, combatant),
    plan: plans?.[combatant],
  });
  return readPlan(state, { combatant, ...plan, after: ordersGiven(events, combatant) });
}

interface ChatLine {
  readonly number: number;
  readonly plans: readonly Planned[];
  readonly faults: readonly Problem[];
}

/** How each line that says something is understood, or why it is not. */
export function readLines(situation: Situation, text: string): ChatLine[] {
  const lines = text.replace(INVISIBLE, '').split(/\r\n?|\n/);
  if (lines.length > MAX_COMBATANTS)
    return [
      { number: MAX_COMBATANTS + 1, plans: [], faults: [problem('too-many-items', { max: MAX_COMBATANTS })] },
    ];
  const parted = lines.flatMap((line, at) =>
    /^\s*(#|$)/.test(line) ? [] : { number: at + 1, ...tried(() => partsOf(situation.state, line.trim())) },
  );
  const named = new Set(
    parted.flatMap(({ value }) => value?.owners.flatMap(({ id, isNamed }) => (isNamed ? id : [])) ?? []),
  );
  const planned = new Set<string>();
  const plansOf = ({ owners, orders }: Parts) =>
    owners
      // Someone's own line wins over its team's.
      .filter(({ id, isNamed }) => isNamed || !named.has(id))
      .map(({ id }) => {
        if (planned.has(id)) refuse('planned-twice', { target: id });
        const plan = planIn(situation, id, orders);
        planned.add(id);
        return plan;
      });
  return parted.map(({ number, value: parts, problems }) => {
    const read = parts && tried(() => plansOf(parts));
    return { number, plans: read?.value ?? [], faults: problems ?? read?.problems ?? [] };
  });
}

/** A plan for each one named. Whatever is wrong is told by its line, all at once. */
export function readRound({ state, events, plans: book }: Fight, text: string): Planned[] {
  const lines = readLines({ state, events, plans: Object.fromEntries(book.all) }, text);
  const problems = lines.flatMap(({ number, faults }) =>
    faults.map((fault) => ({ ...fault, path: undefined, line: number })),
  );
  if (problems.length > 0) throw new InputError(problems.slice(0, MOST_PROBLEMS));
  const plans = lines.flatMap((line) => line.plans);
  return plans.length > 0 ? plans : refuse('round-line');
}
