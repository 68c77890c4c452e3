/** An encounter with one knob turned: for the lab to play, or to be kept. */

import { sumOf } from '../../collections/numbers.js';
import type { Ruleset } from '../../engine/core/ruleset.js';
import { equipped } from '../../engine/sheets/catalogue.js';
import { baseIdOf, type WrittenCombatant } from '../../engine/sheets/entrants.js';
import { withoutWearOf } from '../../formats/campaigns/wear.js';
import {
  type EncounterFile,
  type ReadEncounter,
  readEncounter,
} from '../../formats/encounters/encounter-file.js';
import { Reader } from '../../formats/reading/reader.js';
import { type Data, isData } from '../../schema/data.js';
import { refuse } from '../../schema/problem.js';
import {
  covers,
  headsIn,
  isCount,
  itemId,
  type Knob,
  knobsOf,
  type Subject,
  type Value,
  withTemplate,
} from './knobs.js';
import { isObjective, rankAndFile } from './ranks.js';

/** An encounter as it is stored, which may leave things to its campaign or to a catalogue. */
interface WrittenEncounter {
  readonly houseRules?: Data;
  readonly combatants?: readonly WrittenCombatant[];
}

/** One encounter in both its forms, whose lines go together one for one. */
export interface EncounterForms<W extends WrittenEncounter = WrittenEncounter> {
  readonly written: W;
  readonly file: EncounterFile;
}

export interface Squad {
  readonly id: string;
  readonly name: string;
  readonly count: number;
}

/** A knob, and where to turn it. */
export interface Setting {
  readonly knob: Knob;
  readonly value: Value;
}

const asItIs = (file: EncounterFile): EncounterForms<EncounterFile> => ({ written: file, file });

/**
 * Each line of the team whose numbers the knob changes. Its unique ones stay. The rest shrink from the end of the
 * roster, and grow by a copy of each in turn.
 */
export function squadsAt(ruleset: Ruleset, file: EncounterFile, subject: Subject, size: number): Squad[] {
  const varied = rankAndFile(ruleset, file, subject);
  const heads = sumOf(varied, ({ count = 1 }) => count);
  const least = headsIn(file, subject) - heads;
  if (size < least) refuse('fewer-than-unique', { least });
  let rest = (size - least) % heads;
  return file.combatants
    .filter(({ team }) => team === varied[0]?.team)
    .map((line) => {
      const id = baseIdOf(line);
      const { name = id, count = 1 } = line;
      if (!varied.includes(line)) return { id, name, count };
      const extra = Math.min(count, rest);
      rest -= extra;
      return { id, name, count: count * Math.floor((size - least) / heads) + extra };
    });
}

const doubleOf = (id: string) => `${id}-double`;

/** A member of a party, and one whom an objective names, must keep its id: the rest are its doubles. */
function inNumber(file: EncounterFile, { id, line, full }: Line, count: number): WrittenCombatant[] {
  if (count === 0) return [];
  // A `count` of 1 stays written, since it marks the line as one of the rank and file.
  if (count === 1 && line.count === undefined) return [line];
  if (line.member === undefined && !isObjective(file, full)) return [{ ...line, count }];
  const { script: _script, control: _control, dice: _dice, ...sheet } = full;
  const doubles = { ...sheet, id: doubleOf(id), name: `${full.name ?? id} B`, count: count - 1 };
  return count === 1 ? [line] : [line, doubles];
}

type Line = ReturnType<typeof linesOf>[number];

const linesOf = ({ written, file }: EncounterForms) =>
  file.combatants.map((full, index) => ({
    id: baseIdOf(full),
    full,
    line: written.combatants?.[index] ?? full,
  }));

/** The roster with the team at this size. A line that was deleted since the sweep is put back. */
function regrouped(
  ruleset: Ruleset,
  now: EncounterForms,
  measured: EncounterForms,
  knob: Knob,
  size: number,
): WrittenCombatant[] {
  const counts = new Map(
    squadsAt(ruleset, measured.file, knob.subject, size).map(({ id, count }) => [id, count]),
  );
  const varied = linesOf(measured).filter(({ full }) => covers(knob.subject, full));
  const isSpareDouble = (id: string) => !counts.has(id) && varied.some((each) => doubleOf(each.id) === id);
  const lines = linesOf(now).filter(({ id }) => !isSpareDouble(id));
  for (const [index, each] of linesOf(measured).entries())
    if (covers(knob.subject, each.full) && !lines.some(({ id }) => id === each.id))
      lines.splice(index, 0, each);
  return lines.flatMap((each) => {
    const was = varied.find(({ id }) => id === each.id);
    if (!was) return [each.line];
    // One that had no `count` has none again when it is back to one.
    const { count: _count, ...single } = each.line;
    const line = was.line.count === undefined ? single : each.line;
    return inNumber(now.file, { ...each, line }, counts.get(each.id) ?? 0);
  });
}

/** Sets the value at `keys` in `own`, which is as written. `full` is the same spelled out, and gives its items' ids. */
function withValue(own: unknown, full: unknown, keys: readonly string[], value: Value): unknown {
  const [key, ...rest] = keys;
  if (key === undefined) return Array.isArray(full) ? [value] : value;
  if (!Array.isArray(full)) return withKey(own, full, keys, value);
  return [own]
    .flat()
    .map((item, index) =>
      itemId(full[index], index) === key ? withValue(item, full[index], rest, value) : item,
    );
}

function withKey(own: unknown, full: unknown, [key = '', ...rest]: readonly string[], value: Value): Data {
  const data: Data = isData(own) ? own : isData(full) && own !== undefined ? { id: own } : {};
  const inner = isData(full) ? full[key] : undefined;
  return { ...data, [key]: withValue(data[key] ?? inner, inner, rest, value) };
}

/** Only what the knob names is written, so all else still comes from the campaign. It is not yet validated. */
function turnedIn<W extends WrittenEncounter>(
  ruleset: Ruleset,
  now: EncounterForms<W>,
  measured: EncounterForms,
  knob: Knob,
  value: Value,
) {
  const { written, file } = now;
  const { subject, keys } = knob;
  if (subject.kind === 'rules')
    return { ...written, houseRules: withKey(written.houseRules, undefined, keys, value) };
  if (isCount(knob))
    return { ...written, combatants: regrouped(ruleset, now, measured, knob, Number(value)) };
  const game = equipped(ruleset, file.catalogue);
  const combatants = linesOf(now).map(({ line, full }) => {
    if (!covers(subject, full)) return line;
    const whole = withTemplate(game, full);
    return withKey(line, line.member === undefined ? whole : withoutWearOf(game, full, whole), keys, value);
  });
  return { ...written, combatants };
}

/** Each setting in turn. They are validated together. */
export function turned(ruleset: Ruleset, file: EncounterFile, ...settings: Setting[]): ReadEncounter {
  const changed = settings.reduce(
    (now, { knob, value }) => turnedIn(ruleset, asItIs(now), asItIs(file), knob, value),
    file,
  );
  return readEncounter(changed, new Reader(), [ruleset]);
}

/** Whether the setting gives one combatant's key, such as its weapons, all the figures that it had when measured. */
function isWayBack(ruleset: Ruleset, now: EncounterFile, measured: EncounterFile, { knob, value }: Setting) {
  const others = (file: EncounterFile) =>
    knobsOf(ruleset, file, knob.subject)
      .filter(({ keys }) => keys[0] === knob.keys[0] && `${keys}` !== `${knob.keys}`)
      .map(({ keys, current }) => [keys, current]);
  return value === knob.current && !isCount(knob) && `${others(now)}` === `${others(measured)}`;
}

/** With that key written as it was when measured, or left out again. */
function restored<W extends WrittenEncounter>(
  now: EncounterForms<W>,
  measured: EncounterForms,
  knob: Knob,
): W {
  const [key = ''] = knob.keys;
  const before = linesOf(measured).find(({ full }) => covers(knob.subject, full))?.line[key];
  const combatants = linesOf(now).map(({ line, full }) => {
    if (!covers(knob.subject, full)) return line;
    const { [key]: _set, ...rest } = line;
    return before === undefined ? rest : { ...line, [key]: before };
  });
  return { ...now.written, combatants };
}

/** A setting found on `measured`, applied to the encounter as it is `now`. The caller validates it. */
export function applied<W extends WrittenEncounter>(
  ruleset: Ruleset,
  now: EncounterForms<W>,
  measured: EncounterForms,
  setting: Setting,
): W {
  const { knob, value } = setting;
  const there = knobsOf(ruleset, now.file, knob.subject).find(({ keys }) => `${keys}` === `${knob.keys}`);
  if (!there) refuse('knob-gone');
  // Writing out what a combatant has, or had, would cut that figure loose from the catalogue.
  if (knob.subject.kind === 'combatant') {
    if (there.current === value) return now.written;
    if (isWayBack(ruleset, now.file, measured.file, setting)) return restored(now, measured, knob);
  }
  return turnedIn(ruleset, now, measured, knob, value);
}
