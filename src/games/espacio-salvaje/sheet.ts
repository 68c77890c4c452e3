import { SKILL_FIELDS } from '../../engine/checks/skills.js';
import { STUN_FIELDS } from '../../engine/combat/stun.js';
import { abilitiesField, abilityOf, checkAbilities } from '../../engine/sheets/abilities.js';
import { checkWeapons, weaponOf, weaponsField } from '../../engine/sheets/weapons.js';
import {
  type Field,
  keysOf,
  MAX_POINTS,
  metres,
  modifier,
  named,
  record,
  type Values,
  whole,
} from '../../schema/fields.js';
import { type Problem, problem } from '../../schema/problem.js';
import { ABILITIES, ARMOURS, WEAPONS } from './catalogue.js';
import type { SalvajeSheet } from './game.js';
import { SECONDS } from './round/chart.js';

const DEFAULT_SPEED = 6;

/** E11's table goes beyond people: from a sum of 2 up to 12 actions. */
const CHARACTERISTIC: Field<number> = { ...whole(1, 100), usual: { least: 5, most: 18 } };

/** G4: what a formula may give, and besides those what it may use. */
export const SETTABLE = ['actions', 'vac', 'vdc', 'vad', 'hp', 'stun', 'speed'];
export const STATISTICS = [
  ...SETTABLE,
  'agility',
  'intuition',
  'strength',
  'endurance',
  'will',
  'protection',
  'encumbrance',
];

export const DEFAULTS_FROM = {
  actions: ['agility', 'intuition'],
  vad: ['vac'],
  hp: ['strength', 'endurance'],
  stun: ['hp'],
  speed: [],
  protection: [],
  encumbrance: [],
};

export const SHEET_FIELDS = {
  actions: whole(1, SECONDS),
  vac: modifier(),
  vdc: modifier(),
  vad: modifier(),
  hp: whole(1, MAX_POINTS),
  speed: metres(DEFAULT_SPEED),
  armor: named(
    keysOf(ARMOURS),
    record({ protection: whole(0, MAX_POINTS, 0), encumbrance: whole(0, 1000, 0) }),
    undefined,
    ARMOURS,
  ),
  agility: CHARACTERISTIC,
  intuition: CHARACTERISTIC,
  strength: CHARACTERISTIC,
  endurance: CHARACTERISTIC,
  will: CHARACTERISTIC,
  ...STUN_FIELDS,
  ...SKILL_FIELDS,
  weapons: weaponsField(WEAPONS, {}, STATISTICS),
  abilities: abilitiesField(ABILITIES, {}, STATISTICS),
};

type WrittenSalvajeSheet = Values<typeof SHEET_FIELDS>;

export function checkSheet(written: WrittenSalvajeSheet): Problem[] {
  const lacks = (key: keyof WrittenSalvajeSheet) => written[key] === undefined;
  const needs = (key: keyof WrittenSalvajeSheet) => (lacks(key) ? [problem('missing', { key }, [key])] : []);
  const needsOr = (key: keyof WrittenSalvajeSheet, ...keys: (keyof WrittenSalvajeSheet)[]) =>
    lacks(key) && keys.some(lacks) ? [problem('missing-or', { key, keys }, [key])] : [];
  return [
    ...needsOr('actions', 'agility', 'intuition'),
    ...needs('vac'),
    ...needs('vdc'),
    ...needsOr('hp', 'strength', 'endurance'),
    ...checkWeapons(written.weapons),
    ...checkAbilities(written.abilities, written.weapons),
  ];
}

/** E11: a sum of 2 to 12 is one action, and each further 11 is one more. */
const actionsFrom = (sum: number) => Math.min(SECONDS, Math.floor((sum - 2) / 11) + 1);

export function sheetOf(written: WrittenSalvajeSheet): SalvajeSheet {
  const { agility = 1, intuition = 1, strength = 1, endurance = 1, vac = 0, vdc = 0 } = written;
  const armour = typeof written.armor === 'string' ? ARMOURS[written.armor] : written.armor;
  return {
    actions: written.actions ?? actionsFrom(agility + intuition),
    vac,
    vdc,
    vad: written.vad ?? vac,
    hp: written.hp ?? Math.ceil((strength + endurance) / 2),
    speed: written.speed ?? DEFAULT_SPEED,
    protection: armour?.protection ?? 0,
    encumbrance: armour?.encumbrance ?? 0,
    skills: written.skills,
    // E11: Voluntad + Resistencia.
    stun: written.stun ?? (written.will && written.endurance && written.will + written.endurance),
    stunLost: written.stunLost,
    weapons: (written.weapons ?? []).map(weaponOf),
    abilities: written.abilities?.map(abilityOf),
  };
}
