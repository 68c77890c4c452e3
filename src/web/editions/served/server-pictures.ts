import type { PictureClient } from '../../../host/storage/picture-sizes.js';
import { fetchApi } from './api-fetch.js';

export function serverPictures(masterToken: () => string): PictureClient {
  const ask = (path: string, init?: RequestInit, token = masterToken()) =>
    fetchApi(token, `/pictures${path}`, init);
  const at = (hash: string) => `/${encodeURIComponent(hash)}`;
  return {
    addPicture: async (body) => (await (await ask('', { method: 'POST', body })).json()).hash,
    addPictureSize: async (hash, size, body) =>
      void (await ask(`${at(hash)}/sizes/${size}`, { method: 'PUT', body })),
    listPictureSizes: async (hash) => (await ask(`${at(hash)}/sizes`)).json(),
    readPicture: async (hash, size, seatToken) =>
      (await ask(`${at(hash)}?size=${size}`, {}, seatToken)).blob(),
  };
}
