import { Observable, remembered } from './data/observable.js';

/** The game master's token, from the link that the server prints. */
export const token = remembered<string>('token', '');
/** Those that this browser has replaced. Its history and bookmarks still hold them, and must not displace the new one. */
const retired = remembered<string>('retired', '');

export function replaceToken(next: string): void {
  const old = token.get();
  token.set(next);
  retired.set(`${retired.get()} ${old}`);
}

// This browser's other tabs stay in too.
addEventListener('storage', ({ key, newValue, storageArea }) => {
  if (key !== 'asalto.retired' || !newValue) return;
  token.set(storageArea?.getItem('asalto.token') ?? '');
  retired.set(newValue);
});

/** `#/fight/ID` is `['fight', ID]`; a player's link is `['join', KEY]`, `['seat', TOKEN]` or `['screen', TOKEN]`. */
function readRoute(): readonly string[] {
  const hash = location.hash.slice(1);
  if (hash.startsWith('/')) return hash.split('/').filter(Boolean);
  const params = new URLSearchParams(hash);
  for (const role of ['join', 'seat', 'screen']) if (params.has(role)) return [role, params.get(role) ?? ''];
  // The token stays in the first address, so that a bookmark of it works in any browser.
  const given = params.get('token');
  if (given !== null && !retired.get().split(' ').includes(given)) token.set(given);
  const fight = params.get('fight');
  return fight ? ['fight', fight] : [];
}

export const route = new Observable(readRoute());

addEventListener('hashchange', () => route.set(readRoute()));

/** Goes to a route such as `/fight/ID`. With `replace`, Back skips the page being left. */
export function navigate(path: string, replace = false): void {
  if (replace) location.replace(`#${path}`);
  else location.hash = path;
}
