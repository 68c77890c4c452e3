import type { Logged } from '../engine/core/events.js';
import type { Game } from '../engine/core/state.js';
import { COMMON_TELLERS } from './combat/tellers.js';
import type { Tellers, Telling } from './game-text.js';
import { withWays } from './maps/moves.js';
import type { Speaker } from './speaker.js';

export interface Line extends Telling {
  readonly round: number;
  readonly second?: number;
}

/** One event in words; undefined for bookkeeping. */
export function tell(speaker: Speaker, event: Logged): Line | undefined {
  const { game } = speaker;
  const tables: (Partial<Tellers<Game['event']>> | undefined)[] = [
    game?.tellers,
    game?.retellers,
    COMMON_TELLERS,
  ];
  const teller = tables.find((tellers) => tellers && event.type in tellers)?.[event.type];
  const telling = teller?.(speaker, event);
  return telling && { round: event.round, second: event.second, ...telling };
}

export function tellAll(speaker: Speaker, events: readonly Logged[]): Line[] {
  return withWays(events).flatMap((event) => tell(speaker, event) ?? []);
}
