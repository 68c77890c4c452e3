/** A fight, an encounter, a sheet or a campaign: what a backup holds, and a restore compares. */

import type { Fight } from '../../engine/history/fight.js';
import { readFields } from '../../formats/commands/commands.js';
import { openingSave, saveOf } from '../../formats/saves/save.js';
import { type Data, isData } from '../../schema/data.js';
import { refusalCode, tried } from '../../schema/problem.js';
import { checkedCampaign, essenceOf } from '../campaigns/backup.js';
import type { KeptCampaign } from '../campaigns/types.js';
import { upgraded } from '../campaigns/versions.js';
import { firstSettings } from '../fights/table.js';
import type { Host } from '../host.js';
import { notesAt, type PlayersNotes, readNotes } from '../own-sheets/notes.js';
import { paced } from '../pacing.js';
import { PAUSES, type Revision, type Shelf } from '../protocol.js';
import { readJson } from '../session/read-json.js';
import { checkDocument } from '../storage/shelves.js';
import type { Deletable, TableSettings } from '../storage/store.js';
import { TIME_LIMIT } from '../waiting/time-limit.js';
import type { ThingVersion } from './ancestry.js';

export interface ThingId {
  readonly kind: Deletable;
  readonly id: string;
}

export type Thing = Revision &
  (
    | {
        readonly kind: 'fights';
        readonly fight: Fight;
        readonly settings: TableSettings;
        readonly notes: PlayersNotes;
      }
    | { readonly kind: 'campaigns'; readonly data: KeptCampaign }
    | { readonly kind: Shelf; readonly data: object }
  );

/** Enough of a thing to compare it. All the things themselves may not fit in memory. */
export interface Outline extends ThingId, Revision {
  readonly likeness: string;
  readonly fingerprint: string;
  readonly campaign?: KeptCampaign;
}

/** A thing in a backup. */
export interface Offered extends Outline, ThingVersion {
  load(): Promise<Thing>;
}

/** A backup of any format, checked but for its pictures. */
export interface OpenBackup {
  readonly things: readonly Offered[];
  readonly pictures: ReadonlyMap<string, () => Promise<Uint8Array>>;
  /** False before format 3, where the ids are made up from the content. */
  readonly keptIds: boolean;
}

export const keyOf = ({ kind, id }: ThingId): string => `${kind}/${id}`;

export const partsOf = ({ encounters, fights }: Pick<KeptCampaign, 'encounters' | 'fights'>): ThingId[] => [
  ...encounters.map((id): ThingId => ({ kind: 'encounters', id })),
  ...fights.map(({ id }): ThingId => ({ kind: 'fights', id })),
];

/** 64 bits that tell contents apart. Not SHA-256, which a page served over plain HTTP is not given. */
export function digestOf(value: unknown): string {
  const text = JSON.stringify(value);
  let [a, b] = [1, 2];
  for (let at = 0; at < text.length; at++) {
    a = Math.imul(a ^ (a >>> 15) ^ text.charCodeAt(at), 0x85ebca6b);
    b = Math.imul(b ^ (b >>> 13) ^ text.charCodeAt(at), 0xc2b2ae35);
  }
  return [a, b].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}

/**
 * The same for two things that read the same, whatever their ids. A fight's `serial` grows with no change to it, and an
 * older fight's `players` come from its seats, which a backup lacks, and its `names` from those.
 */
const likenessOf = (thing: Thing): string =>
  digestOf(
    thing.kind === 'fights'
      ? { ...thing.fight.journal, serial: undefined, players: undefined, names: undefined }
      : thing.kind === 'campaigns'
        ? thing.data.file
        : thing.data,
  );

/** It changes when someone changes the thing. Tactics pause by themselves, so that does not count. */
export function fingerprintOf(thing: Thing, likeness = likenessOf(thing)): string {
  if (thing.kind === 'campaigns') return digestOf(essenceOf(thing.data));
  if (thing.kind !== 'fights') return likeness;
  const settings = Object.entries(thing.settings).filter(([key, value]) => key !== 'pause' && value);
  return digestOf([likeness, thing.fight.players, settings.sort(), ...Object.entries(thing.notes).sort()]);
}

export function nameOf(thing: Thing): string {
  if (thing.kind === 'fights') return thing.fight.encounter.name ?? '';
  const data: Data = { ...(thing.kind === 'campaigns' ? thing.data.file : thing.data) };
  const { name, from } = isData(data.combatant) ? data.combatant : data;
  return String(name ?? from ?? '');
}

export function outlineOf(thing: Thing): Outline {
  const { kind, id, updatedAt } = thing;
  const likeness = likenessOf(thing);
  const campaign = thing.kind === 'campaigns' ? thing.data : undefined;
  return { kind, id, updatedAt, likeness, fingerprint: fingerprintOf(thing, likeness), campaign };
}

/** As its file in a backup has it. */
export const writtenOf = (thing: Thing) =>
  thing.kind === 'fights'
    ? {
        updatedAt: thing.updatedAt,
        table: thing.settings,
        ...(Object.keys(thing.notes).length > 0 && { notes: thing.notes }),
        data: saveOf(thing.fight),
      }
    : { updatedAt: thing.updatedAt, data: thing.data };

function settingsOf(fight: Fight, table: unknown): TableSettings {
  const { pause, opened, timing, shared }: Data = isData(table) ? table : {};
  // The limit alone: a restored fight must not find its player's time already gone.
  const seconds =
    isData(timing) &&
    tried(() => readFields({ seconds: TIME_LIMIT }, { seconds: timing.seconds })).value?.seconds;
  const ids = fight.state.combatants.map(({ id }) => id);
  return {
    pause: PAUSES.find((known) => known === pause) ?? firstSettings(fight).pause,
    opened: Array.isArray(opened) ? opened.filter((id) => ids.includes(id)) : [],
    ...(seconds && { timing: { seconds } }),
    ...(shared === true && fight.state.outcome && { shared }),
  };
}

/** Reads what `writtenOf` gave, and refuses whatever is wrong with it. */
export async function thingFrom(
  { kind, id }: ThingId,
  { updatedAt: date, table, notes, data }: Data,
): Promise<Thing> {
  const updatedAt = typeof date === 'number' && date > 0 ? Math.min(date, Date.now()) : Date.now();
  if (kind === 'fights') {
    const fight = await paced(openingSave(data));
    return { kind, id, updatedAt, fight, settings: settingsOf(fight, table), notes: readNotes(notes) };
  }
  const document = readJson(JSON.stringify(data ?? null));
  if (kind === 'campaigns') return { kind, id, updatedAt, data: checkedCampaign(document) };
  checkDocument(kind, document);
  return { kind, id, updatedAt, data: Object(document) };
}

/** The host's own. A fight's date is not read with it, and is given. */
export async function thingAt(
  { store, tables }: Host,
  { kind, id }: ThingId,
  updatedAt = 0,
): Promise<Thing | 'damaged' | undefined> {
  if (kind === 'campaigns') {
    const stored = await store.readDocument(kind, id);
    return stored && { ...stored, kind, data: upgraded(stored.data) };
  }
  if (kind !== 'fights') return store.readDocument(kind, id).then((stored) => stored && { ...stored, kind });
  try {
    const { fight, settings } = await tables.read(id);
    return {
      kind,
      id,
      updatedAt,
      fight,
      settings: settingsOf(fight, settings),
      notes: await notesAt(store, id),
    };
  } catch (error) {
    const code = refusalCode(error);
    if (code !== 'not-found' && code !== 'fight-damaged') throw error;
    return code === 'not-found' ? undefined : 'damaged';
  }
}

/** All that is not deleted, the oldest first. Campaigns come first, so that a party is never ahead of its fights. */
export async function thingsAt({ store }: Host): Promise<(ThingId & Revision)[]> {
  const all: (ThingId & Revision)[] = [];
  for (const kind of ['campaigns', 'encounters', 'library', 'fights'] as const) {
    const listed = kind === 'fights' ? await store.listFights() : await store.listDocuments(kind);
    for (const { id, updatedAt } of listed.reverse()) all.push({ kind, id, updatedAt });
  }
  return all;
}
