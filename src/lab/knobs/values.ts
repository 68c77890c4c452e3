/** Which values of a knob to try: those that were typed, or the usual ones. */

import type { Ruleset } from '../../engine/core/ruleset.js';
import type { EncounterFile } from '../../formats/encounters/encounter-file.js';
import { Reader } from '../../formats/reading/reader.js';
import { shown } from '../../formats/reading/scalars.js';
import { isScalar } from '../../schema/data.js';
import { type Path, refuse, unlessRefused } from '../../schema/problem.js';
import { covers, isCount, type Knob, knobsOf, type Subject, type Value } from './knobs.js';
import { turned } from './turning.js';

const MAX_VALUES = 1000;
/** A number with no present value and no more than this many is tried in full, such as the totals of the dice. */
const FEW_NUMBERS = 100;

const NUMBER = String.raw`([-+]?\d+(?:[.,]\d+)?)`;
const RANGE = new RegExp(String.raw`^${NUMBER}\s*\.\.\s*${NUMBER}(?:\s*:\s*${NUMBER})?$`);
/** `3-6`, `3 a 6` and `3 to 6`. */
const SPOKEN_RANGE = /^(\d+(?:[.,]\d+)?)(?:\s*[-–]\s*|\s+(?:a|to)\s+)(\d+(?:[.,]\d+)?)$/i;

export function range(from: number, to: number, step = 1): number[] {
  const length = Math.floor(Math.abs(to - from) / step + 1e-9) + 1;
  return Array.from({ length }, (_, index) =>
    Number((from + Math.sign(to - from) * index * step).toFixed(6)),
  );
}

function spreadRange(item: string, path: Path): number[] {
  const [from, to = 0, step = 1] = (RANGE.exec(item)?.slice(1) ?? []).flatMap((part) =>
    part === undefined ? [] : Number(part.replace(',', '.')),
  );
  if (from === undefined || step <= 0) refuse('bad-range', { value: shown(item) }, path);
  if (Math.abs(to - from) / step >= MAX_VALUES) refuse('too-many-values', { max: MAX_VALUES }, path);
  return range(from, to, step);
}

/** Where semicolons part numbers, a comma is a decimal one: `4,5; 7,5`. */
function spread({ field }: Knob, written: string, path: Path): Value[] {
  if (written.length > MAX_VALUES * 20) refuse('too-many-values', { max: MAX_VALUES }, path);
  const isNumber = field.kind === 'number';
  return written
    .split(isNumber && written.includes(';') ? ';' : /[,;]/)
    .map((item) => item.trim())
    .filter((item) => item !== '')
    .flatMap((typed): Value[] => {
      const item = field.kind === 'choice' ? typed : typed.replace(SPOKEN_RANGE, '$1..$2');
      return item.includes('..') ? spreadRange(item, path) : [item];
    });
}

/** A list, or its text: `1..6`, `10..40:5`, `smart,aggressive`. */
export function readValues(
  ruleset: Ruleset,
  knob: Knob,
  written: string | readonly unknown[],
  path: Path,
): Value[] {
  const typed = typeof written === 'string' ? spread(knob, written, path) : written;
  if (typed.length > MAX_VALUES) refuse('too-many-values', { max: MAX_VALUES }, path);
  const reader = new Reader(ruleset.id);
  const values = typed.map((value) => reader.read(knob.field, value, path));
  reader.finish();
  return [...new Set(values.filter(isScalar))];
}

/** The same dice or formula, with this much more added. */
export function dicePlus(current: string, more: number): string {
  const [constant = ''] = /(?:^|[+-])\d+$/.exec(current) ?? [];
  const dice = current.slice(0, current.length - constant.length);
  const plus = Number(constant) + more;
  return dice === '' ? String(plus) : plus === 0 ? dice : `${dice}${plus < 0 ? '' : '+'}${plus}`;
}

function valuesNear({ field, current }: Knob, wide: boolean): Value[] {
  if (field.kind === 'choice') return [...field.values];
  if (field.kind === 'flag') return [false, true];
  if (field.kind === 'dice' && current !== undefined)
    return (wide ? range(-6, 12) : range(-2, 4)).map((more) => dicePlus(String(current), more));
  if (field.kind !== 'number') return [];
  if (current === undefined && field.max - field.min <= FEW_NUMBERS) return range(field.min, field.max);
  const now = Number(current ?? 5);
  const step = Math.max(1, Math.round(now / (wide ? 100 : 8)));
  const [below, above] = wide
    ? [Math.floor(Math.abs(now) / step) * step, Math.max(20, 3 * now)]
    : [4 * step, 4 * step];
  return range(now - below, now + above, step).filter(
    (value) => value >= field.min && value <= field.max && (value >= 0 || now < 0),
  );
}

/** As little of the file as decides whether a value is legal, since many are tried. */
function partFor(file: EncounterFile, knob: Knob): EncounterFile {
  if (isCount(knob)) return { ...file, map: undefined };
  const { ruleset, houseRules, catalogue, combatants } = file;
  const { subject } = knob;
  const lines = combatants.filter((line) => subject.kind === 'rules' || covers(subject, line));
  return { ruleset, houseRules, catalogue, combatants: lines.map(({ script, ...line }) => line) };
}

function* legalValues(ruleset: Ruleset, file: EncounterFile, knob: Knob, wide: boolean): Generator<Value> {
  const part = partFor(file, knob);
  for (const value of valuesNear(knob, wide))
    if (unlessRefused(() => turned(ruleset, part, { knob, value }))) yield value;
}

/** The legal values worth trying when none are given: near the present one, or with `wide` far to each side. */
export const usualValues = (ruleset: Ruleset, file: EncounterFile, knob: Knob, wide: boolean): Value[] => [
  ...legalValues(ruleset, file, knob, wide),
];

/** For a menu: the knobs with at least two usual values. A sword has no blast to vary. */
export const usefulKnobs = (ruleset: Ruleset, file: EncounterFile, subject: Subject): Knob[] =>
  knobsOf(ruleset, file, subject).filter((knob) => {
    const [, second] = legalValues(ruleset, file, knob, false);
    return second !== undefined;
  });
