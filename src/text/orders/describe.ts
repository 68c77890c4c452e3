import { diceAlone } from '../../dice/notation.js';
import type { AttackOdds } from '../../engine/combat/odds.js';
import type { Decision, RollDecision } from '../../engine/core/decisions.js';
import type { Caught, Destination, Option, Order } from '../../engine/core/orders.js';
import { find } from '../../engine/core/state.js';
import type { Place, Point } from '../../space/distance.js';
import { describeDoorWork } from '../maps/doors.js';
import { describeWay, type MapSpot, mapSpotAt } from '../maps/moves.js';
import type { Speaker } from '../speaker.js';

export function describePoint(speaker: Speaker, { x, y }: Pick<Place, 'x' | 'y'>): string {
  return `(${speaker.number(x, 1)}${speaker.language === 'es' ? ';' : ','} ${speaker.number(y, 1)})`;
}

/** Whatever is off the ground shows as at least a tenth of a metre up. */
export const describeHeight = (speaker: Speaker, altitude: number): string =>
  speaker.number(altitude > 0 ? Math.max(0.1, altitude) : 0, 1);

function describePlace(speaker: Speaker, { to, toward, altitude }: Destination, from?: MapSpot): string {
  const parts = [
    toward !== undefined && speaker.say(['hacia {target}', 'toward {target}'], { target: toward }),
    to && describeWay(speaker, from, mapSpotAt(to)),
    altitude === 0 && speaker.say(['al suelo', 'to the ground']),
    altitude && speaker.say(['a {altitude} m de altura', 'to {altitude} m up'], { altitude }),
  ];
  return parts.filter(Boolean).join(', ');
}

export const describeDestination = (speaker: Speaker, destination: Destination, from?: MapSpot): string =>
  speaker.game?.describeDestination?.(speaker, destination) ?? describePlace(speaker, destination, from);

export const whereIs = ({ state }: Speaker, id: string): MapSpot | undefined => state && find(state, id);

export const describeTarget = (
  speaker: Speaker,
  { target = '', aim = '' }: { readonly target?: string; readonly aim?: string },
): string => speaker.game?.aims?.[aim]?.(speaker, { target }) ?? speaker.name(target);

function nameAction(speaker: Speaker, order: Order, by?: string): string {
  if (order.open !== undefined)
    return speaker.say(
      order.open ? ['Abrir una puerta', 'Open a door'] : ['Cerrar una puerta', 'Shut a door'],
    );
  return speaker.game?.nameAction?.(speaker, order, by) ?? speaker.term('orders', order.do);
}

/** The same for all the options of one menu entry. */
export const actionKey = (speaker: Speaker, order: Order): string =>
  `${nameAction(speaker, order)} ${order.weapon ?? order.ability}`;

/** The action and its weapon: what the options of one menu entry share. */
function describeAction(speaker: Speaker, by: string, order: Order): string {
  const label = nameAction(speaker, order, by);
  // Players are not told which ability an enemy has declared.
  if (order.do === 'use')
    return `${label} ${order.ability ? speaker.weapon(by, order.ability) : speaker.say(['algo', 'something'])}`;
  return order.weapon === undefined ? label : `${label} (${speaker.weapon(by, order.weapon)})`;
}

const describeAim = (speaker: Speaker, [x, y]: Point, from: MapSpot | undefined) =>
  from ? describeWay(speaker, from, { x, y }) : describePoint(speaker, { x, y });

/** What is done, to whom and where: the whole of an order that is a single deed. */
export function describeDeed(
  speaker: Speaker,
  by: string,
  order: Order,
  where: string,
  from?: MapSpot,
): string {
  const { target, door, distance, text, total } = order;
  // In Spanish a verb such as "Atacar" takes "a", and a noun such as "Embestida" takes "contra".
  const isVerb = nameAction(speaker, order).endsWith('ar');
  const isUse = order.do === 'use';
  const parts = [
    door === undefined ? describeAction(speaker, by, order) : describeDoorWork(speaker, door, order.open),
    target !== undefined &&
      (target !== by || order.aim) &&
      speaker.say(
        isUse ? ['sobre {whom}', 'on {whom}'] : [isVerb ? 'a {whom}' : 'contra {whom}', 'against {whom}'],
        {
          whom: describeTarget(speaker, order),
        },
      ),
    order.at &&
      speaker.say([isUse ? 'en un punto {way}' : 'contra un punto {way}', 'at a point {way}'], {
        way: describeAim(speaker, order.at, from),
      }),
    order.also?.length &&
      speaker.say(['y a {others}', 'and {others}'], { others: order.also.map((id) => speaker.name(id)) }),
    distance !== undefined && speaker.say(['a {distance} m', 'at {distance} m'], { distance }),
    where,
    text && speaker.say(['«{text}»', '"{text}"'], { text }),
    total !== undefined && String(total),
  ];
  return parts.filter(Boolean).join(' ');
}

/** Its moves are measured `from` where its giver stands, or stood when giving it. */
export const describeOrder = (
  speaker: Speaker,
  by: string,
  order: Order,
  from = whereIs(speaker, by),
): string =>
  speaker.game?.describeOrder?.(speaker, by, order, from) ??
  describeDeed(speaker, by, order, describeDestination(speaker, order, from), from);

export function describeOdds(
  speaker: Speaker,
  { hit, meanDamage, meanDamageOnHit, stuns }: AttackOdds,
): string {
  const params = { hit: speaker.chance(hit), mean: speaker.number(meanDamage, 1) };
  if (meanDamageOnHit === 0)
    return speaker.say(['{hit} de acertar, sin daño', '{hit} to hit, no damage'], params);
  if (stuns)
    return speaker.say(
      ['{hit} de acertar, {mean} de aturdimiento medio', '{hit} to hit, {mean} mean stun'],
      params,
    );
  return speaker.say(['{hit} de acertar, {mean} de daño medio', '{hit} to hit, {mean} mean damage'], params);
}

/** G9: the others whom a blast would catch. */
function describeBystanders(speaker: Speaker, { target }: Order, caught: readonly Caught[]): string {
  const others = caught.filter((each) => each.target !== target).map((each) => speaker.name(each.target));
  return others.length > 0
    ? speaker.say(['también alcanza a {others}', 'also catches {others}'], { others })
    : '';
}

/** What there is to know before choosing an option. */
export function describeOutlook(speaker: Speaker, option: Option): string {
  const { cover, inMelee, refusal, warning } = option;
  const hindrances = [
    cover && speaker.say(['a cubierto (+{cover})', 'behind cover (+{cover})'], { cover }),
    inMelee &&
      speaker.say(['con un enemigo encima (−{inMelee})', 'with an enemy in reach (−{inMelee})'], { inMelee }),
  ];
  return [describeChances(speaker, option), ...(refusal || warning ? [] : hindrances)]
    .filter(Boolean)
    .join('; ');
}

function describeChances(speaker: Speaker, option: Option): string {
  const { order, refusal, warning, odds, chance, caught, healing } = option;
  if (refusal) return speaker.problem(refusal);
  if (warning) return speaker.problem(warning);
  if (chance !== undefined)
    return speaker.say(['{chance} de éxito', '{chance} to succeed'], { chance: speaker.chance(chance) });
  if (caught || healing)
    return [
      odds && describeOdds(speaker, odds),
      healing && describeHealing(speaker, healing),
      describeBystanders(speaker, order, caught ?? []),
    ]
      .filter(Boolean)
      .join('; ');
  if (!odds) return '';
  if (order.target !== undefined) return describeOdds(speaker, odds);
  const params = { mean: speaker.number(odds.meanDamage, 1), fell: speaker.chance(odds.fell) };
  return speaker.say(
    ['{mean} de daño medio, {fell} de caer', '{mean} mean damage, {fell} to go down'],
    params,
  );
}

export const describeHealing = (speaker: Speaker, healing: number): string =>
  speaker.say(['cura {mean} de media', 'heals {mean} on average'], { mean: speaker.number(healing, 1) });

/** Damage or healing is done to someone; any other roll is made against them. */
export function describeRoll(
  speaker: Speaker,
  { by, against, purpose, dice, weapon }: RollDecision,
  isDamage = purpose === 'damage' || purpose === 'healing',
): string {
  const params = { by, purpose: speaker.termOrId('values', purpose).toLowerCase(), dice: diceAlone(dice) };
  const parts = [
    speaker.say(['{by}, tira {dice}: {purpose}', '{by}, roll {dice}: {purpose}'], params),
    against !== undefined &&
      against !== by &&
      speaker.say(isDamage ? ['a {against}', 'to {against}'] : ['contra {against}', 'against {against}'], {
        against,
      }),
    weapon !== undefined && `(${speaker.weapon(by, weapon)})`,
  ];
  return parts.filter(Boolean).join(' ');
}

export function describeDecision(speaker: Speaker, decision: Decision): string {
  if (decision.kind === 'ruling') {
    const params = { by: decision.by, text: decision.text };
    return decision.text
      ? speaker.say(['{by} intenta: «{text}». ¿Qué ocurre?', '{by} tries: "{text}". What happens?'], params)
      : speaker.say(
          ['{by} intenta otra cosa. ¿Qué ocurre?', '{by} tries something else. What happens?'],
          params,
        );
  }
  const own = speaker.game?.describeDecision?.(speaker, decision);
  if (own !== undefined) return own;
  if (decision.kind === 'roll') return describeRoll(speaker, decision);
  return speaker.say(['{by}, ¿qué haces?', '{by}, what do you do?'], decision);
}

export interface OptionGroup {
  readonly label: string;
  readonly options: readonly Option[];
  readonly legal: readonly Option[];
}

/** One group to an action and weapon; within it, the options differ by target or destination. */
export function groupOptions(speaker: Speaker, by: string, options: readonly Option[]): OptionGroup[] {
  const groups = new Map<string, [Option, ...Option[]]>();
  for (const option of options) {
    const key = actionKey(speaker, option.order);
    if (!groups.get(key)?.push(option)) groups.set(key, [option]);
  }
  return [...groups.values()].map((members) => ({
    label: describeAction(speaker, by, members[0].order),
    options: members,
    legal: members.filter(({ refusal }) => !refusal),
  }));
}
