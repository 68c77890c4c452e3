/** What to vary, from the words that name it. */

import type { Ruleset } from '../../engine/core/ruleset.js';
import type { EncounterFile } from '../../formats/encounters/encounter-file.js';
import { Reader } from '../../formats/reading/reader.js';
import { shown } from '../../formats/reading/scalars.js';
import { suggest } from '../../formats/reading/suggest.js';
import { type Path, refuse } from '../../schema/problem.js';
import { fold } from '../../text/language.js';
import type { Speaker } from '../../text/speaker.js';
import { typedKeys, typedPath } from '../text/wording.js';
import { HOUSE_RULES, type Knob, knobsOf, type Subject, subjectsOf, type Value } from './knobs.js';

const MAX_KNOB = 500;

/** What to vary, as people write it. */
export interface Variation {
  /** `WHO.STATISTIC`, where WHO is a combatant, a team or `houseRules`. */
  readonly vary: string;
  /** A list, or its text: `1..6`, `10..40:5`, `smart,aggressive`. By default, some around the present one. */
  readonly values?: string | readonly Value[];
}

/** A variation whose knob has been found. */
export interface ResolvedVariation extends Omit<Variation, 'vary'> {
  readonly knob: Knob;
  /** What messages call it. */
  readonly label: string;
}

/** A name may have dots of its own, so a key may take several of the words. */
function spells(reader: Reader, words: readonly string[], [key, ...rest]: readonly string[]): boolean {
  if (key === undefined) return words.length === 0;
  const longest = key.split('.').length;
  return words.slice(0, longest).some((_, last) => {
    const typed = words.slice(0, last + 1).join('.');
    const means = reader.match(typed, 'keys', [key]) ?? reader.match(typed, 'values', [key]);
    return means !== undefined && spells(reader, words.slice(last + 1), rest);
  });
}

/** Those whose id it is come first. */
function subjectsCalled(reader: Reader, subjects: readonly Subject[], head: string): Subject[] {
  const alike = subjects.filter(({ id, name, kind }) =>
    kind === 'rules' ? reader.match(head, 'keys', [id]) : [id, name].map(fold).includes(fold(head)),
  );
  return [...subjects.filter(({ id }) => id === head), ...alike.filter(({ id }) => id !== head)];
}

/** The knob that `WHO.STATISTIC` names, in either language. */
function readKnob(
  speaker: Speaker,
  ruleset: Ruleset,
  file: EncounterFile,
  written: string,
  path: Path,
): Knob {
  const reader = new Reader(ruleset.id);
  const subjects = subjectsOf(file);
  const words = written.slice(0, MAX_KNOB).split('.');
  const readings = words.flatMap((_, last) => {
    const who = words.slice(0, last + 1).join('.');
    return subjectsCalled(reader, subjects, who).map((subject) => ({
      who,
      subject,
      rest: words.slice(last + 1),
    }));
  });
  for (const { subject, rest } of readings) {
    const knobs = knobsOf(ruleset, file, subject);
    // An item needs no list before it: `ana.potion.uses`.
    const knob =
      knobs.find(({ keys }) => spells(reader, rest, keys)) ??
      knobs.find(({ keys }) => keys.length > 2 && spells(reader, rest, keys.slice(1)));
    if (knob) return knob;
  }
  const [nearest] = readings.toSorted((a, b) => a.rest.length - b.rest.length);
  if (nearest) {
    const { who, subject, rest } = nearest;
    const knobs = knobsOf(ruleset, file, subject);
    const values = knobs.map(({ keys }) => typedKeys(speaker, keys));
    const guess = suggest(rest.join('.'), [...values, ...knobs.map(({ keys }) => keys.join('.'))]);
    refuse(
      'unknown-knob',
      { value: shown(written), who, values, suggestion: guess && `${who}.${guess}` },
      path,
    );
  }
  const values = subjects.map((subject) => typedPath(speaker, { subject, keys: [] }));
  const rule = knobsOf(ruleset, file, HOUSE_RULES).find(({ keys }) => spells(reader, words, keys));
  const suggestion = rule ? typedPath(speaker, rule) : suggest(words[0] ?? '', values);
  return refuse('unknown-subject', { value: shown(words[0]), values, suggestion }, path);
}

export function resolveVariation(
  speaker: Speaker,
  ruleset: Ruleset,
  file: EncounterFile,
  { vary, values }: Variation,
): ResolvedVariation {
  if (vary === undefined) refuse('missing', { key: 'vary' });
  const knob = readKnob(speaker, ruleset, file, String(vary), ['vary']);
  return { knob, label: typedPath(speaker, knob), values };
}

/** The team that a question is about: the one named, or else the first. */
export function teamNamed(values: readonly string[], written: string | undefined, path: Path): string {
  if (written === undefined) return values[0] ?? '';
  const team = values.find((each) => each === written) ?? values.find((each) => fold(each) === fold(written));
  return team ?? refuse('unknown-team', { values, suggestion: suggest(written, values) }, path);
}

export const readTeam = ({ combatants }: EncounterFile, written: string | undefined, path: Path): string =>
  teamNamed([...new Set(combatants.map(({ team = '' }) => team))], written, path);
