import { useMemo, useRef, useState } from 'react';
import { find, type Option, type Order, who } from '../../../engine/index.js';
import { aheadOf, choicesOf, lastOrder, MOST_PLANNED, ordersGiven, type Plan } from '../../../host/index.js';
import { remembered } from '../../data/observable.js';
import { type Drafting, draftingOf, isBegun, type OrderDraft } from '../decision/draft.js';
import { isOneOff, repeatable } from '../recent.js';
import type { OpenFight } from '../useFight.js';
import { fittedTo } from './group.js';

type Manner = Pick<Plan, 'repeat' | 'regardless'>;

/** How a player last left each switch. It holds through reloads and fights, so that it is set only once. */
const HABIT = {
  repeat: remembered<'on' | ''>('plan-repeat', ''),
  regardless: remembered<'on' | ''>('plan-regardless', ''),
};

const habit = (): Manner => ({
  repeat: HABIT.repeat.get() === 'on',
  regardless: HABIT.regardless.get() === 'on',
});

/** What this screen keeps for one combatant, whatever the others do meanwhile. */
interface Kept {
  readonly draft?: OrderDraft;
  /** The step being changed, counted from the plan's end, since its start gets played. 0 is a new one. */
  readonly fromEnd?: number;
  /** As it was last set. It outlasts a plan, so that the next one takes a single tap. */
  readonly manner?: Manner;
  /** How many orders have been made here. */
  readonly made?: number;
}

export interface Planning extends Drafting {
  readonly id: string;
  readonly plan?: Plan;
  readonly manner: Manner;
  /** Whether the rules are waiting for this very order. */
  readonly isAsked: boolean;
  /** The place in the plan of the order being drafted; none while the plan needs no more. */
  readonly step?: number;
  readonly options?: readonly Option[];
  /** The order that "Again" gives. */
  readonly again?: Order;
  /** Changes when a tap on the form comes to mean another order. */
  readonly formKey: string;
  edit(step?: number): void;
  setOrders(orders: readonly Order[]): Promise<unknown>;
  setManner(manner: Manner): Promise<unknown>;
}

/** The next order of one combatant, whether it is asked for yet or not. Those in `group` get the same plan. */
export function usePlanning(
  { view, events, send }: Pick<OpenFight, 'view' | 'events' | 'send'>,
  id: string,
  group: readonly string[] = [],
): Planning {
  const { state, decision } = view;
  const [all, setAll] = useState<Readonly<Record<string, Kept>>>({});
  const keep = (change: Kept) => setAll((before) => ({ ...before, [id]: { ...before[id], ...change } }));
  const { draft = {}, fromEnd, made = 0, manner: chosen } = all[id] ?? {};
  const plan = view.plans?.[id];
  const asked = decision?.kind === 'order' && decision.by === id ? decision : undefined;
  const { repeat, regardless } =
    (plan && !plan.stopped ? plan : (chosen ?? plan)) ?? (view.master ? {} : habit());
  const manner: Manner = { repeat, regardless };
  const orders = asked ? [] : (plan?.orders ?? []);
  const place = orders.length - (fromEnd !== undefined && fromEnd <= orders.length ? fromEnd : 0);
  const isSettled = !asked && plan?.repeat && fromEnd === undefined && !isBegun(draft);
  const step = isSettled || place >= MOST_PLANNED ? undefined : place;

  const { choices, options } = useMemo(() => {
    if (asked)
      return { choices: choicesOf(state, asked), options: view.options?.length ? view.options : undefined };
    const self = find(state, id);
    const mayPlan = self && !self.out && !state.outcome && (view.master || self.profile.control !== 'tactic');
    if (!mayPlan || step === undefined) return {};
    const ahead = aheadOf(view, id, orders.slice(0, step));
    return { choices: choicesOf(ahead.state, ahead.decision), options: ahead.options };
  }, [view, id, step]);
  const again = useMemo(
    () => choices && repeatable(choices, orders[place - 1] ?? lastOrder(events, id)),
    [choices, events],
  );

  // A screen may hold an older view still under a finger, and the plan may have played on since.
  const latest = useRef({ view, events });
  latest.current = { view, events };
  const left = () => latest.current.view.plans?.[id]?.orders ?? [];
  const setPlan = async (next: readonly Order[], how: Manner) => {
    const now = latest.current;
    const plans = [id, ...group].map((combatant) => ({
      combatant,
      orders: next.map((order) => fittedTo(now.view, combatant, order)),
      after: ordersGiven(now.events, combatant),
      ...how,
    }));
    await send({ type: 'plans', plans });
    keep({ manner: how, fromEnd: undefined });
  };
  const give = async (order: Order, how = manner) => {
    const before = asked ? [] : left();
    const at = before.length - (orders.length - place);
    const repeats = how.repeat && !(manner.repeat && isOneOff(who(state, id), order));
    if (asked && !repeats && group.length === 0) await send({ type: 'answer', decision: asked.id, order });
    else await setPlan(at < 0 ? [...before, order] : before.toSpliced(at, 1, order), how);
    keep({ draft: undefined, fromEnd: undefined, manner: how, made: made + 1 });
  };

  return {
    ...draftingOf(draft, (next) => keep({ draft: next })),
    id,
    plan,
    manner,
    isAsked: Boolean(asked),
    isPlan: true,
    step,
    choices,
    options,
    again,
    formKey: `${id} ${made} ${Boolean(plan?.stopped)}`,
    give,
    edit: (at) => keep({ draft: undefined, fromEnd: at === undefined ? at : orders.length - at }),
    setOrders: (next) => setPlan(next, manner),
    async setManner(next) {
      if (!view.master) {
        HABIT.repeat.set(next.repeat ? 'on' : '');
        HABIT.regardless.set(next.regardless ? 'on' : '');
      }
      if (plan && (!plan.stopped || (next.regardless && !regardless))) return setPlan(left(), next);
      if (!plan && again && next.repeat && !repeat && !isBegun(draft)) return give(again, next);
      keep({ manner: next });
    },
  };
}
