/** One window at a time has the table. */
import { InputError, type Problem, refuse } from '../../../schema/problem.js';
import { Observable } from '../../data/observable.js';
import { storageFailure } from './database.js';
import { openPageHost, type PageHost } from './page-host.js';

type Hosting =
  | { readonly is: 'unasked' | 'opening' | 'elsewhere' }
  | { readonly is: 'here'; readonly pageHost: PageHost }
  | { readonly is: 'refused'; readonly problems: readonly Problem[] };

const LOCK = 'asalto-table';
/** After a reload, the page that is going takes a moment to let go. */
const PATIENCE_MS = 1000;

export const hosting = new Observable<Hosting>({ is: 'unasked' });

let waiting: AbortController | undefined;

/** Takes the table from whichever window has it, or else waits for that one to close. */
export function takeTable(steal = false): void {
  waiting?.abort();
  const mine = new AbortController();
  waiting = mine;
  if (hosting.get().is === 'unasked' || steal) hosting.set({ is: 'opening' });
  const patience = setTimeout(() => hosting.set({ is: 'elsewhere' }), PATIENCE_MS);
  let opening: Promise<PageHost> | undefined;
  const hold = async () => {
    clearTimeout(patience);
    waiting = undefined;
    hosting.set({ is: 'opening' });
    opening = openPageHost();
    hosting.set({ is: 'here', pageHost: await opening });
    await new Promise(() => {});
  };
  // A host with no HTTPS gives no locks. Then the last window opened has the table: the database sees to that.
  const held = navigator.locks?.request(LOCK, steal ? { steal } : { signal: mine.signal }, hold) ?? hold();
  held.catch(async (error) => {
    clearTimeout(patience);
    if (error?.name !== 'AbortError')
      return hosting.set({ is: 'refused', problems: storageFailure(error).problems });
    if (!opening) return;
    (await opening).close();
    hosting.set({ is: 'elsewhere' });
  });
}

// Only a window in sight waits, or one forgotten in the background would take the table at every reload.
document.addEventListener('visibilitychange', () => {
  if (hosting.get().is !== 'elsewhere') return;
  if (document.hidden) waiting?.abort();
  else takeTable();
});

export async function pageHost(): Promise<PageHost> {
  if (hosting.get().is === 'unasked') takeTable();
  while (hosting.get().is === 'opening')
    await new Promise<void>((resolve) => {
      const stop = hosting.subscribe(() => resolve(stop()));
    });
  const now = hosting.get();
  if (now.is === 'refused') throw new InputError(now.problems);
  return now.is === 'here' ? now.pageHost : refuse('other-window');
}
