/** A round of orders as it is pasted from a chat: on each line, whose they are and then the orders. */

import type { Logged } from '../../engine/core/events.js';
import { type Combatant, present, type State, who } from '../../engine/core/state.js';
import { lastOrder, ordersGiven, type Planned } from '../../engine/plans/plan.js';
import { MAX_COMBATANTS } from '../../schema/fields.js';
import { InputError, type Problem, refuse, tried } from '../../schema/problem.js';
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

function partsOf(state: State, line: string): { owners: Owner[]; orders: string } {
  const [, head = '', orders = ''] = SPEAKER.exec(line.replace(PREFIX, '')) ?? refuse('round-line');
  const { value: owners, problems } = tried(() => ownersIn(state, head));
  if (!problems) return { owners, orders };
  // The chat may have put the player's name before the character's.
  const [, character = '', rest = ''] = SPEAKER.exec(orders) ?? [];
  const played = tried(() => ownersIn(state, character)).value;
  if (!played) throw new InputError(problems);
  return { owners: played, orders: rest };
}

function planIn(state: State, log: readonly Logged[], combatant: string, text: string): Planned {
  const self = who(state, combatant);
  if (self.out && text.trim() !== '') refuse('target-out', { target: combatant });
  const plan = readOrders(state, self, text, lastOrder(log, combatant));
  return readPlan(state, { combatant, ...plan, after: ordersGiven(log, combatant) });
}

/** A plan for each one named. Whatever is wrong is told by its line, all at once. */
export function readRound(state: State, text: string, log: readonly Logged[]): Planned[] {
  const lines = text.split(/\r\n?|\n/);
  if (lines.length > MAX_COMBATANTS) refuse('too-many-items', { max: MAX_COMBATANTS });
  const plans = new Map<string, { plan: Planned; isNamed: boolean }>();
  const readLine = (line: string) => {
    if (line.length > LONGEST_LINE) refuse('text-too-long', { max: LONGEST_LINE });
    if (line === '' || line.startsWith('#')) return;
    const { owners, orders } = partsOf(state, line);
    for (const { id, isNamed } of owners) {
      const other = plans.get(id);
      if (other?.isNamed === isNamed) refuse('planned-twice', { target: id });
      // Someone's own line wins over its team's.
      if (!other?.isNamed) plans.set(id, { plan: planIn(state, log, id, orders), isNamed });
    }
  };
  const faults: Problem[] = [];
  for (const [at, line] of lines.entries()) {
    const { problems = [] } = tried(() => readLine(line.replace(INVISIBLE, '').trim()));
    if (
      faults.push(...problems.map((fault) => ({ ...fault, path: undefined, line: at + 1 }))) >= MOST_PROBLEMS
    )
      break;
  }
  if (faults.length > 0) throw new InputError(faults);
  return plans.size > 0 ? [...plans.values()].map(({ plan }) => plan) : refuse('round-line');
}
