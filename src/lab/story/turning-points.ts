import { clamp } from '../../collections/numbers.js';
import { isOfType, type Logged } from '../../engine/core/events.js';

/** A deed with all that came of it, such as an attack with its parry and its damage. */
export interface TurningPoint {
  /** How many events of the log have happened once it is over. */
  readonly event: number;
  readonly round: number;
  /** The team's chance. */
  readonly before: number;
  readonly after: number;
  /** The places in the log of its events. */
  readonly places: readonly number[];
}

const MOST = 3;
/** Anything less could read "99% → 99%". */
const LEAST_SWING = 0.01;
const INITIATIVE = new Set(['initiative', 'order-set']);

/** For each event, the place of the one that opened its deed. Blows of the same second may be told in turns. */
function openings(log: readonly Logged[]): number[] {
  const opened: number[] = [];
  const strikes = new Map<string | undefined, number>();
  const wounds = new Map<string, number>();
  const openingOf = (event: Logged, place: number): number | undefined => {
    const previous = log[place - 1]?.type ?? '';
    if (previous === 'ruling' || (INITIATIVE.has(previous) && INITIATIVE.has(event.type)))
      return opened.at(-1);
    if (previous === 'damage' && event.type === 'condition-set') return opened.at(-1);
    if (isOfType(event, 'blast') || (isOfType(event, 'attack') && !event.blast)) strikes.set(event.by, place);
    if (isOfType(event, 'attack')) return strikes.get(event.by);
    if (isOfType(event, 'damage') && event.cause === 'attack') return strikes.get(event.by);
    if (isOfType(event, 'out')) return wounds.get(event.target);
    if (event.type === 'parry' && 'against' in event) return strikes.get(String(event.against));
  };
  for (const [place, event] of log.entries()) {
    const opening = openingOf(event, place) ?? place;
    if (isOfType(event, 'damage') && event.left === 0) wounds.set(event.target, opening);
    if (isOfType(event, 'out')) wounds.delete(event.target);
    opened.push(opening);
  }
  return opened;
}

/** The deeds that moved a team's chance most, in the order in which they happened. */
export function turningPoints(
  log: readonly Logged[],
  changes: readonly { readonly event: number }[],
  chances: readonly number[],
): TurningPoint[] {
  const opened = openings(log);
  const swings = new Map<number, { before: number; swing: number }>();
  for (const [at, { event }] of changes.entries()) {
    const [previous, chance = 0, opening] = [chances[at - 1], chances[at], opened[event - 1]];
    if (previous === undefined || opening === undefined) continue;
    const { before = previous, swing = 0 } = swings.get(opening) ?? {};
    swings.set(opening, { before, swing: swing + chance - previous });
  }
  return [...swings]
    .filter(([, { swing }]) => Math.abs(swing) >= LEAST_SWING)
    .sort(([, a], [, b]) => Math.abs(b.swing) - Math.abs(a.swing))
    .slice(0, MOST)
    .map(([opening, { before, swing }]) => ({
      event: opened.lastIndexOf(opening) + 1,
      round: Math.max(1, log[opening]?.round ?? 0),
      before,
      after: clamp(before + swing, 0, 1),
      places: opened.flatMap((own, place) => (own === opening ? place : [])),
    }))
    .sort((a, b) => a.event - b.event);
}
