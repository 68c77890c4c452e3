import { diceAlone, diceOf } from '../dice/notation.js';
import { type Path, refuse } from '../engine/problem.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { EncounterFile } from '../formats/encounter-file.js';
import { Reader } from '../formats/reader.js';
import { shown } from '../formats/scalars.js';
import { suggest } from '../formats/suggest.js';
import { fold } from '../text/language.js';
import { type Knob, knobsOf, pathOf, subjectsOf, type Value } from './knobs.js';

const MAX_VALUES = 1000;
const MAX_KNOB = 500;

const RANGE = /^([-+]?\d+(?:\.\d+)?)\s*\.\.\s*([-+]?\d+(?:\.\d+)?)(?:\s*:\s*(\d+(?:\.\d+)?))?$/;

/** The knob that `WHO.STATISTIC` names, in either language. */
export function readKnob(ruleset: Ruleset, file: EncounterFile, written: string, path: Path): Knob {
  const reader = new Reader(ruleset.id);
  const subjects = subjectsOf(file);
  const words = written.slice(0, MAX_KNOB).split('.');
  for (let cut = 1; cut <= words.length; cut++) {
    const head = words.slice(0, cut).join('.');
    const subject =
      subjects.find(({ id }) => id === head) ??
      subjects.find(({ id, name, kind }) =>
        kind === 'rules' ? reader.match(head, 'keys', [id]) : [id, name].map(fold).includes(fold(head)),
      );
    if (!subject) continue;
    const typed = words.slice(cut);
    const knobs = knobsOf(ruleset, file, subject);
    const means = (key: string, index: number) =>
      (['keys', 'values'] as const).some((kind) => reader.match(typed[index] ?? '', kind, [key]));
    const knob = knobs.find(({ keys }) => keys.length === typed.length && keys.every(means));
    if (knob) return knob;
    const values = knobs.map(({ keys }) => keys.join('.'));
    const guess = reader.guess(typed.join('.'), 'keys', values);
    refuse(
      'unknown-knob',
      { value: shown(written), who: head, values, suggestion: guess && `${head}.${guess}` },
      path,
    );
  }
  const values = subjects.map(({ id }) => id);
  const rule = knobsOf(ruleset, file, subjects.at(-1) as Knob['subject']).find(
    ({ keys }) => keys.join('.') === written,
  );
  const suggestion = rule ? pathOf(rule) : suggest(words[0] ?? '', values);
  return refuse('unknown-subject', { value: shown(words[0]), values, suggestion }, path);
}

function range(from: number, to: number, step = 1): number[] {
  const length = Math.floor(Math.abs(to - from) / step + 1e-9) + 1;
  return Array.from({ length }, (_, index) =>
    Number((from + Math.sign(to - from) * index * step).toFixed(6)),
  );
}

/** `3-6`, `3 a 6` and `3 to 6`. */
const SPOKEN_RANGE = /^(\d+)(?:\s*[-–]\s*|\s+(?:a|to)\s+)(\d+)$/i;

function spread(written: string, path: Path): Value[] {
  if (written.length > MAX_VALUES * 20) refuse('too-many-values', { max: MAX_VALUES }, path);
  const items = written.split(/[,;]/).map((item) => item.trim().replace(SPOKEN_RANGE, '$1..$2'));
  return items.flatMap((item): Value[] => {
    if (!item.includes('..')) return [item];
    const [, from, to, step = '1'] = RANGE.exec(item) ?? [];
    if (from === undefined || Number(step) === 0) refuse('bad-range', { value: shown(item) }, path);
    if (Math.abs(Number(to) - Number(from)) / Number(step) >= MAX_VALUES)
      refuse('too-many-values', { max: MAX_VALUES }, path);
    return range(Number(from), Number(to), Number(step));
  });
}

/** A list, or its text: `1..6`, `10..40:5`, `smart,aggressive`. */
export function readValues(
  ruleset: Ruleset,
  knob: Knob,
  written: string | readonly unknown[],
  path: Path,
): Value[] {
  const typed = typeof written === 'string' ? spread(written, path) : written;
  if (typed.length > MAX_VALUES) refuse('too-many-values', { max: MAX_VALUES }, path);
  if (typed.length === 0) refuse('values-needed', { vary: pathOf(knob) }, path);
  const reader = new Reader(ruleset.id);
  const values = typed.map((value) => reader.read(knob.field, value, path) as Value);
  reader.finish();
  return [...new Set(values)];
}

/** The values worth trying when none are given: near the present one, or with `wide` far to each side. */
export function usualValues({ field, current }: Knob, wide: boolean): Value[] {
  if (field.kind === 'choice') return [...field.values];
  if (field.kind === 'flag') return [false, true];
  if (field.kind === 'dice' && typeof current === 'string') {
    const { constant, sides } = diceOf(current);
    const dice = sides.length > 0 ? diceAlone(current) : '0';
    return range(constant - (wide ? 6 : 2), constant + (wide ? 12 : 4)).map(
      (plus) => diceOf(`${dice}${plus < 0 ? '' : '+'}${plus}`).text,
    );
  }
  if (field.kind !== 'number') return [];
  const now = Math.round(Number(current ?? 5));
  const step = Math.max(1, Math.round(now / (wide ? 100 : 8)));
  const [below, above] = wide ? [Math.abs(now), Math.max(20, 3 * now)] : [4 * step, 4 * step];
  return range(now - below, now + above, step).filter(
    (value) => value >= field.min && value <= field.max && (value >= 0 || now < 0),
  );
}

/** The team that a question is about: the one named, or else the first. */
export function readTeam(file: EncounterFile, written: string | undefined, path: Path): string {
  const values = [...new Set(file.combatants.map(({ team = '' }) => team))];
  if (written === undefined) return values[0] ?? '';
  const team = values.find((each) => each === written) ?? values.find((each) => fold(each) === fold(written));
  return team ?? refuse('unknown-team', { values, suggestion: suggest(written, values) }, path);
}
