/** An encounter with one knob turned: for the lab to play, or to be kept. */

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
import { covers, headsIn, isCount, itemId, type Knob, knobsOf, type Value, withTemplate } from './knobs.js';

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

const asItIs = (file: EncounterFile): EncounterForms<EncounterFile> => ({ written: file, file });

/**
 * Each line of the team whose numbers the knob changes. A whole team shrinks from the end of the roster, and grows
 * by a copy of each of its members in turn.
 */
export function squadsAt(file: EncounterFile, { subject }: Knob, size: number): Squad[] {
  const team = file.combatants.find((line) => covers(subject, line))?.team;
  const heads = headsIn(file, subject);
  let rest = size % heads;
  return file.combatants
    .filter((line) => line.team === team)
    .map((line) => {
      const id = baseIdOf(line);
      const { name = id, count = 1 } = line;
      if (!covers(subject, line)) return { id, name, count };
      const extra = Math.min(count, rest);
      rest -= extra;
      return { id, name, count: count * Math.floor(size / heads) + extra };
    });
}

const doubleOf = (id: string) => `${id}-double`;

/** There is only one of each member of a party, so the rest are its doubles. */
function inNumber(line: WrittenCombatant, full: WrittenCombatant, count: number): WrittenCombatant[] {
  const { count: _count, ...one } = line;
  if (count <= 1) return count === 1 ? [one] : [];
  if (line.member === undefined) return [{ ...line, count }];
  const { script: _script, control: _control, dice: _dice, ...sheet } = full;
  const id = baseIdOf(full);
  return [one, { ...sheet, id: doubleOf(id), name: `${full.name ?? id} B`, count: count - 1 }];
}

const linesOf = ({ written, file }: EncounterForms) =>
  file.combatants.map((full, index) => ({
    id: baseIdOf(full),
    full,
    line: written.combatants?.[index] ?? full,
  }));

/** The roster with the team at this size. A line that was deleted since the sweep is put back. */
function regrouped(
  now: EncounterForms,
  measured: EncounterForms,
  knob: Knob,
  size: number,
): WrittenCombatant[] {
  const counts = new Map(squadsAt(measured.file, knob, size).map(({ id, count }) => [id, count]));
  const varied = linesOf(measured).filter(({ full }) => covers(knob.subject, full));
  const isVaried = (id: string) => varied.some((each) => each.id === id);
  const isSpareDouble = (id: string) => !counts.has(id) && varied.some((each) => doubleOf(each.id) === id);
  const lines = linesOf(now).filter(({ id }) => !isSpareDouble(id));
  for (const [index, each] of linesOf(measured).entries())
    if (isVaried(each.id) && !lines.some(({ id }) => id === each.id)) lines.splice(index, 0, each);
  return lines.flatMap(({ id, line, full }) =>
    isVaried(id) ? inNumber(line, full, counts.get(id) ?? 0) : [line],
  );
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
  if (isCount(knob)) return { ...written, combatants: regrouped(now, measured, knob, Number(value)) };
  const game = equipped(ruleset, file.catalogue);
  const combatants = linesOf(now).map(({ line, full }) => {
    if (!covers(subject, full)) return line;
    const whole = withTemplate(game, full);
    return withKey(line, line.member === undefined ? whole : withoutWearOf(game, full, whole), keys, value);
  });
  return { ...written, combatants };
}

export const turned = (ruleset: Ruleset, file: EncounterFile, knob: Knob, value: Value): ReadEncounter =>
  readEncounter(turnedIn(ruleset, asItIs(file), asItIs(file), knob, value), new Reader(), [ruleset]);

/** A row of a sweep of `measured`, applied to the encounter as it is `now`. The caller validates it. */
export function applied<W extends WrittenEncounter>(
  ruleset: Ruleset,
  now: EncounterForms<W>,
  measured: EncounterForms,
  knob: Knob,
  value: Value,
): W {
  const isThere = knobsOf(ruleset, now.file, knob.subject).some(({ keys }) => `${keys}` === `${knob.keys}`);
  if (!isThere) refuse('knob-gone');
  return turnedIn(ruleset, now, measured, knob, value);
}
