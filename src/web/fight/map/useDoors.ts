import { useState } from 'react';
import { doorsAtHand } from '../../../engine/battlefield/doors.js';
import type { Order } from '../../../engine/core/orders.js';
import { who } from '../../../engine/core/state.js';
import { rulesetOf } from '../../../games/index.js';
import type { Command, FightView } from '../../../host/protocol.js';
import type { Door } from '../../../space/map.js';
import { rounded } from '../../map/layout.js';
import { useSpeaker } from '../../preferences.js';
import { useOnce } from '../../ui/gestures.js';
import { toastFailure } from '../../ui/toasts.js';
import type { Drafting } from '../decision/draft.js';
import type { Send } from '../useFight.js';
import { beside } from './ways.js';

/** B4: what a tap on a door does. For the game master it is a ruling, and for a player an order. */
export function useDoors({ state, decision, master }: FightView, send?: Send, drafting?: Drafting) {
  const speaker = useSpeaker(state);
  const { once } = useOnce();
  const [locks, setLocks] = useState(false);
  const run = (command: Command) =>
    once(() => send?.(command).catch((error) => toastFailure(speaker, error)));
  const lock = ({ id, locked }: Door) =>
    run({ type: 'rule', ruling: { do: 'door', door: id, locked: !locked } });
  const swing = ({ id, open }: Door) => run({ type: 'rule', ruling: { do: 'door', door: id, open: !open } });

  /** From out of reach it drafts the walk there, and a second tap gives both where the game allows that. */
  const work = (door: Door) => {
    if (decision?.kind !== 'order') return;
    const ruleset = rulesetOf(state.ruleset);
    const self = who(state, decision.by);
    const { destination } = drafting?.draft ?? {};
    const give = (order: Order) => run({ type: 'answer', decision: decision.id, order });
    const alone: Order = { do: 'door', door: door.id };
    const withMove = [
      { ...alone, moveBefore: destination },
      { ...alone, moveAfter: destination },
    ];
    const both =
      destination &&
      ruleset.orderFields.door?.moveBefore &&
      withMove.find((order) => !ruleset.check(state, decision, order));
    if (both) return give(both);
    if (doorsAtHand(state, self).includes(door.id)) return give(alone);
    drafting?.pickPoint(rounded(beside(door, self)));
  };

  return { locks, setLocks, onTap: master ? (locks ? lock : swing) : work, onLock: master && lock };
}
