import { type Problem, problem } from '../../engine/problem.js';
import { allWeapons, UNARMED } from '../../engine/weapons.js';
import { perSheet } from '../../engine/worth.js';
import { isWithin } from '../../space/distance.js';
import type { Fighter, PlusSheet, SkilledWeapon } from './game.js';

/** What a manoeuvre strikes with. `own` is any own weapon; `hands` and `talons` do no damage. */
export type Arms = 'own' | 'melee' | 'ranged' | 'built-in' | 'mount' | 'hands' | 'talons' | 'none';

const everyArm = perSheet((sheet: PlusSheet): Record<Arms, readonly SkilledWeapon[]> => {
  const own = allWeapons(sheet.weapons, { ...UNARMED, skill: sheet.power });
  const mount = sheet.mount?.attack ? [sheet.mount.attack] : [];
  return {
    own,
    melee: own.filter(({ kind }) => kind === 'melee'),
    ranged: own.filter(({ kind }) => kind === 'ranged'),
    'built-in': sheet.builtIn,
    mount,
    talons: mount,
    hands: [{ ...UNARMED, skill: sheet.grabSkill }],
    none: [],
  };
});

/** Everything that it could strike with, bare hands included. */
export const armsFor = ({ sheet }: Pick<Fighter, 'sheet'>, arms: Arms): readonly SkilledWeapon[] =>
  everyArm(sheet)[arms];

/** Whether an order has a weapon to name. */
export const isChosen = (arms: Arms): boolean => arms !== 'mount' && arms !== 'talons' && arms !== 'hands';

/** What an order that names no weapon may use: bare hands only on a sheet with no weapons. */
export function defaultArms(self: Fighter, arms: Arms): readonly SkilledWeapon[] {
  const legal = armsFor(self, arms);
  const { weapons } = self.sheet;
  if (weapons.length === 0 || (arms !== 'own' && arms !== 'melee')) return legal;
  return legal.filter((weapon) => weapons.includes(weapon));
}

/** Everyone has hands, and nothing is picked for a manoeuvre that is no strike. */
const needs = (arms: Arms) =>
  arms === 'hands' || arms === 'none' ? 'needs-own' : (`needs-${arms}` as const);

/** The weapon named; or else the first that is legal and reaches `gap`; or else the first that is legal. */
export function pickWeapon(
  self: Fighter,
  arms: Arms,
  named: string | undefined,
  gap: number,
  reach: number,
): SkilledWeapon | Problem {
  if (named === undefined) {
    const legal = defaultArms(self, arms);
    return legal.find(({ range = reach }) => isWithin(gap, range)) ?? legal[0] ?? problem(needs(arms));
  }
  if (!isChosen(arms)) return problem('weapon-not-used', {}, ['weapon']);
  for (const weapon of armsFor(self, arms)) if (weapon.id === named) return weapon;
  const values = [...armsFor(self, 'own'), ...armsFor(self, 'built-in')].map(({ id }) => id);
  return values.includes(named)
    ? problem(needs(arms), {}, ['weapon'])
    : problem('unknown-weapon', { id: named, values }, ['weapon']);
}
