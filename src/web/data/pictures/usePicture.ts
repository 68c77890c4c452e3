import { useEffect, useState } from 'react';
import { getOrAdd } from '../../../collections/maps.js';
import type { PictureSize } from '../../../host/index.js';
import { route } from '../../routing.js';
import { client } from '../client.js';
import { problemsOf } from '../problems.js';

export const RETRY_MS = 3000;
const PHONE_PIXELS = 600;

/** Each is fetched once, and kept for as long as the page is open. */
const loading = new Map<string, Promise<string>>();
const loaded = new Map<string, string>();

export const mapSize = (): PictureSize =>
  Math.min(screen.width, screen.height) < PHONE_PIXELS ? 'phone' : 'screen';

/** A part of a map's picture. Its place and size are shares of the whole, from the top left. */
export interface Patch {
  readonly href: string;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Undefined on the game master's screens. */
export function seatTokenHere(): string | undefined {
  const [role, token] = route.get();
  return role === 'seat' || role === 'screen' ? token : undefined;
}

export const mayPass = (error: unknown): boolean =>
  ['server-unreachable', 'no-master-window', 'too-fast'].includes(problemsOf(error)[0]?.code ?? '');

async function readAsMaster(hash: string, size: PictureSize): Promise<Blob> {
  const picture = await client.readPicture(hash, size);
  // Until it has its smaller sizes, phones are sent the original: a failure here loses nothing.
  import('./sizes.js').then(({ makeSizes }) => makeSizes(hash)).catch(() => {});
  return picture;
}

async function readAsSeat(hash: string, size: PictureSize, seatToken: string): Promise<Blob> {
  const { cache } = await import('./picture-cache.js');
  const key = `${hash} ${size}`;
  const [kept] = await cache.read(key);
  if (kept) return kept;
  const picture = await client.readPicture(hash, size, seatToken);
  cache.write(key, picture);
  return picture;
}

async function load(hash: string, size: PictureSize): Promise<string> {
  const seatToken = seatTokenHere();
  return URL.createObjectURL(
    await (seatToken === undefined ? readAsMaster(hash, size) : readAsSeat(hash, size, seatToken)),
  );
}

/** An address for a stored picture, in a size that suits its use and this device. Undefined until it comes, or if it is missing. */
export function usePicture(hash: string | undefined, use: 'token' | 'map' = 'token'): string | undefined {
  const size = use === 'map' ? mapSize() : use;
  const key = `${hash} ${size}`;
  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (!hash || loaded.has(key)) return;
    getOrAdd(loading, key, () => load(hash, size)).then(
      (url) => {
        loaded.set(key, url);
        setTries(tries + 1);
      },
      (error) => {
        loading.delete(key);
        if (mayPass(error)) setTimeout(() => setTries(tries + 1), RETRY_MS);
      },
    );
  }, [hash, size, key, tries]);
  return loaded.get(key);
}
