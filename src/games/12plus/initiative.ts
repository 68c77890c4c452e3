import { isUnseen } from '../../engine/battlefield/sight.js';
import { areEnemies } from '../../engine/combat/targets.js';
import { who } from '../../engine/core/state.js';
import { DIE, type PlusCombatant, type PlusReferee } from './game.js';

/** Highest first; a tie roll only settles the order among those who tied. */
function byInitiative({ status: a }: PlusCombatant, { status: b }: PlusCombatant): number {
  for (let roll = 0; roll < a.initiative.length && roll < b.initiative.length; roll++) {
    const difference = (b.initiative[roll] ?? 0) - (a.initiative[roll] ?? 0);
    if (difference !== 0) return difference;
  }
  return 0;
}

function rollFor(referee: PlusReferee, combatants: readonly PlusCombatant[]): void {
  // To be asked for real dice again would tell a player that someone unseen is there.
  const tiesOnlyWithUnseen = (self: PlusCombatant) =>
    self.status.initiative.length > 0 &&
    combatants
      .filter((other) => other !== self && byInitiative(self, other) === 0)
      .every((other) => areEnemies(self, other) && isUnseen(referee.state, self, other));
  const rolls = combatants.map((combatant) => {
    const isSecret = combatant.profile.dice === 'real' && tiesOnlyWithUnseen(combatant);
    return { combatant, roll: referee.roll(combatant, 'initiative', DIE, isSecret) };
  });
  for (const { combatant, roll } of rolls) {
    const value = combatant.sheet.reflexes;
    const tie = combatant.status.initiative.length > 0;
    referee.emit({ type: 'initiative', by: combatant.id, roll, value, total: roll.total + value, tie });
  }
}

/** The same ids, in the sequence of a new order. */
export function sortedLike(ids: readonly string[], order: readonly string[]): string[] {
  const place = new Map(order.map((id, index) => [id, index]));
  return ids.toSorted((a, b) => (place.get(a) ?? 0) - (place.get(b) ?? 0));
}

/** P1: a newcomer goes after anyone with the same total, and first acts when that place next comes up. */
function placeNewcomers(referee: PlusReferee, newcomers: readonly PlusCombatant[]): void {
  const { state } = referee;
  const totalOf = (id: string) => who(state, id).status.initiative[0] ?? 0;
  const order = [...state.flow.order];
  const waiting = [...state.flow.waiting];
  for (const { id } of newcomers) {
    const place = order.findLastIndex((other) => totalOf(other) >= totalOf(id)) + 1;
    order.splice(place, 0, id);
    if (place > order.indexOf(state.flow.latest ?? '')) {
      const next = waiting.findIndex((other) => order.indexOf(other) > place);
      waiting.splice(next < 0 ? waiting.length : next, 0, id);
    }
  }
  referee.emit({ type: 'order-set', order, waiting });
}

/** One step toward everyone having a place: a round of rolls, or the order itself. */
export function rank(referee: PlusReferee): void {
  const { combatants, flow } = referee.state;
  const placed = new Set(flow.order);
  const unplaced = combatants.filter(({ id, out }) => !out && !placed.has(id));
  const unrolled = unplaced.filter(({ status }) => status.initiative.length === 0);
  if (unrolled.length > 0) return rollFor(referee, unrolled);
  if (placed.size > 0) return placeNewcomers(referee, unplaced);

  const sorted = unplaced.toSorted(byInitiative);
  const tied = new Set<PlusCombatant>();
  sorted.forEach((combatant, index) => {
    const next = sorted[index + 1];
    if (next && byInitiative(combatant, next) === 0) tied.add(combatant).add(next);
  });
  if (tied.size > 0)
    return rollFor(
      referee,
      unplaced.filter((combatant) => tied.has(combatant)),
    );
  const order = sorted.map(({ id }) => id);
  referee.emit({ type: 'order-set', order, waiting: order });
}

/** Whoever has joined, or stands for the first time, has yet to roll. */
export function unrankNewcomers(referee: PlusReferee): void {
  const { combatants, flow } = referee.state;
  const placed = new Set(flow.order);
  if (flow.ranked && combatants.some(({ id, out }) => !out && !placed.has(id)))
    referee.emit({ type: 'unranked' });
}
