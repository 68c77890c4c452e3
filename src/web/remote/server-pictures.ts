import { InputError, problem } from '../../engine/problem.js';
import type { PictureClient } from '../../table/picture-sizes.js';

export function serverPictures(masterToken: () => string): PictureClient {
  async function ask(path: string, init: RequestInit = {}, token = masterToken()): Promise<Response> {
    const headers = { authorization: `Bearer ${token}` };
    const address = new URL(`api/pictures${path}`, location.href);
    const response = await fetch(address, { ...init, headers }).catch(() => undefined);
    if (response?.ok) return response;
    const failure = await response?.json().catch(() => undefined);
    throw new InputError(failure?.problems ?? [problem('server-unreachable')]);
  }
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
