import { useMemo, useState } from 'react';
import type { Option, Order, OrderChoices, Settled } from '../../../engine/index.js';
import { choicesOf, type FightView } from '../../../host/index.js';
import type { Point } from '../../../space/index.js';
import { Observable } from '../../data/observable.js';
import type { Send } from '../useFight.js';

/** An order in the making. The panel and the map both write it. */
export interface OrderDraft extends Settled {
  /** The action and weapon chosen, as `actionKey` writes them. */
  readonly action?: string;
  /** The order's other fields, as typed. */
  readonly extras?: Record<string, unknown>;
  /** While a blast is being placed, a tap on the map aims it instead of setting a destination. */
  readonly blast?: { readonly radius: number; readonly at?: Point };
  /** Someone picked on the map, whose options come first. */
  readonly target?: string;
  /** The game master's, for this attack. */
  readonly modifier?: number;
  readonly reason?: string;
}

export interface Drafting {
  readonly draft: OrderDraft;
  /** What the order is chosen from. Missing while no order is being drafted. */
  readonly choices?: OrderChoices;
  /** Whether it may be for later. Then even the game master's tap on a door is an order. */
  readonly isPlan?: boolean;
  update(change: OrderDraft): void;
  pickPoint(to: Point): void;
  give(order: Order): Promise<unknown>;
}

export function draftingOf(draft: OrderDraft, keep: (draft: OrderDraft) => void) {
  const update = (change: OrderDraft) => keep({ ...draft, ...change });
  const pickPoint = (to: Point) => update({ destination: { to, altitude: draft.destination?.altitude } });
  return { draft, update, pickPoint };
}

/** The draft of the awaited decision; it starts afresh with each new one. */
export function useDrafting({ state, decision }: FightView, send: Send): Drafting {
  const id = decision?.id;
  const [kept, setKept] = useState<{ id?: number; draft: OrderDraft }>({ draft: {} });
  const choices = useMemo(
    () => (decision?.kind === 'order' ? choicesOf(state, decision) : undefined),
    [state, decision],
  );
  return {
    ...draftingOf(kept.id === id ? kept.draft : {}, (draft) => setKept({ id, draft })),
    choices,
    give: async (order) => decision && send({ type: 'answer', decision: decision.id, order }),
  };
}

/** A plan that the game master is making beside the map, which then drafts for it. */
export const planDrafting = new Observable<Drafting | undefined>(undefined);

/** Whether someone has begun an order of their own, which Enter then gives instead of the suggestion. */
export const isBegun = ({ action, destination, target }: OrderDraft): boolean =>
  action !== undefined || destination !== undefined || target !== undefined;

/** Whether an option is about whoever was picked on the map. */
export const isPicked = ({ order }: Option, { target }: OrderDraft): boolean =>
  target !== undefined && (order.target ?? order.toward) === target;
