import { useState } from 'react';
import { doorstep } from '../../../engine/index.js';
import type { Command, FightView } from '../../../host/index.js';
import type { Door } from '../../../space/index.js';
import { rounded } from '../../map/layout.js';
import { useSpeaker } from '../../speaker.js';
import { useOnce } from '../../ui/gestures.js';
import { toastFailure } from '../../ui/toasts.js';
import type { Drafting } from '../decision/draft.js';
import type { Send } from '../useFight.js';

/** B4: what a tap on a door does. For the game master it is a ruling, and for a player or in a plan an order. */
export function useDoors({ state, master }: FightView, send?: Send, drafting?: Drafting) {
  const speaker = useSpeaker(state);
  const { once } = useOnce();
  const [locks, setLocks] = useState(false);
  const attempt = (work: () => Promise<unknown> | undefined) =>
    once(() => work()?.catch((error) => toastFailure(speaker, error)));
  const run = (command: Command) => attempt(() => send?.(command));
  const lock = ({ id, locked }: Door) =>
    run({ type: 'rule', ruling: { do: 'door', door: id, locked: !locked } });
  const swing = ({ id, open }: Door) => run({ type: 'rule', ruling: { do: 'door', door: id, open: !open } });

  /** From out of reach it drafts the walk there, and a second tap gives both where the game allows that. */
  const work = (door: Door) => {
    if (!drafting?.choices) return;
    const { choices } = drafting;
    const order = choices.doorOrder(door.id, drafting.draft.destination);
    if (order) attempt(() => drafting.give(order));
    else drafting.pickPoint(rounded(doorstep(door, choices.self)));
  };

  const rules = master && !drafting?.isPlan;
  return { locks, setLocks, onTap: rules ? (locks ? lock : swing) : work, onLock: master && lock };
}
