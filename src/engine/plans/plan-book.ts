import { addCount } from '../../collections/maps.js';
import { type Problem, problem } from '../../schema/problem.js';
import { isOfType, type Logged } from '../core/events.js';
import { scaledOrder } from '../core/orders.js';
import { find, type State } from '../core/state.js';
import type { Awaited } from '../history/fight.js';
import type { Plan } from './plan.js';

/** What a plan's owner knows of the dangers round it. */
export interface Dangers {
  /** The enemies that are attacking it. */
  readonly attackers: readonly string[];
  /** Those standing in sight, and the others that have ever been seen. */
  readonly enemies: readonly string[];
  readonly remembered?: readonly string[];
}

/** A plan as it was made. The log says how far it has got, so undo and redo need not touch it. */
export interface KeptPlan extends Plan, Dangers {
  /** The combatants of the seat that made it; missing if the game master did. */
  readonly seat?: readonly string[];
  readonly round: number;
  /** Its owner's orders and wounds until then, and the map's scale. */
  readonly after: number;
  readonly wounds: number;
  readonly scale: number;
  /** For each order that it has given, the place that it had among those left, or `REPEATED`. */
  readonly given: readonly number[];
}

export type KeptPlans = Readonly<Record<string, KeptPlan>>;

const REPEATED = -1;

/** What a log adds up to, counted as it grows. */
class Tally {
  readonly orders = new Map<string, number>();
  readonly wounds = new Map<string, number>();
  scale = 1;
  private counted = 0;

  constructor(readonly log: readonly Logged[]) {}

  catchUp(): this {
    for (const event of this.log.slice(this.counted)) {
      if (isOfType(event, 'declared')) addCount(this.orders, event.by);
      if (isOfType(event, 'damage') && event.amount > 0) addCount(this.wounds, event.target);
      if (isOfType(event, 'map-redrawn')) this.scale *= event.scale ?? 1;
    }
    this.counted = this.log.length;
    return this;
  }
}

interface Followed {
  readonly events: readonly Logged[];
  readonly writtenState: State;
  readonly decision: Awaited | null;
}

/** One fight's plans. Changing them is no step of the fight, and leaves the awaited decision as it is. */
export class PlanBook {
  private readonly plans: Map<string, KeptPlan>;
  private counts: Tally | undefined;

  constructor(
    private readonly fight: Followed,
    kept: KeptPlans = {},
  ) {
    this.plans = new Map(Object.entries(kept));
  }

  get toKeep(): KeptPlans | undefined {
    return this.plans.size > 0 ? Object.fromEntries(this.plans) : undefined;
  }

  /** Those with orders left. */
  get all(): [id: string, plan: Plan][] {
    return [...this.plans.keys()].flatMap((id) => {
      const plan = this.of(id);
      return plan ? [[id, plan]] : [];
    });
  }

  /** The plan of whoever is being asked for an order. */
  get awaited(): Plan | undefined {
    return this.asked === undefined ? undefined : this.of(this.asked);
  }

  /** A plan that has run out stays in the book, since an undo gives its orders back. */
  of(id: string): Plan | undefined {
    const kept = this.plans.get(id);
    const state = this.fight.writtenState;
    if (!kept || state.outcome || find(state, id)?.out !== null) return undefined;
    // Undo, redo and corrections can leave fewer of its owner's orders in the log than it has given, or more.
    const standing = this.ordersGiven(id) - kept.after;
    const given = kept.given.slice(0, Math.max(0, standing));
    const repeat = kept.repeat && state.round <= kept.round + 1;
    const left = given.reduce((orders, at) => orders.filter((_, place) => place !== at), kept.orders);
    const orders = !repeat && given.includes(REPEATED) ? left.slice(0, -1) : left;
    if (orders.length === 0) return undefined;
    const times = this.tally.scale / kept.scale;
    const stopped =
      standing === kept.given.length
        ? this.asked === id && kept.stopped
        : problem(standing < kept.given.length ? 'plan-undone' : 'plan-overtaken');
    return {
      orders: times === 1 ? orders : orders.map((order) => scaledOrder(order, times)),
      ...(repeat && { repeat }),
      ...(kept.regardless && { regardless: true }),
      ...(stopped && { stopped }),
    };
  }

  asMade(id: string): KeptPlan | undefined {
    return this.plans.get(id);
  }

  ordersGiven(id: string): number {
    return this.tally.orders.get(id) ?? 0;
  }

  /** How many times it has been hurt. */
  woundsOf(id: string): number {
    return this.tally.wounds.get(id) ?? 0;
  }

  set(id: string, plan: Plan & Dangers & Pick<KeptPlan, 'seat'>): void {
    const { round } = this.fight.writtenState;
    const { scale } = this.tally;
    this.plans.set(id, {
      ...plan,
      round,
      after: this.ordersGiven(id),
      wounds: this.woundsOf(id),
      scale,
      given: [],
    });
  }

  drop(id: string): void {
    this.plans.delete(id);
  }

  stop(id: string, stopped: Problem): void {
    this.change(id, () => ({ stopped }));
  }

  /** Notes that it has given the order at this place among those that were `left`. */
  noteGiven(id: string, left: Plan, place: number): void {
    const stays = left.repeat && place === left.orders.length - 1;
    this.change(id, ({ given }) => ({ given: [...given, stays ? REPEATED : place], stopped: undefined }));
  }

  /** Play is about to go on from another past, in which a wound or a cause to stop may never have been. */
  forgetUndone(): void {
    for (const id of this.plans.keys())
      this.change(id, ({ wounds, stopped }) => ({
        wounds: Math.min(wounds, this.woundsOf(id)),
        stopped: id === this.asked ? stopped : undefined,
      }));
  }

  private change(id: string, changes: (kept: KeptPlan) => Partial<KeptPlan>): void {
    const kept = this.plans.get(id);
    if (kept) this.plans.set(id, { ...kept, ...changes(kept) });
  }

  private get asked(): string | undefined {
    const { decision } = this.fight;
    return decision?.kind === 'order' ? decision.by : undefined;
  }

  private get tally(): Tally {
    const { events } = this.fight;
    if (this.counts?.log !== events) this.counts = new Tally(events);
    return this.counts.catchUp();
  }
}
