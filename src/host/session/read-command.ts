import type { Fight } from '../../engine/history/fight.js';
import { REASON } from '../../engine/rulings/index.js';
import { PLAYERS } from '../../engine/scenes/players.js';
import { CORRECTION_FIELDS, readFields, readOrder, readRuling } from '../../formats/commands/commands.js';
import { type Data, isData } from '../../schema/data.js';
import { choice, flag, ID, modifier as modifierField, POINT, required, whole } from '../../schema/fields.js';
import { type Path, refuse } from '../../schema/problem.js';
import type { Point } from '../../space/distance.js';
import type { Command } from '../protocol.js';

const TYPES = [
  'answer',
  'accept',
  'rule',
  'correct',
  'undo',
  'redo',
  'pause',
  'play',
  'step',
  'open-sheet',
  'set-players',
] as const;
const WITH_AN_ORDER = { modifier: modifierField(), ...REASON };
const COUNT = required(whole(0, Number.MAX_SAFE_INTEGER));

/** Well past what any order holds. An answer comes from a player, so what reading it can cost is bounded first. */
const MAX_ANSWER_ITEMS = 50;
const MAX_ANSWER_TEXT = 1000;

function refuseLongAnswer(answer: Data): void {
  const found: [Path, unknown][] = [[[], answer]];
  for (const [path, value] of found) {
    if (typeof value === 'string' && value.length > MAX_ANSWER_TEXT)
      refuse('text-too-long', { max: MAX_ANSWER_TEXT }, path);
    if (typeof value !== 'object' || value === null) continue;
    for (const [key, inner] of Object.entries(value)) {
      if (key.length > MAX_ANSWER_TEXT) refuse('text-too-long', { max: MAX_ANSWER_TEXT }, path);
      if (found.push([[...path, key], inner]) > MAX_ANSWER_ITEMS)
        refuse('too-many-items', { max: MAX_ANSWER_ITEMS }, path);
    }
  }
}

function split(written: unknown) {
  if (!isData(written)) refuse('expected-record');
  const { type, ...rest } = written;
  return { ...readFields({ type: required(choice(TYPES)) }, { type }), rest };
}

/** An `answer`, with its order still to be read against the fight as its sender sees it. */
export function readAnswer(written: unknown): { decision: number; order: Data } {
  if (isData(written)) refuseLongAnswer(written);
  const { order, ...rest } = split(written).rest;
  if (!isData(order)) refuse('expected-record', {}, ['order']);
  return { ...readFields({ decision: COUNT }, rest), order };
}

/** The place in a `point`. */
export function readPoint({ state }: Fight, { type: _, ...rest }: Data): Point {
  refuseLongAnswer(rest);
  return state.mapped ? readFields({ at: required(POINT) }, rest).at : refuse('no-map', {}, ['at']);
}

export const readCorrection = (written: unknown) =>
  readFields(
    { ...CORRECTION_FIELDS, revision: COUNT },
    isData(written) ? written : refuse('expected-record'),
  );

export const readGoingBack = (written: unknown) =>
  readFields({ event: COUNT, revision: COUNT }, isData(written) ? written : refuse('expected-record'));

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
    case 'set-players':
      return { type, ...readFields({ players: required(PLAYERS) }, rest) };
    case 'open-sheet':
      return { type, ...readFields({ combatant: required(ID), open: required(flag(false)) }, rest) };
  }
}
