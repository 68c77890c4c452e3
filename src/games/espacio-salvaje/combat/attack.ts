/** E6, E7: in melee both sides roll 3d6; a shot is 3d6 against a difficulty set by distance. */
import { diceOf } from '../../../dice/notation.js';
import { coverAgainst } from '../../../engine/battlefield/sight.js';
import { ruledModifier } from '../../../engine/combat/adjustments.js';
import { centreOf } from '../../../engine/combat/blast.js';
import { penaltyInMelee } from '../../../engine/combat/shooting-in-melee.js';
import { marginToHit } from '../../../engine/combat/strike.js';
import { stunLeft } from '../../../engine/combat/stun.js';
import type { Order } from '../../../engine/core/orders.js';
import type { Body } from '../../../engine/core/ruleset.js';
import { who } from '../../../engine/core/state.js';
import type { Weapon } from '../../../engine/sheets/weapons.js';
import { distance, isWithin } from '../../../space/distance.js';
import type { SalvajeRules } from '../fields.js';
import type { SalvajeCombatant, SalvajeState } from '../game.js';

export const THREE_DICE = diceOf('3d6');
export const OPPOSED_DICE = '3d6-3d6';
/** E8: a parry must win outright, whatever `tieHits` says. */
export const MARGIN_TO_PARRY = 1;

export const bodyOf = (combatant: SalvajeCombatant): Body => ({
  hp: combatant.hp,
  maxHp: combatant.sheet.hp,
  protection: combatant.sheet.protection,
  stun: stunLeft(combatant),
});

export const gapFor = (state: SalvajeState, attacker: SalvajeCombatant, order: Order): number =>
  order.distance ?? distance(attacker, order.at ? centreOf(state, order) : who(state, order.target ?? ''));

/** E7: one step harder each time the distance doubles. */
export function difficultyAt({ rangeDifficulty }: SalvajeRules, gap: number): number {
  let difficulty = rangeDifficulty.base;
  for (let band = rangeDifficulty.upTo; !isWithin(gap, band); band *= 2) {
    difficulty += rangeDifficulty.step;
  }
  return difficulty;
}

export const attackValue = ({ sheet }: SalvajeCombatant, weapon: Weapon) =>
  weapon.kind === 'melee' ? sheet.vac : sheet.vad;

export function defenseValue(
  state: SalvajeState,
  { sheet }: SalvajeCombatant,
  weapon: Weapon,
  gap: number,
): number {
  return weapon.kind === 'melee' ? sheet.vdc - sheet.encumbrance : difficultyAt(state.rules, gap);
}

export const coverFor = (
  state: SalvajeState,
  attacker: SalvajeCombatant,
  target: SalvajeCombatant,
  { kind }: Weapon,
) => (kind === 'ranged' ? coverAgainst(state, attacker, target) : undefined);

/** C9: what a shot loses to an enemy within reach. With no positions, stating a longer distance avoids that. */
export const meleePenaltyFor = (
  state: SalvajeState,
  attacker: SalvajeCombatant,
  { kind }: Weapon,
  gap: number,
) =>
  kind === 'ranged' && (state.mapped || isWithin(gap, state.rules.reach))
    ? penaltyInMelee(state, attacker)
    : undefined;

/** What the attacker's dice must show, less the defender's in melee. */
export function neededToHit(
  state: SalvajeState,
  attacker: SalvajeCombatant,
  target: SalvajeCombatant,
  weapon: Weapon,
  gap: number,
  cover = 0,
): number {
  const attack = attackValue(attacker, weapon) + ruledModifier(state, attacker.id, 'attack');
  const defense = defenseValue(state, target, weapon, gap) + ruledModifier(state, target.id, 'defense');
  return marginToHit(state) + defense + cover + (meleePenaltyFor(state, attacker, weapon, gap) ?? 0) - attack;
}

export const diceToHit = (weapon: Weapon): string =>
  weapon.kind === 'melee' ? OPPOSED_DICE : THREE_DICE.text;
