import { inFile } from '../../engine/problem.js';
import { parseEncounter, refuseLargeEncounter } from '../../formats/encounter-text.js';
import { looksLikeSave, openSave, saveOf } from '../../formats/save.js';
import { editNewEncounter, startFight } from './actions.js';

const HEAD_BYTES = 1024;

const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

/** A save goes to the table and an encounter to the editor, each as a new one, so that nothing is replaced. */
export async function openFile(chosen: File): Promise<void> {
  const { name, size } = chosen;
  if (looksLikeSave(await bytesOf(chosen.slice(0, HEAD_BYTES)))) {
    const bytes = await bytesOf(chosen);
    return startFight(saveOf(inFile(name, () => openSave(bytes))));
  }
  inFile(name, () => refuseLargeEncounter(size));
  const { file } = parseEncounter(await bytesOf(chosen), name);
  return editNewEncounter({ ...file, name: file.name ?? name.replace(/\.\w+$/, '').slice(0, 120) });
}
