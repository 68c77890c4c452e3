import { diceAlone } from '../dice/notation.js';
import type { Decision } from '../engine/decisions.js';
import type { AttackOdds } from '../engine/odds.js';
import type { Destination, Option, Order } from '../engine/orders.js';
import type { Place } from '../space/distance.js';
import { capitalised } from './language.js';
import type { Speaker } from './speaker.js';

export function describePoint(speaker: Speaker, { x, y }: Pick<Place, 'x' | 'y'>): string {
  return `(${speaker.number(x, 1)}${speaker.language === 'es' ? ';' : ','} ${speaker.number(y, 1)})`;
}

/** Whatever is off the ground shows as at least a tenth of a metre up. */
export const describeHeight = (speaker: Speaker, altitude: number): string =>
  speaker.number(altitude > 0 ? Math.max(0.1, altitude) : 0, 1);

export function describeDestination(
  speaker: Speaker,
  { to, toward, altitude, mounted }: Destination,
): string {
  if (mounted !== undefined) return speaker.say(mounted ? ['montar', 'mount'] : ['desmontar', 'dismount']);
  const parts = [
    toward !== undefined && speaker.say(['hacia {target}', 'toward {target}'], { target: toward }),
    to && speaker.say(['a {point}', 'to {point}'], { point: describePoint(speaker, { x: to[0], y: to[1] }) }),
    altitude === 0 && speaker.say(['al suelo', 'to the ground']),
    altitude && speaker.say(['a {altitude} m de altura', 'to {altitude} m up'], { altitude }),
  ];
  return parts.filter(Boolean).join(', ');
}

function describeSideMove(speaker: Speaker, destination: Destination): string {
  const where = describeDestination(speaker, destination);
  return destination.mounted === undefined ? `${speaker.say(['moverse', 'move'])} ${where}`.trim() : where;
}

export function describeTarget(
  speaker: Speaker,
  { target = '', aim }: Pick<Order, 'target' | 'aim'>,
): string {
  if (aim === 'mount') return speaker.say(['la montura de {target}', "{target}'s mount"], { target });
  return aim === 'aircraft'
    ? speaker.say(['la aeronave de {target}', "{target}'s aircraft"], { target })
    : speaker.name(target);
}

/** The action and its weapon: what the options of one menu entry share. */
function describeAction(speaker: Speaker, by: string, order: Order): string {
  const label = speaker.term('orders', order.do);
  return order.weapon === undefined ? label : `${label} (${speaker.weapon(by, order.weapon)})`;
}

export function describeOrder(speaker: Speaker, by: string, order: Order): string {
  const { target, to, moveBefore, moveAfter, distance, stop, text, total } = order;
  // In Spanish a verb such as "Atacar" takes "a", and a noun such as "Embestida" takes "contra".
  const isVerb = speaker.term('orders', order.do).endsWith('ar');
  const ridesOn = target !== undefined && to && describePoint(speaker, { x: to[0], y: to[1] });
  const where = ridesOn ? '' : describeDestination(speaker, order);
  const main = [
    describeAction(speaker, by, order),
    target !== undefined &&
      speaker.say([isVerb ? 'a {whom}' : 'contra {whom}', 'against {whom}'], {
        whom: describeTarget(speaker, order),
      }),
    distance !== undefined && speaker.say(['a {distance} m', 'at {distance} m'], { distance }),
    order.mounted === undefined ? where : `(${where})`,
    text && speaker.say(['«{text}»', '"{text}"'], { text }),
    total !== undefined && String(total),
  ];
  return [
    moveBefore && capitalised(describeSideMove(speaker, moveBefore)),
    main.filter(Boolean).join(' '),
    ridesOn && speaker.say(['seguir hasta {ridesOn}', 'ride on to {ridesOn}'], { ridesOn }),
    moveAfter && describeSideMove(speaker, moveAfter),
    stop && speaker.say(['frenar', 'stop']),
  ]
    .filter(Boolean)
    .join(speaker.say([', y luego ', ', then ']));
}

function describeOdds(speaker: Speaker, { hit, meanDamage, meanDamageOnHit }: AttackOdds): string {
  const params = { hit: speaker.chance(hit), mean: speaker.number(meanDamage, 1) };
  if (meanDamageOnHit === 0)
    return speaker.say(['{hit} de acertar, sin daño', '{hit} to hit, no damage'], params);
  return speaker.say(['{hit} de acertar, {mean} de daño medio', '{hit} to hit, {mean} mean damage'], params);
}

/** What there is to know before choosing an option. */
export function describeOutlook(speaker: Speaker, { order, refusal, warning, odds, chance }: Option): string {
  if (refusal) return speaker.problem(refusal);
  if (warning) return speaker.problem(warning);
  if (chance !== undefined)
    return speaker.say(['{chance} de éxito', '{chance} to succeed'], { chance: speaker.chance(chance) });
  if (!odds) return '';
  if (order.target !== undefined) return describeOdds(speaker, odds);
  const params = { mean: speaker.number(odds.meanDamage, 1), fell: speaker.chance(odds.fell) };
  return speaker.say(
    ['{mean} de daño medio, {fell} de caer', '{mean} mean damage, {fell} to go down'],
    params,
  );
}

/** Which question a decision is: a roll has its own when it is made against someone. */
function questionOf({ kind, purpose, against, weapon }: Decision): string {
  if (kind !== 'roll' || against === undefined) return kind;
  if (purpose === 'parry' && weapon !== undefined) return 'roll-parried';
  return purpose === 'damage' || purpose === 'bonus' ? 'roll-to' : 'roll-against';
}

export function describeDecision(speaker: Speaker, decision: Decision): string {
  const { by, purpose = '', dice = '', weapon } = decision;
  const question = speaker.term('questions', questionOf(decision));
  const asked = speaker.sayUnchecked([question, question], {
    by,
    against: decision.against,
    second: decision.second,
    purpose: speaker.term('values', purpose).toLowerCase(),
    dice: diceAlone(dice),
  });
  return weapon === undefined || purpose === 'parry' ? asked : `${asked} (${speaker.weapon(by, weapon)})`;
}

export interface OptionGroup {
  readonly label: string;
  readonly options: readonly Option[];
  readonly legal: readonly Option[];
}

/** One group to an action and weapon; within it, the options differ by target or destination. */
export function groupOptions(speaker: Speaker, by: string, options: readonly Option[]): OptionGroup[] {
  const groups = new Map<string, Option[]>();
  for (const option of options) {
    const key = `${option.order.do} ${option.order.weapon}`;
    if (!groups.get(key)?.push(option)) groups.set(key, [option]);
  }
  return [...groups.values()].map((members) => ({
    label: describeAction(speaker, by, (members[0] as Option).order),
    options: members,
    legal: members.filter(({ refusal }) => !refusal),
  }));
}
