import { present, type State } from '../../engine/core/state.js';
import { readerFor } from '../../formats/commands/reader-for.js';
import { YamlDocument } from '../../formats/reading/yaml-document.js';
import type { Data } from '../../schema/data.js';
import type { Field, Fields } from '../../schema/fields.js';
import { refuse } from '../../schema/problem.js';
import type { Door } from '../../space/map.js';
import { describeValue } from '../../text/fields/describe.js';
import { capitalised } from '../../text/language.js';
import { describeDoorState, nameDoor } from '../../text/maps/doors.js';
import { mapSpotAt } from '../../text/maps/moves.js';
import { describePoint } from '../../text/orders/describe.js';
import type { Speaker } from '../../text/speaker.js';
import { pick, pickSome, type } from './prompts.js';

const EXAMPLES: Partial<Record<Field['kind'], string>> = {
  point: '3; -4.5',
  dice: '2d6+1',
  list: 'sword, bow',
};

/** Lists and records are typed as they are in a file, with or without their brackets. */
function asData(field: Field, typed: string): unknown {
  if (field.kind === 'point')
    return typed.replace(/[()[\]]/g, '').split(typed.includes(';') ? ';' : /,\s*|\s+/);
  const bracketed = /^[[{]/.test(typed);
  if (field.kind === 'list') return new YamlDocument(bracketed ? typed : `[${typed}]`).data;
  const isMapping = ['record', 'map', 'named'].includes(field.kind) && typed.includes(':');
  return isMapping ? new YamlDocument(bracketed ? typed : `{${typed}}`).data : typed;
}

/** Asks for anything that is described by fields, so that every ruling has its menus for free. */
export class Form {
  constructor(
    private readonly speaker: Speaker,
    private readonly state: State,
  ) {}

  /** `narrowed` gives the fields again, as the answers so far leave them. */
  async all(fields: Fields, narrowed?: (answers: Data) => Fields): Promise<Data> {
    const data: Data = {};
    for (const [key, general] of Object.entries(fields)) {
      const field = narrowed?.(data)[key] ?? general;
      if (field.kind === 'choice' && field.values.length === 0) continue;
      const value = field.kind === 'record' ? await this.some(field.fields) : await this.one(key, field);
      if (value !== undefined) data[key] = value;
    }
    return data;
  }

  async one(key: string, field: Field): Promise<unknown> {
    const { speaker, state } = this;
    const help = speaker.helpIfAny(key);
    const label = help ? `${speaker.termOrId('keys', key)} · ${help}` : speaker.termOrId('keys', key);
    const everyone = present(state).map(({ id, profile }) => ({ value: id, label: profile.name }));
    const blank = field.required || field.fallback !== undefined ? [] : [{ value: undefined, label: '—' }];
    const among = (values: readonly string[]) =>
      values.map((value) => ({ value, label: speaker.termOrId('values', value) }));
    if (key === 'door' && state.map)
      return pick(
        label,
        state.map.doors.map((door) => ({ value: door.id, label: this.describeDoor(door) })),
      );
    if (field.kind === 'combatant') return pick(label, [...blank, ...everyone]);
    if (field.kind === 'list' && field.of.kind === 'combatant') return pickSome(speaker, label, everyone);
    if (field.kind === 'choice') return pick(label, [...blank, ...among(field.values)]);
    if (field.kind === 'flag') return (await pick(label, among(['false', 'true']))) === 'true';
    const read = (typed: string) => {
      if (typed === '')
        return field.required ? refuse('missing', { key: speaker.termOrId('keys', key) }) : undefined;
      const reader = readerFor(state);
      const value = reader.read(field, asData(field, typed), []);
      reader.finish();
      return value;
    };
    return type(
      speaker,
      label,
      read,
      field.fallback === undefined ? EXAMPLES[field.kind] : String(field.fallback),
    );
  }

  private describeDoor(door: Door): string {
    const { speaker } = this;
    const where = describePoint(speaker, mapSpotAt(door.line[0]));
    return `${capitalised(nameDoor(speaker, door.id))} ${where}: ${describeDoorState(speaker, door)}`;
  }

  /** A sheet has too many fields to ask for each: choose them one by one. */
  private async some(fields: Fields): Promise<Data> {
    const { speaker } = this;
    const data: Data = {};
    for (;;) {
      const choices = Object.entries(fields).map((entry) => {
        const [key] = entry;
        const label = speaker.termOrId('keys', key);
        return {
          value: entry,
          label: data[key] === undefined ? label : `${label}: ${describeValue(speaker, data[key])}`,
        };
      });
      const done = { value: undefined, label: speaker.say(['✓ Listo', '✓ Done']) };
      const chosen = await pick(speaker.say(['¿Qué dato?', 'Which field?']), [done, ...choices]);
      if (!chosen) return data;
      data[chosen[0]] = await this.one(...chosen);
      if (data[chosen[0]] === undefined) delete data[chosen[0]];
    }
  }
}
