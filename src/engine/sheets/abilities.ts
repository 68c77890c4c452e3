/** A1: what someone can do besides striking with a weapon, such as a spell or a potion. */

import { cached } from '../../collections/memo.js';
import { mapValues } from '../../collections/records.js';
import {
  type Catalogue,
  type Field,
  type Fields,
  flag,
  formula,
  ID,
  list,
  MAX_POINTS,
  metres,
  rare,
  text,
  type Values,
  whole,
} from '../../schema/fields.js';
import { type Problem, problem } from '../../schema/problem.js';
import { CONDITION, type ConditionSheet, isHelpful } from './conditions.js';
import type { Sheet } from './encounter.js';
import { UNARMED, type Weapon, type WrittenWeapon, weaponIdOf, weaponsCarried } from './weapons.js';

/** One with a range or a blast is `ranged`: it attacks as a shot does. */
export interface Ability
  extends Pick<Weapon, 'id' | 'name' | 'kind' | 'range' | 'piercing' | 'stuns' | 'blast'> {
  readonly damage?: string;
  readonly heals?: string;
  readonly inflicts?: ConditionSheet;
  readonly cures?: ConditionSheet;
  /** What it does that only the game master can rule on. */
  readonly text?: string;
  /** A3: it needs no roll, and cannot be parried. */
  readonly sure?: boolean;
  /** How many there are, if they have an end; and those gone as the fight starts. */
  readonly uses?: number;
  readonly used?: number;
  /** A rest restores its uses. */
  readonly refills?: boolean;
}

const MAX_ABILITIES = 40;

const abilityFields = (statistics: readonly string[]) => ({
  id: ID,
  name: text(),
  damage: formula(statistics),
  heals: formula(statistics),
  inflicts: CONDITION,
  cures: rare(CONDITION),
  text: rare(text(500)),
  range: metres(),
  blast: rare(metres(undefined, 0.1)),
  uses: whole(1, MAX_POINTS),
  used: rare(whole(0, MAX_POINTS)),
  refills: rare(flag(false)),
  sure: rare(flag(false)),
  piercing: rare(whole(0, MAX_POINTS)),
  stuns: rare(flag(false)),
});

type AbilityFields = ReturnType<typeof abilityFields>;

export type WrittenAbility = Values<AbilityFields>;

/** With the fields that a game adds to every ability, and the statistics that its dice may name. */
export const abilitiesField = <Extra extends Fields>(
  catalogue: Catalogue,
  extra: Extra,
  statistics: readonly string[],
): Field<readonly Values<AbilityFields & Extra>[]> =>
  list({ kind: 'record', fields: { ...abilityFields(statistics), ...extra }, catalogue }, MAX_ABILITIES);

/** For a game's catalogue, where each item holds its own id. */
export const readyAbilities = (byId: Readonly<Record<string, WrittenAbility>>): Catalogue =>
  mapValues(byId, (ability, id) => ({ id, ...ability }));

export function abilityOf(written: WrittenAbility, index: number): Ability {
  const { name, damage, heals, inflicts, cures, text, range, blast, uses, used, piercing } = written;
  return {
    id: weaponIdOf(written, index),
    name,
    kind: range === undefined && blast === undefined ? 'melee' : 'ranged',
    damage,
    heals,
    inflicts,
    cures,
    text,
    range,
    blast,
    uses,
    used,
    piercing,
    stuns: written.stuns || undefined,
    sure: written.sure || undefined,
    refills: written.refills || undefined,
  };
}

const NONE: readonly never[] = [];

export const abilitiesOf = <A extends Ability>(sheet: { readonly abilities?: readonly A[] }): readonly A[] =>
  sheet.abilities ?? NONE;

export const abilityWithId = <A extends Ability>(
  sheet: { readonly abilities?: readonly A[] },
  id: string | undefined,
): A | undefined => sheet.abilities?.find((ability) => ability.id === id);

/** A1, A3: it attacks as this weapon would, and its uses are counted as this weapon's shots. */
export const asWeapon = cached((ability: Ability) => ({
  ...ability,
  damage: ability.damage ?? '0',
  ammo: ability.uses,
  spent: ability.used,
  spare: 0,
})) as <A extends Ability>(ability: A) => A & Weapon;

/** With no damage, `stuns` says that its healing is of stun points, as it does in a ruling. */
export const restoresStun = ({ stuns, damage }: Ability): boolean => stuns === true && !damage;

/**
 * A3: whether using it on someone is an attack. A blast whose condition is no help is one wherever it is aimed, so
 * that no enemy suffers it without a roll.
 */
export const attacks = ({ damage, blast, inflicts }: Ability, isOnEnemy: boolean): boolean =>
  Boolean(damage || isOnEnemy || (blast && inflicts && !isHelpful(inflicts)));

/** Every weapon and ability on a sheet, each as a weapon. */
export const meansOf = cached((sheet: Sheet): readonly Weapon[] => [
  ...weaponsCarried(sheet),
  ...abilitiesOf(sheet).map(asWeapon),
]);

/** An ability shares its id with no weapon, since both are counted and told by it. */
export function checkAbilities(
  written: readonly WrittenAbility[] = [],
  weapons: readonly WrittenWeapon[] = [],
): Problem[] {
  const abilities = written.map(abilityOf);
  return abilities.flatMap((ability, index) => {
    const { id, damage, heals, inflicts, cures, uses, used = 0 } = ability;
    const named = { ability: ability.name ?? id };
    const at = (key: string) => ['abilities', index, key];
    if (!written[index]?.id && !ability.name) return [problem('name-missing', {}, at('name'))];
    if (abilities.findIndex((other) => other.id === id) < index)
      return [problem('id-twice', { id }, at('id'))];
    if (id === UNARMED.id || weapons.map(weaponIdOf).includes(id))
      return [problem('ability-as-weapon', named, at('name'))];
    if (!(damage || heals || inflicts || cures || ability.text))
      return [problem('ability-idle', named, at('damage'))];
    if (!damage && (ability.piercing || (ability.stuns && !heals)))
      return [problem('damage-needed', named, at('damage'))];
    if (uses === undefined) return used > 0 ? [problem('uses-needed', named, at('uses'))] : [];
    return used > uses ? [problem('used-above-uses', { ...named, max: uses }, at('used'))] : [];
  });
}
