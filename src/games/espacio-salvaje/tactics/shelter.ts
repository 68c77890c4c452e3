/** B7: when the smart tactic makes for cover or a corner. */
import { sumOf } from '../../../collections/numbers.js';
import { groundOf } from '../../../engine/battlefield/ground.js';
import { coverAgainst, reaches, sees } from '../../../engine/battlefield/sight.js';
import { areEnemies, enemiesOf } from '../../../engine/combat/targets.js';
import { PASS } from '../../../engine/core/orders.js';
import { longestRange } from '../../../engine/sheets/weapons.js';
import { wayToShelter } from '../../../engine/tactics/shelter.js';
import { distance, isWithin, type Place } from '../../../space/distance.js';
import { armsOf } from '../combat/arms.js';
import { canHurt } from '../combat/prospects.js';
import type { SalvajeOrder } from '../fields.js';
import type { SalvajeCombatant, SalvajeState } from '../game.js';

/** After this round it stops hiding, so that two careful sides do not dodge for ever. */
const LAST_CAREFUL_ROUND = 10;
/** About what one point of cover takes off the chance to hit, on 3d6. */
const SPARED_BY_A_POINT = 0.11;

interface Exchange {
  readonly target: SalvajeCombatant;
  readonly range: number;
  /** What one action of shooting is worth. */
  readonly value: number;
  /** How many more of them it expects the exchange to take. */
  readonly shots: number;
  /** What one shot of this enemy would take from its side. */
  lossTo(enemy: SalvajeCombatant): number;
}

const moveTo = ({ x, y }: Place): SalvajeOrder => ({ do: 'move', to: [x, y] });

function shootersAt(state: SalvajeState, self: SalvajeCombatant): SalvajeCombatant[] {
  const { reach } = state.rules;
  return state.combatants.filter((enemy) => {
    if (enemy.out || enemy.hidden || !areEnemies(self, enemy)) return false;
    const gap = distance(self, enemy);
    return gap > reach && isWithin(gap, longestRange(armsOf(enemy), reach)) && sees(state, enemy, self);
  });
}

export const isOutmatched = (state: SalvajeState, self: SalvajeCombatant): boolean =>
  !enemiesOf(state, self).some((enemy) => canHurt(state, self, enemy));

/** For one who can hurt nobody: out of the shooters' sight, or behind cover; with neither near, it stays. */
export function hide(state: SalvajeState, self: SalvajeCombatant): SalvajeOrder {
  const shooters = state.map ? shootersAt(state, self) : [];
  const riskAt = (place: Place) =>
    shooters
      .filter((enemy) => sees(state, enemy, place))
      .reduce((sum, enemy) => sum + 1 - SPARED_BY_A_POINT * (coverAgainst(state, enemy, place) ?? 0), 0);
  const step = shooters[0] && wayToShelter(state, self, self.sheet.speed, shooters[0], riskAt);
  return step ? moveTo(step) : PASS;
}

export function takeShelter(
  state: SalvajeState,
  self: SalvajeCombatant,
  second: number,
  { target, range, value, shots, lossTo }: Exchange,
): SalvajeOrder | undefined {
  if (state.round > LAST_CAREFUL_ROUND) return undefined;
  const shooters = shootersAt(state, self);
  const shelters = (threat: SalvajeCombatant) => groundOf(state).shelters(self, threat, self.sheet.speed);

  // The declared shots of slower enemies are wasted on one who has stepped out of sight; coming back takes another action.
  const aiming = shooters.filter(
    ({ status }) => status.pace < self.status.pace && status.orders[second]?.target === self.id,
  );
  if (aiming[0] && sumOf(aiming, lossTo) > 2 * value) {
    const corner = shelters(aiming[0]).find(({ end }) => aiming.every((enemy) => !sees(state, enemy, end)));
    if (corner) return moveTo(corner.end);
  }

  const exposedTo = shooters.filter((enemy) => !coverAgainst(state, enemy, self));
  if (!exposedTo[0] || exposedTo.length < shooters.length || !state.map?.cover.length) return undefined;
  const spared = (enemy: SalvajeCombatant) =>
    (SPARED_BY_A_POINT * state.rules.cover * 2 * lossTo(enemy) * shots * enemy.sheet.actions) /
    self.sheet.actions;
  if (sumOf(exposedTo, spared) <= value) return undefined;
  const covered = shelters(exposedTo.includes(target) ? target : exposedTo[0]).find(
    ({ end }) =>
      reaches(state, end, target, range) &&
      exposedTo.some((enemy) => sees(state, enemy, end) && coverAgainst(state, enemy, end)),
  );
  return covered && moveTo(covered.end);
}
