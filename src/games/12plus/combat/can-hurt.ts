import { diceOf } from '../../../dice/notation.js';
import { hasShots } from '../../../engine/combat/ammunition.js';
import { damageAfter, marginToHit, pierced } from '../../../engine/combat/strike.js';
import { hurtsByAbility } from '../../../engine/combat/uses.js';
import { rangeOf } from '../../../engine/sheets/weapons.js';
import {
  DIE,
  type Mode,
  type PlusCombatant,
  type PlusState,
  type SkilledAbility,
  type SkilledWeapon,
} from '../game.js';
import { MANOEUVRES } from '../manoeuvres/index.js';
import type { Manoeuvre } from '../manoeuvres/manoeuvre.js';
import { bodyStruck, mountHp } from '../movement/modes.js';
import { armsFor, doublingFault } from './arms.js';

function modesOpenTo(combatant: PlusCombatant): Mode[] {
  const { sheet } = combatant;
  if (sheet.aircraft) return ['aircraft'];
  const modes: Mode[] = ['foot'];
  if (sheet.flySpeed) modes.push('aerial');
  if (mountHp(combatant) > 0) modes.push('ground-mount');
  if (mountHp(combatant) > 0 && sheet.mount?.flySpeed) modes.push('flying-mount');
  return modes;
}

const canHit = (state: PlusState, { skill }: SkilledWeapon, target: PlusCombatant) =>
  state.rules.critical.from !== undefined ||
  DIE.max + skill - bodyStruck(target).defense >= marginToHit(state);

function canHurtWith(
  state: PlusState,
  attacker: PlusCombatant,
  { catches, bonus, bonusDice, multiplier = 1 }: Manoeuvre,
  weapon: SkilledWeapon,
  target: PlusCombatant,
): boolean {
  const body = bodyStruck(target);
  const { from, multiplier: critical } = state.rules.critical;
  if (!hasShots(attacker, weapon) || (weapon.stuns && body.stun === undefined)) return false;
  if (!canHit(state, weapon, target)) return false;
  if (catches) return catches === 'seized' && !target.sheet.aircraft && target.sheet.flySpeed === undefined;
  const most = diceOf(weapon.damage).max + (bonusDice ? diceOf(bonusDice).max : 0) + (bonus?.(attacker) ?? 0);
  const times = multiplier * (from === undefined ? 1 : critical);
  return damageAfter(most, times, pierced(body.protection, weapon.piercing)) > 0;
}

/** Whether some manoeuvre or ability open to it can reach that target, hit it, and get past its protection. */
export function canHurt(state: PlusState, attacker: PlusCombatant, target: PlusCombatant): boolean {
  const modes = modesOpenTo(attacker);
  const flies = modes.some((mode) => mode !== 'foot' && mode !== 'ground-mount');
  const reaches = (weapon: SkilledWeapon) =>
    flies || target.altitude - attacker.floor <= rangeOf(weapon, state.rules.reach);
  for (const manoeuvre of MANOEUVRES)
    for (const mode of modes) {
      const arms = manoeuvre.arms[mode] ?? 'none';
      for (const weapon of armsFor(attacker, arms)) {
        if (arms === 'doubled' && doublingFault(state.rules, attacker.sheet, weapon)) continue;
        if (reaches(weapon) && canHurtWith(state, attacker, manoeuvre, weapon, target)) return true;
      }
    }
  const serves = (each: SkilledAbility & SkilledWeapon) =>
    reaches(each) && (each.sure || canHit(state, each, target));
  return !attacker.sheet.aircraft && hurtsByAbility(state, attacker, bodyStruck(target), serves);
}
