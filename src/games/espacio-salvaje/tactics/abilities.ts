import { usesLeft } from '../../../engine/combat/ammunition.js';
import { areEnemies } from '../../../engine/combat/targets.js';
import type { OrderDecision } from '../../../engine/core/decisions.js';
import { rangeOf } from '../../../engine/sheets/weapons.js';
import { usesWorthMaking } from '../../../engine/tactics/abilities.js';
import { metresToStrike } from '../../../engine/tactics/pursuit.js';
import type { Scales } from '../../../engine/tactics/race.js';
import type { Worth } from '../../../engine/tactics/worth.js';
import { distance } from '../../../space/distance.js';
import { allArms } from '../combat/arms.js';
import { bodyOf, coverFor, diceToHit, neededToHit } from '../combat/attack.js';
import type { SalvajeOrder } from '../fields.js';
import type { Salvaje, SalvajeCombatant, SalvajeState } from '../game.js';
import { actionsBefore } from '../moves.js';
import { usesDeclared } from '../round/declarations.js';
import { actionsFor, movesFor } from './best-attack.js';

const scalesOf = (state: SalvajeState, worth: Worth<Salvaje>): Scales<Salvaje> => ({
  worth,
  armsOf: ({ sheet }) => allArms(sheet),
  actionsOf: ({ sheet }) => sheet.actions,
  bodyOf,
  checkOf(by, weapon, victim) {
    const gap = Math.min(distance(by, victim), rangeOf(weapon, state.rules.reach));
    const needs = neededToHit(state, by, victim, weapon, gap, coverFor(state, by, victim, weapon));
    return { dice: diceToHit(weapon), needs };
  },
});

/** A2: the use, or the move toward it, that is worth most for the actions that it takes, if that beats `least`. */
export function bestUse(
  state: SalvajeState,
  self: SalvajeCombatant,
  worth: Worth<Salvaje>,
  decision: OrderDecision,
  least: number,
): SalvajeOrder | undefined {
  if (!self.sheet.abilities) return undefined;
  const now = state.flow.second;
  const declared = state.combatants.flatMap((one) => (areEnemies(self, one) ? [] : usesDeclared(one, now)));
  let best: SalvajeOrder | undefined;
  let most = least;
  for (const { ability, aim, target, value } of usesWorthMaking(state, self, scalesOf(state, worth))) {
    const isTaken = !ability.damage && declared.some((order) => order.target === aim.target);
    const promised = usesDeclared(self, now).filter((order) => order.ability === ability.id).length;
    if (value <= most || isTaken || promised >= usesLeft(self, ability)) continue;
    const within = ability.range ?? state.rules.reach;
    const walk = target ? metresToStrike(state, self, target, 'walk', within) : 0;
    const each = value / actionsFor(self, walk, 0);
    if (!(each > most)) continue;
    most = each;
    best =
      movesFor(self, walk) > (ability.blast ? 0 : actionsBefore(state, self, decision))
        ? { do: 'move', toward: aim.target, within }
        : { do: 'use', ability: ability.id, ...aim };
  }
  return best;
}
