/** G3, G4: a sheet as a group's house rules make it. The games' own `sheetOf` sees only numbers and plain dice. */
import { clamp } from '../../collections/numbers.js';
import { evaluate, storedFormula } from '../../dice/formula.js';
import { isData } from '../../schema/data.js';
import type { Field, Fields } from '../../schema/fields.js';
import { type Path, type Problem, problem } from '../../schema/problem.js';
import type { Ruleset } from '../core/ruleset.js';
import type { Sheet } from './encounter.js';
import type { CommonRules } from './house-rules.js';
import { UNARMED } from './weapons.js';

export type SheetRules = Partial<Pick<CommonRules, 'formulas' | 'unarmedDamage'>>;

/** Most damage names no statistic, and parsing it would be most of the work of a sheet. */
const PLAIN_DICE = /^[\dd+-]*$/;

type WrittenSheet = Readonly<Record<string, unknown>>;

/** Works out one sheet's statistics as they are asked for, and keeps whatever goes wrong. */
class Workings {
  readonly faults: Problem[] = [];
  /** What was written, and what the formulas have given so far. */
  readonly filled: Record<string, unknown>;
  private readonly underWay: string[] = [];

  constructor(
    private readonly ruleset: Ruleset,
    written: object,
    private readonly formulas: CommonRules['formulas'] = {},
  ) {
    this.filled = { ...written };
    for (const key of Object.keys(formulas)) if (formulas[key]) this.figure(key, key, [key]);
  }

  /** The plain dice that a formula comes to. `own` has figures that go before the sheet's, as a mount's do. */
  dice(text: string, field: Field | undefined, path: Path, own: WrittenSheet = {}): string {
    if (PLAIN_DICE.test(text)) return text;
    const formula = storedFormula(text, (field?.kind === 'dice' && field.statistics) || []);
    if (!formula || formula.named.length === 0) return text;
    const dice = evaluate(formula, (key) => {
      const figure = own[key];
      return typeof figure === 'number' ? figure : this.figure(key, text, path);
    });
    if (typeof dice !== 'string') return dice.text;
    this.faults.push(problem(dice, { value: text }, path));
    return formula.dice.text;
  }

  /** A copy with every damage worked out, and the formula kept beside it. */
  gear(fields: Fields, written: WrittenSheet, path: Path, own?: WrittenSheet): WrittenSheet {
    const entries = Object.entries(written).flatMap(([key, value]): [string, unknown][] => {
      const field = fields[key];
      const at = [...path, key];
      const item = field?.kind === 'list' ? field.of : field;
      if (field?.kind === 'dice' && typeof value === 'string') {
        const dice = this.dice(value, field, at, own);
        return Object.entries({ [key]: dice, ...(dice !== value && { formula: value }) });
      }
      if (item?.kind !== 'record') return [[key, value]];
      if (Array.isArray(value))
        return [[key, value.map((each, index) => this.gear(item.fields, each, [...at, index], own))]];
      if (!isData(value)) return [[key, value]];
      const defaults = Object.entries(item.fields).map(([name, { fallback }]) => [name, fallback]);
      return [[key, this.gear(item.fields, value, at, own ?? { ...Object.fromEntries(defaults), ...value })]];
    });
    return Object.fromEntries(entries);
  }

  /** As written; or else by its formula; or else by the game's own default. */
  private figure(key: string, formula: string, path: Path): number {
    const given = this.filled[key];
    if (typeof given === 'number') return given;
    if (this.underWay.includes(key)) {
      const keys = this.underWay.slice(this.underWay.indexOf(key));
      return this.fail(problem('missing-looped', { keys }, [key]));
    }
    const own = this.formulas[key];
    const sources = this.ruleset.statistics?.[key];
    if (!own && !sources) return this.fail(problem('missing-statistic', { key, formula }, path));
    this.underWay.push(key);
    const figure = own ? this.byFormula(key, own) : this.byDefault(key, sources ?? [], formula, path);
    this.underWay.pop();
    return figure;
  }

  private byFormula(key: string, formula: string): number {
    const before = this.faults.length;
    const rule = this.ruleset.ruleFields.formulas;
    const figure = Number(this.dice(formula, rule?.kind === 'record' ? rule.fields[key] : undefined, [key]));
    const field = this.ruleset.sheetFields[key];
    const { min, max } = field?.kind === 'number' ? field : { min: figure, max: figure };
    if (this.faults.length === before && (figure < min || figure > max))
      this.fail(problem('missing-in-range', { key, formula, value: figure, min, max }, [key]));
    const allowed = clamp(figure, min, max);
    this.filled[key] = allowed;
    return allowed;
  }

  private byDefault(key: string, sources: readonly string[], formula: string, path: Path): number {
    const [first = 0] = sources.map((source) => this.figure(source, formula, path));
    // One that the sheet does not hold is the same as its source, as stun is.
    return Reflect.get(this.ruleset.sheetOf(this.filled), key) ?? first;
  }

  private fail(fault: Problem): number {
    this.faults.push(fault);
    return 1;
  }
}

/** The sheet, which means little if there are faults: those that no single field shows. `filled` is what was given, with what the formulas add. */
export function workSheet(
  ruleset: Ruleset,
  given: object,
  { formulas, unarmedDamage = UNARMED.damage }: SheetRules = {},
): { sheet: Sheet; faults: Problem[]; filled: WrittenSheet } {
  const workings = new Workings(ruleset, given, formulas);
  const written = workings.gear(ruleset.sheetFields, workings.filled, []);
  const unarmed = workings.dice(unarmedDamage, ruleset.ruleFields.unarmedDamage, []);
  const sheet = ruleset.sheetOf(written);
  const { stunLost = 0, stun: max = sheet.hp } = sheet;
  const faults = [...workings.faults, ...ruleset.checkSheet(written)];
  if (faults.length === 0 && stunLost > max) faults.push(problem('stun-above-max', { max }, ['stunLost']));
  return {
    sheet: unarmed === UNARMED.damage ? sheet : { ...sheet, unarmed },
    faults,
    filled: workings.filled,
  };
}
