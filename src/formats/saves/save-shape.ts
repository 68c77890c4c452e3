/** Whether stored data has the shape that play relies on. Nothing here decides or narrates. */

import { storedFormula } from '../../dice/formula.js';
import { MAP_FIELDS, mapFaults } from '../../engine/battlefield/map-fields.js';
import type { GameEvent } from '../../engine/core/events.js';
import type { Ruleset } from '../../engine/core/ruleset.js';
import type { State } from '../../engine/core/state.js';
import type { Journal, JournalEntry } from '../../engine/history/journal.js';
import type { KeptPlan } from '../../engine/plans/plan-book.js';
import { OBJECTIVES } from '../../engine/scenes/objectives.js';
import { PLAYERS } from '../../engine/scenes/players.js';
import {
  CONTROLS,
  DICE_KINDS,
  type Entrant,
  PROFILE_FIELDS,
  STANDING_ANSWERS,
} from '../../engine/sheets/encounter.js';
import { isData } from '../../schema/data.js';
import { DICE, type Field, type Fields } from '../../schema/fields.js';
import { type BattleMap, emptyMap } from '../../space/map.js';

/** Unlike a typed value, a stored one has a single form. Limits are left aside: they may have changed since. */
function fits(field: Field, value: unknown): boolean {
  switch (field.kind) {
    case 'number':
      return Number.isFinite(value);
    case 'flag':
      return typeof value === 'boolean';
    case 'dice':
      return typeof value === 'string' && storedFormula(value, field.statistics ?? []) !== undefined;
    case 'choice':
      return field.values.some((known) => known === value);
    case 'named':
      return field.values.some((known) => known === value) || fits(field.otherwise, value);
    case 'point':
      return Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);
    case 'list':
      return Array.isArray(value) && value.every((item) => fits(field.of, item));
    case 'map':
      return isData(value) && Object.values(value).every((item) => fits(field.of, item));
    case 'record':
      return fitsAll(field.fields, value);
    default:
      return typeof value === 'string';
  }
}

export const fitsAll = (fields: Fields, value: unknown): boolean =>
  isData(value) &&
  Object.entries(fields).every(([key, field]) =>
    value[key] === undefined ? !field.required : fits(field, value[key]),
  );

/** The same parts and the same words. The figures may differ, since a rule may have been corrected. */
function isLike(model: unknown, value: unknown): boolean {
  if (Array.isArray(model))
    return (
      Array.isArray(value) &&
      value.length === model.length &&
      model.every((item, at) => isLike(item, value[at]))
    );
  if (isData(model))
    return isData(value) && Object.keys(model).every((key) => isPartLike(key, model[key], value[key]));
  return typeof model === 'string' ? value === model : typeof value === typeof model;
}

/** G4: a formula has become plain dice, and may have given a figure that was not written. */
function isPartLike(key: string, model: unknown, value: unknown): boolean {
  if ((key === 'damage' || key === 'heals') && model !== undefined) return fits(DICE, value);
  if (key === 'formula') return value === undefined || typeof value === 'string';
  if (key === 'stun' || key === 'stunLost') return value === undefined || Number.isFinite(value);
  return isLike(model, value);
}

type Sheeted = Pick<Entrant, 'profile' | 'sheet'>;

const sheetsIn = (event: GameEvent): Sheeted[] =>
  'entrant' in event ? [event.entrant] : 'profile' in event ? [event] : [];

/** Its written statistics fit their fields, and its sheet is one that they give. */
const isWhole = (ruleset: Ruleset, { profile, sheet }: Sheeted): boolean =>
  [profile.name, profile.team].every((text) => typeof text === 'string') &&
  fitsAll(PROFILE_FIELDS, profile) &&
  fitsAll(ruleset.sheetFields, profile.written) &&
  isLike(ruleset.sheetOf(profile.written), sheet) &&
  (sheet.unarmed === undefined || fits(DICE, sheet.unarmed));

const isMap = (map: BattleMap): boolean =>
  Object.keys(emptyMap([1, 1])).every((key) => Object.hasOwn(map, key)) &&
  fitsAll(MAP_FIELDS, map) &&
  mapFaults(map).length === 0;

const isEntry = ({ generator, scripts, command, rolls = [], told = [], rewrites }: JournalEntry): boolean =>
  generator.length === 4 &&
  isData(scripts) &&
  (command === undefined || isData(command.at)) &&
  rolls.every(({ roll }) => Number.isInteger(roll.total)) &&
  [...told.flat(), rewrites?.keep ?? 0].every(Number.isSafeInteger);

const isPlan = ({ orderFields }: Ruleset, plan: KeptPlan): boolean =>
  plan.orders.every(
    (order) => Object.hasOwn(orderFields, order.do) && fitsAll(orderFields[order.do] ?? {}, order),
  ) &&
  [plan.round, plan.after, plan.wounds, ...plan.given].every(Number.isSafeInteger) &&
  plan.scale > 0 &&
  [plan.attackers, plan.enemies, plan.remembered ?? [], plan.seat ?? []].every(Array.isArray) &&
  (plan.stopped === undefined || typeof plan.stopped.code === 'string');

export function isJournal(
  ruleset: Ruleset,
  {
    encounter,
    seed,
    serial,
    entries,
    position,
    players,
    handedOver = {},
    names = [],
    posted,
    plans = {},
    pictures = {},
  }: Journal,
): boolean {
  const all = entries.flatMap((entry) => [...(entry.rewrites?.entries ?? []), entry]);
  const wholeNumbers = [seed, serial, position, ...all.flatMap(({ generator }) => generator)];
  const events = all.flatMap((entry) => entry.events);
  // A long fight throws the same few dice thousands of times, and reading them is slow.
  const dice = new Set(all.flatMap(({ rolls = [] }) => rolls.map(({ roll }) => roll.dice)));
  const sheets = [...encounter.entrants, ...events.flatMap(sheetsIn)];
  return (
    wholeNumbers.every(Number.isSafeInteger) &&
    position >= 1 &&
    position <= entries.length &&
    all.every(isEntry) &&
    [...dice].every((each) => fits(DICE, each)) &&
    Object.values(plans).every((plan) => isPlan(ruleset, plan)) &&
    (!posted ||
      [posted.master, posted.players].every(
        (mark) => typeof mark === 'string' || Number.isSafeInteger(mark),
      )) &&
    isData(pictures) &&
    [players, encounter.players].every(
      (teams) => teams === undefined || (fits(PLAYERS, teams) && teams.length > 0),
    ) &&
    Object.values(handedOver).every(
      ({ control, dice, standing = {} }) =>
        CONTROLS.includes(control) &&
        DICE_KINDS.includes(dice) &&
        Object.values(standing).every((answer) => STANDING_ANSWERS.includes(answer)),
    ) &&
    names.every(({ id, written, shown }) => [id, written, shown].every((text) => typeof text === 'string')) &&
    events.every(({ type }) => typeof type === 'string') &&
    fitsAll(ruleset.ruleFields, encounter.rules) &&
    (encounter.map === undefined || isMap(encounter.map)) &&
    fits(OBJECTIVES, encounter.objectives ?? []) &&
    encounter.entrants.length > 0 &&
    sheets.every((each) => isWhole(ruleset, each))
  );
}

/** Whether the events have left a number wherever one is due. */
export const isSound = ({ round, rules, combatants }: State): boolean =>
  [round, rules.reach].every(Number.isFinite) &&
  combatants.every(
    ({ id, hp, x, y, altitude }) => typeof id === 'string' && [hp, x, y, altitude].every(Number.isFinite),
  );
