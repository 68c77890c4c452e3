import { diceOf } from '../../dice/notation.js';
import { hasShots } from '../../engine/ammunition.js';
import { checkLuck } from '../../engine/house-rules.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { who } from '../../engine/state.js';
import { damageAfter, marginToHit, pierced } from '../../engine/strike.js';
import { APPLIERS, startFlow, startStatus } from './appliers.js';
import { armsFor, doublingFault } from './arms.js';
import { EQUIPMENT, TEMPLATES } from './catalogue.js';
import { PLUS_DISCLOSURE } from './disclosure.js';
import { AIMS, KEEP_HOLD, LET_GO, ORDER_FIELDS, RULE_FIELDS } from './fields.js';
import { type Fighter, type Mode, ONE_DIE, type Plus, type PlusState } from './game.js';
import { MANOEUVRES } from './manoeuvres/index.js';
import { aircraftHp, bodyOf, bodyStruck, canFly, modeOf, mountHp } from './modes.js';
import { blastProspects, options } from './options.js';
import { check, obey, prospect } from './orders.js';
import { afterEdit, writtenCopyOf, writtenSurvivorOf } from './refit.js';
import { afterRuling, RULINGS } from './rulings.js';
import { checkSheet, DEFAULTS_FROM, SHEET_FIELDS, sheetOf, startingAltitude } from './sheet.js';
import { tactic } from './tactics/index.js';
import { advance, isBusy, rollContext } from './turn.js';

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
function canHurt(state: PlusState, attacker: Fighter, target: Fighter): boolean {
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

export const twelvePlus: Ruleset<Plus> = {
  id: '12plus',
  sheetFields: SHEET_FIELDS,
  ruleFields: RULE_FIELDS,
  statistics: DEFAULTS_FROM,
  orderFields: ORDER_FIELDS,
  questions: { hold: { yes: KEEP_HOLD.do, no: LET_GO.do, key: 'holds' } },
  rollPurposes: ['attack', 'damage', 'initiative', 'bonus', 'jump', 'fall', 'hold'],
  adjustableRolls: ['attack', 'defense', 'damage', 'jump', 'hold'],
  aims: AIMS,
  templates: TEMPLATES,
  equipment: EQUIPMENT,
  hasAltitude: true,

  checkSheet,
  checkRules: (rules) => checkLuck(rules, diceOf(ONE_DIE)),
  sheetOf,
  startingAltitude,
  startFlow,
  startStatus,
  appliers: APPLIERS,
  advance,
  rollContext,
  isBusy,
  check,
  obey,
  options,
  tactic,
  prospect,
  blastProspects,
  canHurt,
  canFly,
  bodyOf,
  isDisabled: (fighter) => fighter.sheet.aircraft !== undefined && aircraftHp(fighter) === 0,
  rulings: RULINGS,
  afterEdit,
  writtenCopyOf,
  writtenSurvivorOf,
  afterRuling,
  disclosure: PLUS_DISCLOSURE,
  contests: { hold: 'kept', jump: 'success' },
  reportFight: (state) => ({ order: state.flow.order.filter((id) => who(state, id).out !== 'removed') }),
  reportCombatant: (fighter) => ({
    mode: modeOf(fighter),
    mountHp: fighter.sheet.mount && mountHp(fighter),
    aircraftHp: fighter.sheet.aircraft && aircraftHp(fighter),
  }),
};
