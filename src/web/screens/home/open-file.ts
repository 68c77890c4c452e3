import {
  decode,
  fightText,
  garbledNames,
  isZippedBackup,
  kindOfText,
  MAX_ENCOUNTER_BYTES,
  mayBeLarge,
  openSave,
  parseToEdit,
  refuseLargeEncounter,
  saveOf,
  withoutPictures,
} from '../../../formats/index.js';
import { speakerFor } from '../../../games/texts.js';
import { rewriting } from '../../../host/index.js';
import { inFile, refuse } from '../../../schema/index.js';
import { editNewEncounter, startFight } from '../../data/actions.js';
import { editNewCampaign } from '../../data/campaigns.js';
import { keepCarried } from '../../data/pictures/carrying.js';
import { language } from '../../preferences.js';
import { toast } from '../../ui/toasts.js';
import type { ImportTarget } from './spreadsheet-offer.js';

const HEAD_BYTES = 8192;
const SPREADSHEET = /\.(csv|tsv|xls[xm]?|ods)$/i;
const MAP = /\.(dd2vtt|df2vtt|uvtt|png|jpe?g|webp)$/i;
const BACKUP = /\.zip$/i;
const ENCOUNTER = /\.(ya?ml|json)$/i;

const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

/** A file that cannot simply be opened, and what to offer for it. */
export type FileOffer = { readonly file: File } & (
  | { readonly kind: 'backup' }
  | { readonly kind: 'spreadsheet'; readonly name: string; readonly destinations: readonly ImportTarget[] }
);

const stemOf = ({ name }: File) => name.replace(/\.\w+$/, '').slice(0, 120);

async function spreadsheetOffer(file: File): Promise<FileOffer> {
  const { destinationsOf } = await import('./spreadsheet-offer.js');
  return { kind: 'spreadsheet', file, name: stemOf(file), destinations: await destinationsOf(file) };
}

/** A save goes to the table, and an encounter or a campaign to its screen, each as a new one, so that nothing is replaced. */
export async function openFile(chosen: File): Promise<FileOffer | undefined> {
  const { name, size } = chosen;
  if (MAP.test(name)) inFile(name, () => refuse('is-a-map'));
  const head = await bytesOf(chosen.slice(0, HEAD_BYTES));
  if (BACKUP.test(name) || isZippedBackup(head)) return { kind: 'backup', file: chosen };
  if (SPREADSHEET.test(name)) return spreadsheetOffer(chosen);
  const kind = kindOfText(inFile(name, () => decode(head)));
  if (kind === 'backup') return { kind, file: chosen };
  if (kind === 'roster' && !ENCOUNTER.test(name)) return spreadsheetOffer(chosen);
  if (!mayBeLarge(await chosen.slice(0, MAX_ENCOUNTER_BYTES).text()))
    inFile(name, () => refuseLargeEncounter(size));
  const bytes = await bytesOf(chosen);
  const text = inFile(name, () => fightText(bytes));
  if (kind === 'save') {
    await startFight(saveOf(inFile(name, () => openSave(text))));
    return undefined;
  }
  const read = parseToEdit(text, name);
  await keepCarried(withoutPictures(text).pictures).catch(rewriting((fault) => ({ file: name, ...fault })));
  if ('encounter' in read) await editNewEncounter({ name: stemOf(chosen), ...read.encounter });
  else {
    const speaker = speakerFor(language.get());
    await editNewCampaign(speaker, { name: stemOf(chosen), ...read.campaign });
    for (const warning of garbledNames(read.campaign))
      toast({ text: speaker.problem(warning), failed: true });
  }
  return undefined;
}
