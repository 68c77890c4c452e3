import type { Ruleset } from '../../engine/core/ruleset.js';
import type { State } from '../../engine/core/state.js';
import type { Fight } from '../../engine/history/fight.js';
import { MOST_PLANNED, type Planned } from '../../engine/plans/plan.js';
import { REASON } from '../../engine/rulings/index.js';
import { PLAYERS } from '../../engine/scenes/players.js';
import { standingFields } from '../../engine/sheets/entrants.js';
import { CORRECTION_FIELDS, readFields, readOrder, readRuling } from '../../formats/commands/commands.js';
import { readPlan } from '../../formats/commands/plans.js';
import { asRecord, type Data, isData } from '../../schema/data.js';
import {
  choice,
  flag,
  ID,
  MAX_COMBATANTS,
  modifier as modifierField,
  POINT,
  required,
  whole,
} from '../../schema/fields.js';
import { inPart, type Path, refuse } from '../../schema/problem.js';
import type { Point } from '../../space/distance.js';
import type { Command } from '../protocol.js';
import { TIME_LIMIT } from '../waiting/time-limit.js';

const TYPES = [
  'answer',
  'accept',
  'plan',
  'plans',
  'rule',
  'correct',
  'undo',
  'redo',
  'pause',
  'play',
  'step',
  'open-sheet',
  'set-players',
  'set-standing',
  'set-time-limit',
] as const;
const WITH_AN_ORDER = { modifier: modifierField(), ...REASON };
const COUNT = required(whole(0, Number.MAX_SAFE_INTEGER));

/** Well past what any order holds. An answer comes from a player, so what reading it can cost is bounded first. */
const MAX_ANSWER_ITEMS = 50;
const MAX_ANSWER_TEXT = 1000;

export function refuseLongAnswer(answer: Data, max = MAX_ANSWER_ITEMS): void {
  const found: [Path, unknown][] = [[[], answer]];
  for (const [path, value] of found) {
    if (typeof value === 'string' && value.length > MAX_ANSWER_TEXT)
      refuse('text-too-long', { max: MAX_ANSWER_TEXT }, path);
    if (typeof value !== 'object' || value === null) continue;
    for (const [key, inner] of Object.entries(value)) {
      if (key.length > MAX_ANSWER_TEXT) refuse('text-too-long', { max: MAX_ANSWER_TEXT }, path);
      if (found.push([[...path, key], inner]) > max) refuse('too-many-items', { max }, path);
    }
  }
}

function split(written: unknown) {
  const { type, ...rest } = asRecord(written);
  return { ...readFields({ type: required(choice(TYPES)) }, { type }), rest };
}

/** An `answer`, with its order still to be read against the fight as its sender sees it. */
export function readAnswer(written: unknown): { decision: number; order: Data } {
  if (isData(written)) refuseLongAnswer(written);
  const { order, ...rest } = split(written).rest;
  return { order: asRecord(order, ['order']), ...readFields({ decision: COUNT }, rest) };
}

/** Those of a `plan` or a `plans`, read against the fight as their sender sees it. */
export function readPlans(state: State, written: unknown, most = MAX_COMBATANTS): Planned[] {
  const { type, rest } = split(written);
  const read = (plan: unknown) => {
    if (isData(plan)) refuseLongAnswer(plan, MOST_PLANNED * MAX_ANSWER_ITEMS);
    return readPlan(state, plan);
  };
  if (type === 'plan') return [read(rest)];
  const { plans, ...others } = rest;
  refuseLongAnswer(others);
  readFields({}, others);
  if (!Array.isArray(plans)) refuse('expected-list', {}, ['plans']);
  if (plans.length > most) refuse('too-many-items', { max: most }, ['plans']);
  return plans.map((plan, at) => inPart(['plans', at], () => read(plan)));
}

/** A `set-standing`, whose combatant is still to be looked for. */
export function readStanding(ruleset: Ruleset, written: unknown): Extract<Command, { type: 'set-standing' }> {
  if (isData(written)) refuseLongAnswer(written);
  const { answers, ...rest } = split(written).rest;
  return {
    type: 'set-standing',
    ...readFields({ combatant: required(ID) }, rest),
    answers: inPart(['answers'], () => readFields(standingFields(ruleset), answers)),
  };
}

/** The place in a `point`. */
export function readPoint({ state }: Fight, { type: _, ...rest }: Data): Point {
  refuseLongAnswer(rest);
  return state.mapped ? readFields({ at: required(POINT) }, rest).at : refuse('no-map', {}, ['at']);
}

export const readCorrection = (written: unknown) =>
  readFields({ ...CORRECTION_FIELDS, revision: COUNT }, written);

export const readGoingBack = (written: unknown) => readFields({ event: COUNT, revision: COUNT }, written);

/** The game master's command, validated against the fight as it stands. */
export function readCommand({ ruleset, state, decision: awaited }: Fight, written: unknown): Command {
  const { type, rest } = split(written);
  switch (type) {
    case 'answer': {
      const { modifier, reason, ...answer } = rest;
      const { decision, order } = readAnswer({ type, ...answer });
      const ruled = readFields(WITH_AN_ORDER, { modifier, reason });
      if (!awaited) refuse('fight-over');
      if (decision !== awaited.id) refuse('stale-decision');
      return { type, decision, order: readOrder(ruleset, state, awaited.by, order), ...ruled };
    }
    case 'accept':
      return { type, ...readFields({ decision: COUNT, group: flag(false) }, rest) };
    case 'plan':
    case 'plans':
      return { type: 'plans', plans: readPlans(state, written) };
    case 'rule': {
      const { ruling, ...others } = rest;
      if (!isData(ruling)) refuse('expected-record', {}, ['ruling']);
      readFields({}, others);
      return { type, ruling: readRuling(ruleset, state, ruling) };
    }
    case 'correct':
      return { type, ...readCorrection(rest) };
    case 'undo':
    case 'redo':
      return { type, ...readFields({ single: flag(false) }, rest) };
    case 'pause':
    case 'play':
    case 'step':
      readFields({}, rest);
      return { type };
    case 'set-standing':
      return readStanding(ruleset, written);
    case 'set-time-limit':
      return { type, ...readFields({ seconds: TIME_LIMIT }, rest) };
    case 'set-players':
      return { type, ...readFields({ players: required(PLAYERS) }, rest) };
    case 'open-sheet':
      return { type, ...readFields({ combatant: required(ID), open: required(flag(false)) }, rest) };
  }
}
