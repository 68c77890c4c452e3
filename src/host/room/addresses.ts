/** The addresses that a game master gives a room: its relays, and the players' page. */
import { type Path, refuse } from '../../schema/problem.js';

/** Strangers' free services, with no guarantee. */
export const DEFAULT_RELAYS: readonly string[] = [
  'wss://broker.emqx.io:8084/mqtt',
  'wss://test.mosquitto.org:8081/mqtt',
];
/** Every message goes through each, and every link names them all. */
const MOST_RELAYS = 5;
const MOST_LETTERS = 200;

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;
const ANY_INTERFACE = /^(0\.0\.0\.0|\[::\])$/;

function readUrl(written: string, path: Path): URL | undefined {
  let url: URL;
  try {
    url = new URL(written.trim());
    decodeURIComponent(url.username + url.password);
  } catch {
    return undefined;
  }
  if (ANY_INTERFACE.test(url.hostname)) refuse('address-of-nobody', { value: url.hostname }, path);
  return url.href.length > MOST_LETTERS ? undefined : url;
}

/** Where the players' page is. Whatever follows a `#` is left out, since a link's secrets go there. */
export function readSite(written: string, path: Path = []): string {
  const url = readUrl(written, path);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) refuse('bad-site', {}, path);
  url.hash = '';
  return url.href;
}

function readRelay(written: string, isSecure: boolean, path: Path): string {
  const url = readUrl(written, path);
  if (!url || !/^(ws|http)s?:$/.test(url.protocol) || url.href.includes('#')) refuse('bad-relay', {}, path);
  if (url.protocol.startsWith('http')) {
    url.protocol = url.protocol.replace('http', 'ws');
    url.pathname = url.pathname.replace(/(\/mqtt)?\/?$/, '/mqtt');
  }
  if (isSecure && url.protocol === 'ws:' && !LOOPBACK.test(url.hostname))
    refuse('relay-not-secure', { value: url.host }, path);
  return url.href;
}

/**
 * As `ws://` or `wss://`, once each. The `http://` address that `asalto relay` prints stands for its socket. `site`
 * is the page that will dial them.
 */
export function readRelays(written: readonly string[], site?: string, path: Path = []): string[] {
  const isSecure = site?.startsWith('https:') ?? false;
  const placeOf = (index: number) => (written.length > 1 ? [...path, index] : path);
  const relays = [...new Set(written.map((each, index) => readRelay(each, isSecure, placeOf(index))))];
  if (relays.length === 0 || relays.length > MOST_RELAYS) refuse('relay-count', { max: MOST_RELAYS }, path);
  return relays;
}
