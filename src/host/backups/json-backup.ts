/** Backups 1 and 2: one JSON file, with no ids. Format 2 adds campaigns, each table's settings, and pictures as base64. */
import { fromBase64 } from '../../formats/pictures/carried.js';
import { kindOfText } from '../../formats/reading/file-kinds.js';
import { type Data, isData, recordsIn } from '../../schema/data.js';
import { isPictureHash } from '../../schema/pictures.js';
import { type Path, refuse, under } from '../../schema/problem.js';
import { rewriting } from '../faults.js';
import { mapPaced } from '../pacing.js';
import { SHELVES } from '../protocol.js';
import type { Deletable } from '../storage/store.js';
import { BACKUP_FORMAT, checkFormat, MAX_JSON_BYTES } from './archive-index.js';
import type { LargeFile } from './large-file.js';
import { digestOf, type Offered, type OpenBackup, outlineOf, thingFrom } from './things.js';

const QUOTE = 0x22;
const HASH_LENGTH = 64;
const STEP_BYTES = 1024 * 1024;

/** PowerShell saves what it is handed as UTF-16, and marks it so. */
const textOf = (bytes: Uint8Array) => new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);

async function* quotesFromTheEnd(file: LargeFile): AsyncGenerator<number, undefined> {
  for (let end = file.size; end > 0; end -= STEP_BYTES) {
    const start = Math.max(0, end - STEP_BYTES);
    const bytes = await file.read(start, end);
    for (let at = bytes.lastIndexOf(QUOTE); at >= 0; at = bytes.subarray(0, at).lastIndexOf(QUOTE))
      yield start + at;
  }
}

/** The pictures come last, as `"hash":"base64"`. They stay in the file, which with them may be too long for a text. */
async function liftPictures(file: LargeFile) {
  const pictures = new Map<string, () => Promise<string>>();
  const quotes = quotesFromTheEnd(file);
  const next = async () => (await quotes.next()).value ?? 0;
  let [from, to] = [file.size, file.size];
  for (;;) {
    const [end, start, hashEnd, hashStart] = [await next(), await next(), await next(), await next()];
    const hash =
      hashEnd - hashStart === HASH_LENGTH + 1 ? textOf(await file.read(hashStart + 1, hashEnd)) : '';
    if (!isPictureHash(hash)) return { pictures, from, to };
    if (pictures.size === 0) to = end + 1;
    from = hashStart;
    pictures.set(hash, async () => textOf(await file.read(start + 1, end)));
  }
}

async function parsed(file: LargeFile) {
  const head = textOf(await file.read(0, 200));
  if (!head.trimStart().startsWith('{')) refuse('not-a-backup');
  const { pictures, from, to } = await liftPictures(file);
  let backup: Data;
  try {
    if (from > MAX_JSON_BYTES) throw new RangeError('Too long');
    backup = JSON.parse(textOf(await file.read(0, from)) + textOf(await file.read(to, file.size)));
  } catch {
    refuse(kindOfText(head) === 'backup' ? 'backup-incomplete' : 'not-a-backup');
  }
  for (const [hash, text] of Object.entries(isData(backup.pictures) ? backup.pictures : {}))
    pictures.set(hash, async () => String(text));
  return { backup, pictures };
}

function listAt(data: Data, key: string, path: Path = []): unknown[] {
  const list = data[key];
  return Array.isArray(list) ? list : refuse('expected-list', {}, [...path, key]);
}

/** A campaign held its encounters, and pointed at the backup's fights by position. */
function withIds({ file }: Data, fights: Data[], encounters: string[], fightIds: readonly string[]) {
  const own = fights.flatMap(({ fight, encounter, ...rest }) => {
    const id = fightIds[Number(fight)];
    return id === undefined ? [] : { id, encounter: encounters[Number(encounter)], ...rest };
  });
  return { file, encounters, fights: own };
}

export async function openJsonBackup(file: LargeFile): Promise<OpenBackup> {
  const { backup, pictures } = await parsed(file);
  const format = checkFormat(backup);
  if (format === BACKUP_FORMAT) refuse('backup-unpacked');
  const things: Offered[] = [];
  const taken = new Set<string>();
  /** The same backup gives the same ids wherever it is restored, and however often. */
  const idFor = (content: unknown): string => {
    const id = digestOf(content).slice(0, 12);
    if (taken.has(id)) return idFor([id]);
    taken.add(id);
    return id;
  };
  const offer = async (kind: Deletable, id: string, written: Data, path: Path) => {
    const load = () => thingFrom({ kind, id }, written).catch(rewriting((fault) => under(path, fault)));
    // It descends from nothing that is known.
    things.push({ ...outlineOf(await load()), ancestry: { [id]: 1 }, load });
    return id;
  };

  for (const shelf of SHELVES)
    await mapPaced(listAt(backup, shelf).entries(), ([at, data]) =>
      offer(shelf, idFor(data), { data }, [shelf, at]),
    );
  const campaigns = format < 2 ? [] : recordsIn(listAt(backup, 'campaigns'));
  const saves = listAt(backup, 'fights');
  const campaignIds = await mapPaced(campaigns, (campaign) =>
    idFor([campaign, recordsIn(campaign.fights).map(({ fight }) => saves[Number(fight)])]),
  );
  const tables = recordsIn(backup.tables);
  const fightIds = await mapPaced(saves.entries(), ([at, data]) => {
    const owner = campaigns.findIndex(({ fights }) => recordsIn(fights).some(({ fight }) => fight === at));
    const [table, id] = [tables[at], idFor([data, campaignIds[owner]])];
    return offer('fights', id, { data, table, updatedAt: table?.updatedAt }, ['fights', at]);
  });
  for (const [at, campaign] of campaigns.entries()) {
    const [id = '', path] = [campaignIds[at], ['campaigns', at]];
    const encounters = await mapPaced(listAt(campaign, 'encounters', path).entries(), ([place, data]) =>
      offer('encounters', idFor([id, place]), { data }, [...path, 'encounters', place]),
    );
    const fights = recordsIn(listAt(campaign, 'fights', path));
    await offer('campaigns', id, { data: withIds(campaign, fights, encounters, fightIds) }, path);
  }
  const decoded = (read: () => Promise<string>) => async () =>
    fromBase64(await read()) ?? refuse('carried-picture-damaged', {}, ['pictures']);
  return {
    things,
    pictures: new Map([...pictures].map(([hash, read]) => [hash, decoded(read)])),
    keptIds: false,
  };
}
