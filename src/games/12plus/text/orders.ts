import type { Decision } from '../../../engine/core/decisions.js';
import type { Destination } from '../../../engine/core/orders.js';
import { find } from '../../../engine/core/state.js';
import { capitalised } from '../../../text/language.js';
import { describeWay, type MapSpot, mapSpotAt } from '../../../text/maps/moves.js';
import { describeDeed, describeDestination, describeRoll } from '../../../text/orders/describe.js';
import { type Speaker, wording } from '../../../text/speaker.js';
import type { PlusOrder } from '../fields.js';

export const AIMS = {
  mount: wording(['la montura de {target}', "{target}'s mount"]),
  aircraft: wording(['la aeronave de {target}', "{target}'s aircraft"]),
};

export function describeSaddling(speaker: Speaker, { mounted }: Destination): string | undefined {
  if (mounted === undefined) return undefined;
  return speaker.say(mounted ? ['montar', 'mount'] : ['desmontar', 'dismount']);
}

const describeSideMove = (speaker: Speaker, move: Destination, from?: MapSpot): string =>
  describeSaddling(speaker, move) ??
  `${speaker.say(['moverse', 'move'])} ${describeDestination(speaker, move, from)}`.trim();

/** Where a move ends, if the order itself says so. */
const after = (from: MapSpot | undefined, { to, toward }: Destination = {}) =>
  to ? mapSpotAt(to) : toward === undefined ? from : undefined;

/** The page's one row, "Agarrar / Empujar", is two choices in a menu; and an aircraft does not run. */
export function nameAction(speaker: Speaker, order: PlusOrder, by = ''): string | undefined {
  const sheet = order.do === 'run' && speaker.state && find(speaker.state, by)?.sheet;
  if (sheet && Reflect.get(sheet, 'aircraft'))
    return speaker.say(['Volar a toda máquina', 'Fly at full throttle']);
  if (order.do !== 'grab') return undefined;
  return order.push ? speaker.term('orders', 'push') : speaker.say(['Agarrar', 'Grab']);
}

/** A manoeuvre, with the moves that go before and after it. */
export function describeOrder(speaker: Speaker, by: string, order: PlusOrder, from?: MapSpot): string {
  const { target, to, moveBefore, moveAfter, stop } = order;
  const start = after(from, moveBefore);
  const ridesOn = target !== undefined && to && describeWay(speaker, start, mapSpotAt(to));
  const saddling = describeSaddling(speaker, order);
  return [
    moveBefore && capitalised(describeSideMove(speaker, moveBefore, from)),
    describeDeed(
      speaker,
      by,
      order,
      ridesOn ? '' : saddling ? `(${saddling})` : describeDestination(speaker, order, start),
      start,
    ),
    ridesOn && speaker.say(['seguir, en total {ridesOn}', 'ride on, {ridesOn} in all'], { ridesOn }),
    moveAfter && describeSideMove(speaker, moveAfter, after(start, order)),
    stop && speaker.say(['frenar', 'stop']),
  ]
    .filter(Boolean)
    .join(speaker.say([', y luego ', ', then ']));
}

export function describeDecision(speaker: Speaker, decision: Decision): string | undefined {
  if (decision.kind === 'hold')
    return speaker.say(
      ['{by}, ¿mantienes el agarre sobre {against}?', '{by}, do you keep your hold on {against}?'],
      { by: decision.by, against: decision.against },
    );
  if (decision.kind === 'target')
    return speaker.say(
      ['{by}, tu objetivo ya no sirve. ¿Contra quién vas?', '{by}, your target is gone. Whom do you go for?'],
      decision,
    );
  if (decision.kind === 'roll' && decision.purpose === 'bonus') return describeRoll(speaker, decision, true);
  return undefined;
}
