/** Loaded when a file is first asked for, since Home does without the YAML writer. */
import { type EncounterFile, encounterToShare, fileText } from '../../formats/index.js';
import { download, fileStem } from './download.js';
import { withPictures } from './pictures/carrying.js';

export async function downloadFile(file: { readonly name?: string }): Promise<void> {
  download(`${fileStem(file.name)}.yaml`, await withPictures(fileText(file), file));
}

export const downloadEncounterFile = (stored: EncounterFile) => downloadFile(encounterToShare(stored));
