/** What lasts of someone from one fight to the next, in a campaign or outside one. */

import { shotsLeft, spareLeft, usesLeft } from '../../engine/combat/ammunition.js';
import { maxStun, stunLeft } from '../../engine/combat/stun.js';
import { startState } from '../../engine/core/replay.js';
import type { Ruleset } from '../../engine/core/ruleset.js';
import { type Combatant, who } from '../../engine/core/state.js';
import { abilitiesOf } from '../../engine/sheets/abilities.js';
import type { Sheet } from '../../engine/sheets/encounter.js';
import { BLANK_PROFILE, plainly, profileWith, type WrittenCombatant } from '../../engine/sheets/entrants.js';
import type { CommonRules } from '../../engine/sheets/house-rules.js';
import { workSheet } from '../../engine/sheets/sheets.js';
import { sameWeaponIn, weaponsCarried } from '../../engine/sheets/weapons.js';
import { isSameItem, valueAt, withValueAt } from '../../formats/campaigns/wear.js';
import { type Data, isData } from '../../schema/data.js';
import { isCounter, isSameFigure, type Keys, writtenValue } from './ledger.js';

export interface Figure {
  readonly keys: Keys;
  readonly value: number;
  /** The most that can be lost or spent. Spare shots and counters have no such limit. */
  readonly max?: number;
  /** A1: no rest gives it back, as none does a potion. */
  readonly isForGood?: boolean;
}

/** Someone's figures at one moment, with the sheet that says what each belongs to. */
export interface FigureSet {
  readonly sheet: Sheet;
  readonly written: Data;
  readonly figures: readonly Figure[];
}

/** The one list of what lasts: whatever is added here is carried over, rested and undone with the rest. */
export function figureSetOf(ruleset: Ruleset, combatant: Combatant): FigureSet {
  const { hp, sheet, profile } = combatant;
  const written: Data = { ...profile.written };
  const lost = (keys: Keys, left: number, max: number): Figure => ({ keys, value: max - left, max });
  const carriers = ruleset.aims.filter((aim) => isData(written[aim]));
  const figures = [
    lost(['wounds'], Math.max(0, hp), sheet.hp),
    lost(['stunLost'], stunLeft(combatant), maxStun(sheet)),
    ...carriers.flatMap((aim) => {
      const body = ruleset.bodyOf(combatant, aim);
      return body ? lost([aim, 'wounds'], body.hp, body.maxHp) : [];
    }),
    ...weaponsCarried(sheet).flatMap((weapon): Figure[] => {
      const keys = [...(sheet.weapons.includes(weapon) ? [] : carriers), 'weapons', weapon.id];
      if (weapon.ammo === undefined)
        return weapon.spent ? [{ keys: [...keys, 'spent'], value: weapon.spent }] : [];
      const spare = spareLeft(combatant, weapon);
      return [
        lost([...keys, 'spent'], shotsLeft(combatant, weapon), weapon.ammo),
        ...(spare === undefined ? [] : [{ keys: [...keys, 'spare'], value: spare }]),
      ];
    }),
    ...abilitiesOf(sheet).flatMap((ability): Figure[] => {
      const { id, uses, used, refills } = ability;
      const keys = ['abilities', id, 'used'];
      if (uses === undefined) return used ? [{ keys, value: used }] : [];
      return [{ ...lost(keys, usesLeft(combatant, ability), uses), isForGood: !refills }];
    }),
    ...Object.entries(profile.counters).map(([name, value]) => ({ keys: ['counters', name], value })),
  ];
  return { sheet, written, figures };
}

/** Of a sheet outside any fight, with its gear spelled out. Its figures are as written, even past their limits. */
export function writtenFigureSet(ruleset: Ruleset, rules: CommonRules, written: WrittenCombatant): FigureSet {
  const profile = profileWith(ruleset, BLANK_PROFILE, written);
  const { sheet } = workSheet(ruleset, profile.written, rules);
  const entrants = [{ id: '', profile, sheet, altitude: 0, wounds: 0, hidden: false }];
  const figureSet = figureSetOf(
    ruleset,
    who(startState(ruleset, { ruleset: ruleset.id, rules, entrants }), ''),
  );
  const asWritten = (figure: Figure) => ({ ...figure, value: Number(valueAt(written, figure.keys) ?? 0) });
  return { ...figureSet, figures: figureSet.figures.map(asWritten) };
}

/** What a figure of one sheet is on another of the same person. Undefined if that one lacks the gear or the counter. */
export function counterpart(keys: Keys, from: FigureSet, to: FigureSet): Figure | undefined {
  const [first = '', name = ''] = keys;
  if (isCounter(keys))
    return to.figures.find(
      (other) => isCounter(other.keys) && plainly(other.keys[1] ?? '') === plainly(name),
    );
  if (isData(from.written[first]) && !isSameItem(from.written[first], to.written[first])) return undefined;
  const weapon =
    keys.at(-3) === 'weapons' &&
    sameWeaponIn(weaponsCarried(to.sheet), weaponsCarried(from.sheet), keys.at(-2));
  return weapon === undefined
    ? undefined
    : to.figures.find(isSameFigure(weapon ? keys.with(-2, weapon.id) : keys));
}

/** A figure on a sheet with another limit. Whoever fell stays fallen, and whoever stood stays standing. */
export function within({ keys, value, max }: Figure, limit = max): number {
  if (max === undefined || limit === undefined) return value;
  if (keys.at(-1) === 'spent' || keys.at(-1) === 'used') return Math.min(value, limit);
  return value >= max ? limit : Math.min(value, limit - 1);
}

export const withFigures = <T extends Data>(
  written: T,
  figures: readonly { keys: Keys; value?: number }[],
): T =>
  figures.reduce((data, { keys, value }) => withValueAt(data, keys, writtenValue(keys, value)), written);
