/** Where the smart tactics put a blast. */

import { distance, isWithin, type Place } from '../../space/distance.js';
import { angleTo, outFrom } from '../../space/segments.js';
import { sees } from '../battlefield/sight.js';
import { type BlastAim, onTheGround, standingWithin } from '../combat/blast.js';
import { areEnemies, likelyTargets } from '../combat/targets.js';
import type { Combatant, Game, State } from '../core/state.js';
import type { Weapon } from '../sheets/weapons.js';

/** Hurting its own side counts for more than the same harm to the enemy. */
export const FRIENDLY_FIRE = 1.5;
/** How far from the centre, in radii, it leaves an enemy in order to spare a friend. */
const RIM = 0.9;

/** The middle of each two enemies that fit in one blast, and the far side of each enemy that has a friend near. */
function pointsToTry(state: State, self: Combatant, enemies: readonly Combatant[], radius: number): Place[] {
  return enemies.flatMap((enemy, index) => {
    const between = enemies
      .slice(index + 1)
      .filter((other) => isWithin(distance(enemy, other), 2 * radius))
      .map((other) => ({ x: (enemy.x + other.x) / 2, y: (enemy.y + other.y) / 2 }));
    const beyond = standingWithin(state, enemy, radius)
      .filter((other) => !areEnemies(self, other))
      .slice(0, 3)
      .map((friend) => outFrom(enemy, angleTo(friend, enemy), RIM * radius));
    const toCentimetres = (metres: number) => Math.round(metres * 100) / 100 + 0;
    return [...between, ...beyond].map(({ x, y }) =>
      onTheGround(state, [toCentimetres(x), toCentimetres(y)]),
    );
  });
}

/**
 * The best target or point for a blast thrown from `from`. `lossTo` values the harm to one victim, in a
 * throw of `gap` metres.
 */
export function bestBlast<G extends Game>(
  state: State<G>,
  self: Combatant<G>,
  { blast: radius = 0, range = 0 }: Weapon,
  lossTo: (victim: Combatant<G>, gap: number) => number,
  from: Place = self,
): { aim: Pick<BlastAim, 'target' | 'at'>; value: number } | undefined {
  const enemies = likelyTargets(state, self);
  let best: ReturnType<typeof bestBlast>;
  const weigh = (centre: Place, target?: Combatant<G>) => {
    const gap = distance(from, centre);
    if (!isWithin(gap, range) || !sees(state, from, centre)) return;
    let value = from !== self && isWithin(gap, radius) ? -FRIENDLY_FIRE * lossTo(self, gap) : 0;
    for (const victim of state.mapped || !target ? standingWithin(state, centre, radius) : [target]) {
      if (!areEnemies(self, victim)) value -= FRIENDLY_FIRE * lossTo(victim, gap);
      else if (!victim.hidden || enemies.includes(victim)) value += lossTo(victim, gap);
    }
    if (value > (best?.value ?? 0))
      best = { aim: target ? { target: target.id } : { at: [centre.x, centre.y] }, value };
  };
  for (const enemy of enemies) weigh(enemy, enemy);
  if (state.mapped) for (const point of pointsToTry(state, self, enemies, radius)) weigh(point);
  return best;
}
