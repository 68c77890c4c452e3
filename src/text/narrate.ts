import type { Logged } from '../engine/events.js';
import { COMMON_TELLERS } from './common/tellers.js';
import type { Telling } from './game-text.js';
import type { Speaker } from './speaker.js';

export interface Line extends Telling {
  readonly round: number;
  readonly second?: number;
}

type Teller = (speaker: Speaker, event: Logged) => Telling | undefined;

/** One event in words; undefined for bookkeeping. */
export function tell(speaker: Speaker, event: Logged): Line | undefined {
  const tellers = (own: object | undefined) =>
    (own as Record<string, Teller | undefined> | undefined)?.[event.type];
  const telling = (tellers(speaker.game?.tellers) ?? tellers(COMMON_TELLERS))?.(speaker, event);
  return telling && { round: event.round, second: event.second, ...telling };
}

export function tellAll(speaker: Speaker, events: readonly Logged[]): Line[] {
  return events.flatMap((event) => tell(speaker, event) ?? []);
}
