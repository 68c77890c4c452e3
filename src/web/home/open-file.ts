import { inFile } from '../../engine/problem.js';
import { decode } from '../../formats/decode.js';
import { parseEncounter, refuseLargeEncounter } from '../../formats/encounter-text.js';
import { looksLikeSave, openSave, saveOf } from '../../formats/save.js';
import { editNewEncounter, startFight } from './actions.js';

const HEAD_BYTES = 1024;

async function textOf(blob: Blob, name: string): Promise<string> {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  return inFile(name, () => decode(bytes));
}

/** A save goes to the table and an encounter to the editor, each as a new one, so that nothing is replaced. */
export async function openFile(chosen: File): Promise<void> {
  const { name, size } = chosen;
  const isSave = looksLikeSave(await textOf(chosen.slice(0, HEAD_BYTES), name));
  if (!isSave) inFile(name, () => refuseLargeEncounter(size));
  const text = await textOf(chosen, name);
  if (isSave) return startFight(saveOf(inFile(name, () => openSave(text))));
  const { file } = parseEncounter(text, name);
  return editNewEncounter({ ...file, name: file.name ?? name.replace(/\.\w+$/, '').slice(0, 120) });
}
