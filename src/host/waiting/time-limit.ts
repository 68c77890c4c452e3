/** How long a seated player has for each decision, and how much of that is left. */

import type { Fight } from '../../engine/history/fight.js';
import { whole } from '../../schema/fields.js';
import type { Countdown } from '../protocol.js';
import type { TableSettings } from '../storage/store.js';

/** In seconds, up to 30 days. */
export const TIME_LIMIT = whole(5, 30 * 24 * 3600);

/** The time of the one decision that is awaited. */
interface Wait extends Omit<Countdown, 'seconds'> {
  readonly question: string;
}

export interface Timing {
  readonly seconds: number;
  readonly wait?: Wait;
  /** The round in which each first ran out of time, since anyone last did anything. */
  readonly missed?: Readonly<Record<string, number>>;
}

/**
 * Names the awaited decision, if it is a seated player's. Unlike the decision's id, the name outlasts undoing a ruling
 * and correcting a roll. Someone with no seat has no way to answer but the game master, so has no limit.
 */
function timedQuestion(fight: Fight, seated: readonly string[]): string | undefined {
  const { decision, isAutomatic, history, state } = fight;
  if (!decision || isAutomatic || decision.kind === 'ruling' || !seated.includes(decision.by))
    return undefined;
  const answers = history.filter(({ command }) => command && 'order' in command).length;
  return [answers, state.round, decision.by, decision.kind, decision.second, decision.purpose].join();
}

/** The same settings, unless the clock has to start, stop or go on. */
export function retimed(settings: TableSettings, fight: Fight, seated: readonly string[]): TableSettings {
  const { timing, pause } = settings;
  if (!timing) return settings;
  const question = timedQuestion(fight, seated);
  const same = timing.wait?.question === question ? timing.wait : undefined;
  if (same ? (same.dueAt === undefined) === (pause !== null) : !question && !timing.wait) return settings;
  const now = Date.now();
  const leftMs = Math.max(0, same?.leftMs ?? (same?.dueAt ?? now + timing.seconds * 1000) - now);
  const wait = question ? { question, ...(pause ? { leftMs } : { dueAt: now + leftMs }) } : undefined;
  return { ...settings, timing: { ...timing, wait } };
}

/** Someone is at the table. */
export const attended = (settings: TableSettings): TableSettings =>
  settings.timing?.missed ? { ...settings, timing: { ...settings.timing, missed: undefined } } : settings;

/** When the awaited player's time ends, if it is running. */
export const dueAtOf = ({ pause, timing }: TableSettings): number | undefined =>
  pause ? undefined : timing?.wait?.dueAt;

export const countdownOf = ({ timing }: TableSettings): Countdown | undefined =>
  timing?.wait && { seconds: timing.seconds, dueAt: timing.wait.dueAt, leftMs: timing.wait.leftMs };
