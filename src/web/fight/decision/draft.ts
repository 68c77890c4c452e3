import { useState } from 'react';
import type { Option, Settled } from '../../../engine/index.js';
import type { FightView } from '../../../host/index.js';
import type { Point } from '../../../space/index.js';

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
  update(change: OrderDraft): void;
  pickPoint(to: Point): void;
}

/** The draft of the awaited decision; it starts afresh with each new one. */
export function useDrafting(view: FightView): Drafting {
  const id = view.decision?.id;
  const [kept, setKept] = useState<{ id?: number; draft: OrderDraft }>({ draft: {} });
  const draft = kept.id === id ? kept.draft : {};
  const update = (change: OrderDraft) => setKept({ id, draft: { ...draft, ...change } });
  return {
    draft,
    update,
    pickPoint: (to) => update({ destination: { to, altitude: draft.destination?.altitude } }),
  };
}

/** Whether someone has begun an order of their own, which Enter then gives instead of the suggestion. */
export const isBegun = ({ action, destination, target }: OrderDraft): boolean =>
  action !== undefined || destination !== undefined || target !== undefined;

/** Whether an option is about whoever was picked on the map. */
export const isPicked = ({ order }: Option, { target }: OrderDraft): boolean =>
  target !== undefined && (order.target ?? order.toward) === target;
