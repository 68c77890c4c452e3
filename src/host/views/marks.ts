/** A mark says what some readers have been told, in prints. Made from their own view, nothing unseen can move it. */

import type { Logged } from '../../engine/core/events.js';
import type { Fight } from '../../engine/history/fight.js';

export function printOf(value: unknown): string {
  const text = JSON.stringify(value);
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) >>> 0;
  return hash.toString(36);
}

export interface Told {
  /** Each starts with its round. */
  readonly events: readonly string[];
  /** The roster's lines, and the question. */
  readonly ending: readonly string[];
}

export const eventPrint = (event: Logged): string => `${event.round}:${printOf(event)}`;

export const writeMark = ({ events, ending }: Told): string => `${events.join(' ')}|${ending.join(' ')}`;

export function readMark(mark: string): Told {
  const [events = [], ending = []] = mark.split('|').map((part) => part.split(' ').filter(Boolean));
  return { events, ending };
}

/** The first two releases marked the journal's entries: saves kept their number, and browsers a print of each. */
export function entriesMarked({ journal }: Fight, mark: string | number): number | undefined {
  if (typeof mark === 'number') return Math.min(mark, journal.position);
  if (mark.includes('|')) return undefined;
  const prints = mark.split(' ').slice(0, journal.position);
  const firstNew = prints.findIndex((print, at) => print !== printOf(journal.entries[at]?.events));
  return firstNew < 0 ? prints.length : firstNew;
}
