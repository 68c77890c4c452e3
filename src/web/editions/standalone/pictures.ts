import { problemsOf } from '../../../host/faults.js';
import type { Host } from '../../../host/host.js';
import type { PictureClient } from '../../../host/storage/picture-sizes.js';
import { InputError } from '../../../schema/problem.js';
import { pageStorage } from './hosting.js';
import { pictureFromScreen } from './screens.js';

const bytesOf = async (picture: Blob) => new Uint8Array(await picture.arrayBuffer());

async function atTable<T>(work: (host: Host) => Promise<T>): Promise<T> {
  try {
    return await work(await (await pageStorage()).host());
  } catch (error) {
    throw new InputError(problemsOf(error, reportError));
  }
}

export const localPictures: PictureClient = {
  addPicture: (picture) => atTable(async ({ pictures }) => pictures.add(await bytesOf(picture))),
  addPictureSize: (hash, size, picture) =>
    atTable(async ({ pictures }) => pictures.addSize(hash, size, await bytesOf(picture))),
  listPictureSizes: (hash) => atTable(({ pictures }) => pictures.sizesOf(hash)),
  async readPicture(hash, size, seatToken) {
    const { bytes, mediaType } = await (seatToken === undefined
      ? atTable(({ pictures }) => pictures.read(hash, size))
      : pictureFromScreen(seatToken, hash, size));
    return new Blob([bytes], { type: mediaType });
  },
};
