import { hasShots, isEmpty } from '../../../engine/combat/ammunition.js';
import type { BlastAim } from '../../../engine/combat/blast.js';
import { areEnemies, likelyTargets } from '../../../engine/combat/targets.js';
import type { Weapon } from '../../../engine/sheets/weapons.js';
import { bestBlast } from '../../../engine/tactics/blast-aiming.js';
import { Walks } from '../../../engine/tactics/pursuit.js';
import type { Worth } from '../../../engine/tactics/worth.js';
import { distance, isWithin, TOLERANCE } from '../../../space/distance.js';
import { coverFor } from '../combat/attack.js';
import type { Salvaje, SalvajeCombatant, SalvajeState } from '../game.js';
import { actsIn } from '../round/declarations.js';
import { armIn, expectedDamage, kitOf } from './kit.js';

/** The target may move or fall meanwhile, so each move toward it costs this much of an action more. */
const DRIFT = 0.5;
/** The least chance of surviving that a target is given: one that is sure to fall is still better than none. */
const LEAST_DOUBT = 1e-6;

export interface Attack {
  readonly target: SalvajeCombatant;
  readonly weapon: Weapon;
  /** The moves needed to bring the target into range. */
  readonly moves: number;
  readonly value: number;
  /** Where to put a blast. */
  readonly aim?: Pick<BlastAim, 'target' | 'at'>;
}

/** Those of the decider's side who have declared an order for this second, and have yet to carry it out. */
const friendsAboutToAct = ({ combatants }: SalvajeState, self: SalvajeCombatant, second: number) =>
  combatants.filter(
    (other) => other.status.orders[second] && actsIn(other, second) && !areEnemies(self, other),
  );

/** The chance that it is still standing after the attacks that these have declared on it for this second. */
function chanceToSurvive(
  state: SalvajeState,
  friends: readonly SalvajeCombatant[],
  target: SalvajeCombatant,
  second: number,
): number {
  let chance = 1;
  for (const ally of friends) {
    const order = ally.status.orders[second];
    const arm = order?.target === target.id && armIn(ally, order);
    if (arm) chance *= 1 - expectedDamage(state, ally, target, arm, distance(ally, target)) / target.hp;
    if (chance <= LEAST_DOUBT) break;
  }
  return chance;
}

export const movesFor = ({ sheet }: SalvajeCombatant, walk: number): number =>
  walk === 0 ? 0 : Math.max(1, Math.ceil((walk - TOLERANCE) / sheet.speed));

/** The actions that it takes to walk so far and strike. */
export const actionsFor = (self: SalvajeCombatant, walk: number, leaving: number): number =>
  walk === 0 ? 1 : 1 + movesFor(self, walk) + leaving + (DRIFT * walk) / self.sheet.speed;

export function bestAttack(
  state: SalvajeState,
  self: SalvajeCombatant,
  worth: Worth<Salvaje>,
  second: number,
): Attack | undefined {
  const arms = kitOf(self.sheet).useful;
  const walks = state.map && new Walks(state, self, 'walk');
  let best: Attack | undefined;
  let most = 0;
  const friends = friendsAboutToAct(state, self, second);
  for (const target of likelyTargets(state, self)) {
    const gap = distance(self, target);
    const perPoint = worth.perPoint(target);
    const declared = target.status.orders[second];
    const leaving = declared && declared.do === 'move' && declared.toward !== self.id ? 1 : 0;
    let survives: number | undefined;
    for (const arm of arms) {
      const { weapon } = arm;
      const range = weapon.range ?? state.rules.reach;
      const reloads = isEmpty(self, weapon) ? 1 : 0;
      if (reloads && !hasShots(self, weapon)) continue;
      const shotGap = Math.min(gap, range);
      let gain = expectedDamage(state, self, target, arm, shotGap) * perPoint;
      let walk = isWithin(gap, range) ? 0 : gap - range;
      if (walks) {
        // The straight line is the best case, so most targets are spared the search for a way.
        if (gain / (reloads + actionsFor(self, walk, leaving)) <= most) continue;
        walk = walks.to(target, range);
        const cover = walk === 0 ? coverFor(state, self, target, weapon) : undefined;
        if (cover) gain = expectedDamage(state, self, target, arm, shotGap, cover) * perPoint;
      }
      const moves = movesFor(self, walk);
      if (!reloads && weapon.blast !== undefined && moves === 0) continue;
      const alone = gain / (reloads + actionsFor(self, walk, leaving));
      if (alone <= most) continue;
      survives ??= Math.max(LEAST_DOUBT, chanceToSurvive(state, friends, target, second));
      if (alone * survives <= most) continue;
      most = alone * survives;
      best = { target, weapon, moves, value: most };
    }
  }
  return bestWithBlasts(state, self, worth, best);
}

/** G9: the best place for a blast, if it beats that attack. */
function bestWithBlasts(
  state: SalvajeState,
  self: SalvajeCombatant,
  worth: Worth<Salvaje>,
  attack: Attack | undefined,
): Attack | undefined {
  let best = attack;
  for (const arm of kitOf(self.sheet).blasts) {
    const { weapon } = arm;
    if (isEmpty(self, weapon)) continue;
    const lossTo = (victim: SalvajeCombatant, gap: number) =>
      expectedDamage(state, self, victim, arm, gap) * worth.perPoint(victim);
    const blast = bestBlast(state, self, weapon, lossTo);
    if (blast && blast.value > (best?.value ?? 0)) best = { target: self, weapon, moves: 0, ...blast };
  }
  return best;
}
