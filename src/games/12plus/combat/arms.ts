import { cached } from '../../../collections/memo.js';
import { isEmpty } from '../../../engine/combat/ammunition.js';
import { allWeapons, UNARMED, unarmedOf } from '../../../engine/sheets/weapons.js';
import { type CodeTaking, type Problem, problem } from '../../../schema/problem.js';
import { isWithin } from '../../../space/distance.js';
import type { PlusRules } from '../fields.js';
import type { PlusCombatant, PlusSheet, SkilledWeapon } from '../game.js';

/**
 * What a manoeuvre strikes with. `own` is any own weapon; `doubled` is the mount's attack or the rider's melee
 * weapon (P9); `hands` and `talons` do no damage.
 */
export type Arms =
  'own' | 'melee' | 'ranged' | 'built-in' | 'mount' | 'doubled' | 'hands' | 'talons' | 'none';

/** How an order names the mount's attack. */
export const MOUNT_ATTACK = 'mount';

const everyArm = cached((sheet: PlusSheet): Record<Arms, readonly SkilledWeapon[]> => {
  const own = allWeapons(sheet.weapons, { ...unarmedOf(sheet), skill: sheet.power });
  const mount = sheet.mount?.attack ? [sheet.mount.attack] : [];
  const melee = own.filter(({ kind }) => kind === 'melee');
  return {
    own,
    melee,
    ranged: own.filter(({ kind }) => kind === 'ranged'),
    'built-in': sheet.builtIn,
    mount,
    doubled: [...mount, ...melee],
    talons: sheet.mount ? [sheet.mount.attack ?? { ...UNARMED, skill: sheet.mount.power }] : [],
    hands: [{ ...UNARMED, skill: sheet.grabSkill }],
    none: [],
  };
});

/** Everything that it could strike with, bare hands included. */
export const armsFor = ({ sheet }: Pick<PlusCombatant, 'sheet'>, arms: Arms): readonly SkilledWeapon[] =>
  everyArm(sheet)[arms];

/** Whether an order has a weapon to name. */
export const isChosen = (arms: Arms): boolean => arms !== 'mount' && arms !== 'talons' && arms !== 'hands';

/** What an order that names no weapon may use: bare hands only on a sheet with no weapons. */
export function defaultArms(self: PlusCombatant, arms: Arms): readonly SkilledWeapon[] {
  const { weapons } = self.sheet;
  if (weapons.length === 0 || (arms !== 'own' && arms !== 'melee')) return armsFor(self, arms);
  return arms === 'own' ? weapons : weapons.filter(({ kind }) => kind === 'melee');
}

/** P9: why `ridersDouble` forbids doubling this weapon, if it does. It applies only where the mount has an attack. */
export function doublingFault(
  { ridersDouble }: PlusRules,
  { mount }: PlusSheet,
  weapon: SkilledWeapon,
): CodeTaking | null {
  if (!mount?.attack || ridersDouble === 'either') return null;
  if (weapon === mount.attack) return ridersDouble === 'rider' ? 'doubles-rider' : null;
  return ridersDouble === 'mount' ? 'weapon-not-used' : null;
}

/** The refusal for one who has no weapon of this kind, or names one of another. */
export const LACKING: Readonly<Record<Arms, CodeTaking>> = {
  own: 'needs-own',
  melee: 'needs-melee',
  ranged: 'needs-ranged',
  'built-in': 'needs-built-in',
  mount: 'needs-mount',
  doubled: 'needs-melee',
  hands: 'needs-own',
  talons: 'no-mount',
  none: 'needs-own',
};

export function weaponNamed(
  rules: PlusRules,
  self: PlusCombatant,
  arms: Arms,
  named: string,
): SkilledWeapon | Problem {
  const refused = (code: CodeTaking) => problem(code, {}, ['weapon']);
  if (!isChosen(arms)) return refused('weapon-not-used');
  for (const weapon of armsFor(self, arms)) {
    if (weapon.id !== named) continue;
    const fault = arms === 'doubled' && doublingFault(rules, self.sheet, weapon);
    return fault ? refused(fault) : weapon;
  }
  if (named === MOUNT_ATTACK && self.sheet.mount)
    return refused(arms === 'doubled' ? 'needs-mount' : 'needs-own');
  const values = [...armsFor(self, 'own'), ...armsFor(self, 'built-in')].map(({ id }) => id);
  return values.includes(named)
    ? refused(LACKING[arms])
    : problem('unknown-weapon', { id: named, values }, ['weapon']);
}

/** For an order that names none: the first that is legal and reaches `gap`; or else the first that is legal. */
export function defaultWeapon(
  rules: PlusRules,
  self: PlusCombatant,
  arms: Arms,
  gap: number,
  reach: number,
): SkilledWeapon | Problem {
  const all = defaultArms(self, arms);
  const legal = arms === 'doubled' ? all.filter((weapon) => !doublingFault(rules, self.sheet, weapon)) : all;
  const inRange = legal.find((weapon) => isWithin(gap, weapon.range ?? reach) && !isEmpty(self, weapon));
  return inRange ?? legal.find((weapon) => !isEmpty(self, weapon)) ?? legal[0] ?? problem(LACKING[arms]);
}

/** G7: a pilot has only the aircraft's weapons to hand. */
export const armsToHand = ({ sheet }: PlusCombatant): readonly SkilledWeapon[] =>
  sheet.aircraft ? sheet.builtIn : sheet.weapons;
