export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The units read the same in both languages. */
export function describeTimeLeft(seconds: number): string {
  const whole = (unit: number, within = Number.POSITIVE_INFINITY) => Math.floor((seconds % within) / unit);
  if (seconds >= DAY) return `${whole(DAY)} d ${whole(HOUR, DAY)} h`;
  if (seconds >= HOUR) return `${whole(HOUR)} h ${whole(MINUTE, HOUR)} min`;
  return `${whole(MINUTE)}:${String(whole(1, MINUTE)).padStart(2, '0')}`;
}

/** In the last fifth, or the last ten seconds of a short limit, but never in its first half. */
export const isNearlyUp = (left: number, limit: number): boolean =>
  left <= Math.min(limit / 2, Math.max(10, limit / 5));
