import type { Ruleset } from '../engine/core/ruleset.js';
import type { Catalogue, Fields } from '../schema/fields.js';
import type { Speaker } from './speaker.js';

/** Any written value in a few words: a weapon by its name, a record as its labelled fields. */
export function describeValue(speaker: Speaker, value: unknown, key?: string): string {
  if (value === null) return '—';
  if (Array.isArray(value)) return value.map((item) => describeValue(speaker, item)).join(', ') || '—';
  if (typeof value === 'number') return speaker.number(value);
  if (typeof value !== 'object') return speaker.term('values', String(value));
  if ('name' in value && typeof value.name === 'string') return value.name;
  return 'id' in value ? speaker.term('values', String(value.id)) : describeFields(speaker, value, key);
}

/** A key's name. Within some groups it has one of its own: a critical's `from` is no template. */
export function labelOf(speaker: Speaker, key: string, group?: string | number): string {
  const own = speaker.term('keys', `${group}.${key}`);
  return own === `${group}.${key}` ? speaker.term('keys', key) : own;
}

export function describeFields(speaker: Speaker, written: object, group?: string): string {
  const shown = Object.entries(written).filter(([key, value]) => key !== 'id' && value !== undefined);
  return (
    shown
      .map(([key, value]) => `${labelOf(speaker, key, group)} ${describeValue(speaker, value, key)}`)
      .join(', ') || '—'
  );
}

function cataloguesIn(fields: Fields): [key: string, Catalogue][] {
  return Object.entries(fields).flatMap(([key, field]): [string, Catalogue][] => {
    const item = field.kind === 'list' ? field.of : field;
    return item.kind === 'record' && item.catalogue
      ? [[key, item.catalogue], ...cataloguesIn(item.fields)]
      : [];
  });
}

/** Everything ready-made that a game's files can name. */
export function catalogueOf(speaker: Speaker, ruleset: Ruleset) {
  const catalogues: [string, Catalogue][] = [
    ...cataloguesIn(ruleset.sheetFields),
    ['from', ruleset.templates],
  ];
  return catalogues.map(([key, catalogue]) => ({
    key,
    title: speaker.term('keys', key),
    items: Object.entries(catalogue).map(([id, item]) => ({
      id,
      name: speaker.term('values', id),
      summary: describeFields(speaker, item),
    })),
  }));
}
