import type { Speaker } from '../speaker.js';

/** Any written value in a few words: a weapon by its name, a record as its labelled fields. */
export function describeValue(speaker: Speaker, value: unknown, key?: string): string {
  if (value === null) return '—';
  if (Array.isArray(value)) return value.map((item) => describeValue(speaker, item)).join(', ') || '—';
  if (typeof value === 'number') return speaker.number(value);
  if (typeof value !== 'object') return speaker.termOrId('values', String(value));
  if ('name' in value && typeof value.name === 'string') return speaker.item({ name: value.name });
  return 'id' in value ? speaker.termOrId('values', String(value.id)) : describeFields(speaker, value, key);
}

/** A key's name. Within some groups it has one of its own: a critical's `from` is no template. */
export function labelOf(speaker: Speaker, key: string, group?: string | number): string {
  const own = speaker.termOrId('keys', `${group}.${key}`);
  return own === `${group}.${key}` ? speaker.termOrId('keys', key) : own;
}

export function describeFields(speaker: Speaker, written: object, group?: string): string {
  const shown = Object.entries(written).filter(([key, value]) => key !== 'id' && value !== undefined);
  return (
    shown
      .map(([key, value]) => `${labelOf(speaker, key, group)} ${describeValue(speaker, value, key)}`)
      .join(', ') || '—'
  );
}
