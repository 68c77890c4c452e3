import type { Order } from '../../../engine/orders.js';
import { isProblem } from '../../../engine/problem.js';
import { approachLevel, distance, isWithin, type Place, type Point } from '../../../engine/space.js';
import { aimAt } from '../aim.js';
import { armsFor } from '../arms.js';
import { ahead, canTurn, FULL_GALLOP, headingOf, lineThrough, RUN_UP } from '../gallop.js';
import type { Fighter } from '../game.js';
import { type Manoeuvre, manoeuvreOf } from '../manoeuvres.js';
import { groundSpeedOf, speedAt, spotOf } from '../modes.js';
import { planOf } from '../plan.js';
import type { Outlook } from './outlook.js';

export type Consider = (order: Order, score: number) => void;

const GALLOP_ATTACK = manoeuvreOf('gallop-attack') as Manoeuvre;
/** The turns from one pass to the next: on a map a rider must wheel round twice. */
const TURNS_PER_PASS = { mapped: 3, loneTarget: 2 };
/** How many lines ahead it looks for the next pass. */
const LOOKAHEAD = 2;

interface Pass {
  readonly target: Fighter;
  readonly weapon: string;
  readonly gain: number;
}

/** What a galloping attack on each enemy would be worth, best first, wherever they are. */
function passes(outlook: Outlook): Pass[] {
  const { state, self } = outlook;
  // The last target is only barred for one turn, so it still counts for the passes to come.
  const rider = { ...self, status: { ...self.status, gallop: null, grabbed: false } };
  const reachable = outlook.enemies.filter(({ altitude }) => isWithin(altitude, state.rules.reach));
  const found = reachable.flatMap((target) =>
    armsFor(self, 'melee').flatMap(({ id: weapon }) => {
      const aim = aimAt(
        state,
        rider,
        spotOf(self),
        GALLOP_ATTACK,
        { do: 'gallop-attack', target: target.id, weapon },
        true,
      );
      if (isProblem(aim)) return [];
      const { hit, onHit } = outlook.weigh(aim.strike);
      return [{ target, weapon, gain: hit * onHit }];
    }),
  );
  return found.filter(({ gain }) => gain > 0).sort((a, b) => b.gain - a.gain);
}

function turnsPerPass({ state, enemies }: Outlook): number {
  if (state.mapped) return TURNS_PER_PASS.mapped;
  return enemies.length > 1 ? 1 : TURNS_PER_PASS.loneTarget;
}

/** The lines worth trying from a place: straight on or a quarter turn either way, at each whole length. */
function linesFrom(place: Place, [dx, dy]: Point, speed: number): [end: Place, heading: Point][] {
  const headings: Point[] = [
    [-dy, dx],
    [dy, -dx],
    [dx, dy],
  ];
  return headings.flatMap((heading) =>
    [1, 2, 3, FULL_GALLOP].map((times): [Place, Point] => [ahead(place, heading, times * speed), heading]),
  );
}

/** How many more lines until the next pass, if the quarry gives chase; being caught on the way counts too. */
function delayToPass(
  outlook: Outlook,
  quarry: Fighter,
  at: Place,
  end: Place,
  heading: Point,
  depth: number,
): number {
  const speed = groundSpeedOf(outlook.self, true);
  const { reach } = outlook.state.rules;
  const chaser = approachLevel(at, end, speedAt(quarry, spotOf(quarry)), reach);
  const gap = distance(end, chaser);
  const caught = isWithin(gap, reach) ? 1 : 0;
  if (gap <= FULL_GALLOP * speed && canTurn(heading, headingOf(end, chaser))) return caught;
  if (depth === 0) return caught + 1 + gap / (FULL_GALLOP * speed) / 4;
  let least = Number.POSITIVE_INFINITY;
  for (const [next, turned] of linesFrom(end, heading, speed)) {
    least = Math.min(least, delayToPass(outlook, quarry, chaser, next, turned, depth - 1));
    if (least === 0) break;
  }
  return caught + 1 + least;
}

/** Starting a gallop pays when the passes, spread over the turns they take, beat standing and trading blows. */
export function considerGallop(outlook: Outlook, consider: Consider): void {
  const { state, self } = outlook;
  const [best] = passes(outlook);
  if (!best) return;
  const speed = groundSpeedOf(self, true);
  const run = RUN_UP * speed * state.rules.gallopTurns;
  const turns = turnsPerPass(outlook);
  const turnsLeft = turns / best.gain / outlook.worth.friends;
  const rate = (best.gain / turns) * (turnsLeft / (turnsLeft + state.rules.gallopTurns));
  if (!state.mapped) return consider({ do: 'gallop' }, rate - outlook.exposure(self));
  const { target } = best;
  const gap = distance(self, target);
  const [dx, dy] = headingOf(self, target) ?? [1, 0];
  // From afar it runs at the target and stops short; from close by it breaks away sideways.
  const room =
    gap - state.rules.gallopTurns * speedAt(target, spotOf(target)) - state.rules.reach - speed / 2;
  const goal = room > 0 ? ahead(self, [dx, dy], Math.min(run, room)) : ahead(self, [-dy, dx], run);
  const firstStop = approachLevel(self, goal, RUN_UP * speed, 0);
  consider({ do: 'gallop', to: [goal.x, goal.y] }, rate - outlook.exposure(firstStop));
}

/** At a gallop: strike someone on a line, or wheel round for the next pass. */
export function considerLines(outlook: Outlook, consider: Consider): void {
  const { state, self } = outlook;
  const found = passes(outlook);
  const [best] = found;
  if (!best) return;
  const speed = groundSpeedOf(self, true);
  const rate = best.gain / turnsPerPass(outlook);
  const weighLine = (order: Order, end: Place, gain: number) => {
    if (isProblem(planOf(state, self, order))) return;
    const heading = headingOf(self, end);
    const delay = heading ? delayToPass(outlook, best.target, best.target, end, heading, LOOKAHEAD - 1) : 0;
    consider(order, gain + rate * (1.3 - 0.2 * delay) - outlook.exposure(end));
  };
  for (const { target, weapon, gain } of found) {
    const order = { do: 'gallop-attack', target: target.id, weapon };
    const shortest = state.mapped ? lineThrough(self, target) : self;
    weighLine(order, shortest, gain);
    const heading = headingOf(self, shortest);
    const far = heading && ahead(self, heading, FULL_GALLOP * speed);
    if (far) weighLine({ ...order, to: [far.x, far.y] }, far, gain);
  }
  if (!state.mapped) return weighLine({ do: 'move' }, self, 0);
  const heading = self.status.gallop?.heading ?? headingOf(self, best.target) ?? [1, 0];
  const ends = [lineThrough(self, best.target), ...linesFrom(self, heading, speed).map(([end]) => end)];
  for (const end of ends) weighLine({ do: 'move', to: [end.x, end.y] }, end, 0);
}
