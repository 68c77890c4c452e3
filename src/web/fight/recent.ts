/** What the log says was chosen lately, to offer it again. */
import {
  type Ability,
  abilityWithId,
  type Combatant,
  isForEnemies,
  isOfType,
  type Logged,
  type Order,
  type OrderChoices,
} from '../../engine/index.js';

const MOST = 5;
/** How far back it looks, so that a long fight costs no more than a short one. */
const REACH = 3000;

/** Newest first, and of those with the same key only the newest. */
const latest = <T>(items: readonly T[], keyOf: (item: T) => string): T[] =>
  items
    .toReversed()
    .filter((item, index, all) => all.findIndex((other) => keyOf(other) === keyOf(item)) === index)
    .slice(0, MOST);

interface RecentModifier {
  readonly roll: string;
  readonly modifier: number;
  readonly reason?: string;
}

export function recentModifiers(events: readonly Logged[]): RecentModifier[] {
  const found: RecentModifier[] = [];
  // An event holds the sum so far, so each ruling's own part is the difference.
  const sums = new Map<string, number>();
  const keyOf = ({
    target,
    roll,
    action,
    round,
  }: {
    target: string;
    roll: string;
    action?: number;
    round: number;
  }) => `${target} ${roll} ${action && [round, action]}`;
  let reason: string | undefined;
  for (const event of events.slice(-REACH)) {
    if (isOfType(event, 'ruling')) reason = event.reason;
    if (isOfType(event, 'adjustment-ended')) sums.delete(keyOf(event));
    if (!isOfType(event, 'adjusted')) continue;
    const key = keyOf(event);
    const modifier = event.modifier - (sums.get(key) ?? 0);
    sums.set(key, event.modifier);
    if (modifier !== 0) found.push({ roll: event.roll, modifier, reason });
  }
  return latest(found, (item) => JSON.stringify(item));
}

export function recentConditions(events: readonly Logged[]) {
  const found = events.slice(-REACH).flatMap((event) => {
    if (!isOfType(event, 'condition-set')) return [];
    const { name, attack, defense, damage, heals, helpless, lastRound, round } = event;
    return [{ name, attack, defense, damage, heals, helpless, rounds: lastRound && lastRound - round + 1 }];
  });
  return latest(found, ({ name }) => name);
}

/** The order, if it can be given once more to some purpose: nobody goes to the same place or opens a door twice. */
export const repeatable = (choices: OrderChoices, order: Order | undefined): Order | undefined =>
  order && !order.to && order.door === undefined && !choices.refusalOf(order) ? order : undefined;

/** "Keep on", left on from earlier, must not have someone pass for two rounds, walk to where they are, or drink every potion. */
export function isOneOff({ sheet }: Combatant, order: Order): boolean {
  const ability = abilityWithId(sheet, order.ability);
  if (ability) return !isLikeWeapon(ability);
  return Boolean(order.to) || ['door', 'reload', 'pass', 'delay', 'other', 'withdraw'].includes(order.do);
}

/** Whether it serves as a weapon does: against enemies, and without running out. */
export const isLikeWeapon = (ability: Ability): boolean =>
  ability.uses === undefined && isForEnemies(ability);

/** Or the last ability that is like one: after a potion, the sword is still in hand. */
export function lastWeapon(events: readonly Logged[], { id, sheet }: Combatant): string | undefined {
  const weaponIn = (event?: Logged) => {
    if (!event || !isOfType(event, 'declared') || event.by !== id) return undefined;
    const ability = abilityWithId(sheet, event.order.ability);
    return ability && isLikeWeapon(ability) ? ability.id : event.order.weapon;
  };
  return weaponIn(events.findLast(weaponIn));
}
