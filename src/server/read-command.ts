import { choice, type Fields, flag, ID, required, whole } from '../engine/fields.js';
import { refuse } from '../engine/problem.js';
import { isData, Reader } from '../formats/reader.js';
import type { Command } from '../table/protocol.js';

const DECISION = required(whole(0, Number.MAX_SAFE_INTEGER));

const FIELDS: Readonly<Record<Command['type'], Fields>> = {
  answer: { decision: DECISION },
  accept: { decision: DECISION, group: flag(false) },
  rule: {},
  undo: { single: flag(false) },
  redo: { single: flag(false) },
  pause: {},
  play: {},
  step: {},
  'open-sheet': { combatant: required(ID), open: required(flag(false)) },
};

/** These are validated later, against the fight. */
const PAYLOADS: Partial<Record<Command['type'], string>> = { answer: 'order', rule: 'ruling' };

export function readCommand(value: unknown): Command {
  if (!isData(value)) refuse('expected-record');
  const reader = new Reader();
  const { type: written, ...rest } = value;
  if (written === undefined) refuse('missing', { key: 'type' }, ['type']);
  const type = reader.read(choice(Object.keys(FIELDS)), written, ['type']) as Command['type'];
  reader.finish();
  const key = PAYLOADS[type];
  const payload = key && { [key]: rest[key] };
  if (key && !isData(rest[key])) reader.fail('expected-record', {}, [key]);
  if (key) delete rest[key];
  const fields = reader.record(FIELDS[type], rest, []);
  reader.finish();
  return { type, ...fields, ...payload } as Command;
}
