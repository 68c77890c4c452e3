import type { FightNews } from '../../../host/index.js';
import { Observable } from '../../data/observable.js';

const LASTS_MS = 4000;
const MOST_AT_ONCE = 8;

type Pointed = Extract<FightNews, { type: 'pointed' }>;

export interface Ping extends Pointed {
  readonly key: number;
}

/** Where people have just pointed. Apart from the view, so that a ping draws nothing else again. */
export const pings = new Observable<readonly Ping[]>([]);
let lastKey = 0;

export function addPing(pointed: Pointed): void {
  const ping = { ...pointed, key: ++lastKey };
  pings.set([...pings.get(), ping].slice(-MOST_AT_ONCE));
  setTimeout(() => pings.set(pings.get().filter((each) => each !== ping)), LASTS_MS);
}
