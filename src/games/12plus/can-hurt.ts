import { diceOf } from '../../dice/notation.js';
import { hasShots } from '../../engine/ammunition.js';
import { damageAfter, marginToHit, pierced } from '../../engine/strike.js';
import { armsFor, doublingFault } from './arms.js';
import { type Fighter, type Mode, ONE_DIE, type PlusState } from './game.js';
import { MANOEUVRES } from './manoeuvres/index.js';
import { bodyStruck, mountHp } from './modes.js';

function modesOpenTo(fighter: Fighter): Mode[] {
  const { sheet } = fighter;
  if (sheet.aircraft) return ['aircraft'];
  const mount = mountHp(fighter) > 0 ? sheet.mount : undefined;
  const open: [Mode, unknown][] = [
    ['aerial', sheet.flySpeed],
    ['ground-mount', mount],
    ['flying-mount', mount?.flySpeed],
  ];
  return ['foot', ...open.filter(([, means]) => means).map(([mode]) => mode)];
}

/** Whether some manoeuvre open to it can reach that target, hit it, and get past its protection. */
export function canHurt(state: PlusState, attacker: Fighter, target: Fighter): boolean {
  const body = bodyStruck(target);
  const modes = modesOpenTo(attacker);
  const { from, multiplier: critical } = state.rules.critical;
  const flies = modes.some((mode) => mode !== 'foot' && mode !== 'ground-mount');
  return MANOEUVRES.some(({ arms, catches, bonus, bonusDice, multiplier = 1 }) =>
    modes.some((mode) =>
      armsFor(attacker, arms[mode] ?? 'none').some((weapon) => {
        const { skill, damage, range = state.rules.reach } = weapon;
        if (arms[mode] === 'doubled' && doublingFault(state.rules, attacker.sheet, weapon)) return false;
        if (!hasShots(attacker, weapon) || (weapon.stuns && body.stun === undefined)) return false;
        if (from === undefined && diceOf(ONE_DIE).max + skill - body.defense < marginToHit(state))
          return false;
        if (!flies && target.altitude - attacker.floor > range) return false;
        if (catches)
          return catches === 'seized' && !target.sheet.aircraft && target.sheet.flySpeed === undefined;
        const most = diceOf(damage).max + (bonusDice ? diceOf(bonusDice).max : 0) + (bonus?.(attacker) ?? 0);
        return (
          damageAfter(
            most,
            multiplier * (from === undefined ? 1 : critical),
            pierced(body.protection, weapon.piercing),
          ) > 0
        );
      }),
    ),
  );
}
