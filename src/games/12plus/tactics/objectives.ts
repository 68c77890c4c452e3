import { groundOf } from '../../../engine/battlefield/ground.js';
import { nearestEnemy } from '../../../engine/combat/targets.js';
import { amended, type Destination, PASS } from '../../../engine/core/orders.js';
import { type Combatant, who } from '../../../engine/core/state.js';
import {
  fugitiveFrom,
  type ObjectiveMove,
  objectiveMoveFor,
  stepsOn,
} from '../../../engine/tactics/motives.js';
import { isProblem } from '../../../schema/problem.js';
import { distance, isWithin, type Place } from '../../../space/distance.js';
import { isManoeuvre, type PlusOrder } from '../fields.js';
import type { PlusCombatant, PlusState } from '../game.js';
import { manoeuvreOf } from '../manoeuvres/index.js';
import { ahead, FULL_GALLOP, gallopingMove, headingOf } from '../movement/gallop.js';
import { isAloft, modeOf, speedOf } from '../movement/modes.js';
import { firstLegal, guarding } from './legal-orders.js';
import { repertoireOf } from './repertoire.js';
import { worthFor } from './situation.js';

/** In turns. */
const SOON = 3;

const paceIn = ({ rules }: PlusState, one: PlusCombatant) =>
  (one.status.gallop ? FULL_GALLOP : rules.runLength) * speedOf(one);

/**
 * The ways to cover ground at a gallop, given where a move of some length would end: riding on, or else setting off
 * where that gets there sooner than running.
 */
function gallops(state: PlusState, self: PlusCombatant, endsOf: (length: number) => Place[]): PlusOrder[] {
  if (modeOf(self) !== 'ground-mount') return [];
  const { gallopTurns, gallopLine, runLength } = state.rules;
  const speed = speedOf(self);
  const straight = (length: number) =>
    endsOf(length).map((end) => groundOf(state).way(self, end, 'walk')?.via[0] ?? end);
  if (self.status.gallop)
    return straight(FULL_GALLOP * speed)
      .filter((end) => !isProblem(gallopingMove(state, self, { to: [end.x, end.y] })))
      .map(({ x, y }) => ({ do: 'move', to: [x, y] }));
  const run = runLength * (gallopTurns + 1) * speed;
  const lead = (gallopLine.gathering * gallopTurns + FULL_GALLOP) * speed;
  return straight(lead)
    .filter((end) => distance(self, end) > run)
    .map(({ x, y }) => ({ do: 'gallop', to: [x, y] }));
}

/** The best first; the rules then say which of them it may give. */
function ordersFor(
  state: PlusState,
  self: PlusCombatant,
  objectiveMove: ObjectiveMove,
  fighting: PlusOrder,
): PlusOrder[] {
  const target = fighting.target ?? nearestEnemy(state, self)?.id ?? '';
  const { guard } = repertoireOf(state, self);
  const onGuard = guard ? [guarding(guard)] : [];
  if (objectiveMove.kind === 'stay') {
    const uses = fighting.do === 'use' && !fighting.moveBefore ? [{ ...fighting, moveAfter: undefined }] : [];
    return [...uses, { do: 'attack', target }, ...onGuard, PASS];
  }
  if (!state.mapped) return onGuard;
  const ways = (times: number): Pick<Destination, 'to' | 'altitude'>[] =>
    stepsOn(state, objectiveMove, self, times * speedOf(self), isAloft(self) ? 'fly' : 'walk').map(
      ({ x, y, altitude }) => ({
        to: [x, y],
        ...(isAloft(self) && { altitude }),
      }),
    );
  const moves = ways(1).map((way): PlusOrder => ({ do: 'move', ...way }));
  if (objectiveMove.kind === 'go' && isWithin(distance(self, objectiveMove.goal), speedOf(self)))
    return [...ways(1).map((moveAfter): PlusOrder => ({ do: 'attack', target, moveAfter })), ...moves];
  const riding = gallops(state, self, (length) => stepsOn(state, objectiveMove, self, length, 'walk'));
  return [
    ...riding,
    ...ways(state.rules.runLength).map((way): PlusOrder => ({ do: 'run', ...way })),
    ...moves,
  ];
}

/** After a fugitive it never backs off or guards: it strikes and follows, or else makes all the speed that it can. */
function chasing(
  state: PlusState,
  self: PlusCombatant,
  quarry: PlusCombatant,
  fighting: PlusOrder,
): PlusOrder[] {
  const toward = quarry.id;
  const isGalloping = ({ status }: PlusCombatant) => status.gallop || status.windup?.order.do === 'gallop';
  // It sets off for where a galloper will be, not where it is.
  const riding: PlusOrder[] = gallops(state, self, (length) => {
    const way = groundOf(state).toward(self, quarry, 'walk', length, state.rules.reach);
    const heading = way && isGalloping(quarry) && way.via.length === 0 && headingOf(self, way.end);
    if (heading && !self.status.gallop)
      return [groundOf(state).straight(self, ahead(self, heading, length), 'walk').end];
    return way ? [way.end] : [];
  });
  // A blow from a halt costs it the gallop, so it rides on while it is soon to catch up.
  const line = FULL_GALLOP * speedOf(self);
  const keepsUp =
    self.status.gallop && distance(self, quarry) <= line + SOON * (line - paceIn(state, quarry));
  const first: PlusOrder[] = [{ do: 'gallop-attack', target: toward }, ...(keepsUp ? riding : [])];
  if (fighting.do === 'gallop-attack') return [fighting];
  const isTooSlow = isManoeuvre(fighting) && manoeuvreOf(fighting.do).takes === 'two-turns';
  if (isTooSlow || (fighting.target === undefined && !fighting.at && fighting.do !== 'reload'))
    return [...first, ...riding, { do: 'run', toward }];
  return [
    ...first,
    amended(fighting, { moveAfter: { toward } }),
    amended(fighting, { moveAfter: undefined }),
  ];
}

/** G11: what `smart` does instead of the order that would best win the fight. */
export function forObjectives(state: PlusState, self: PlusCombatant, fighting: PlusOrder): PlusOrder {
  const paceOf = ({ id }: Combatant) => paceIn(state, who(state, id));
  const prospects = { ...worthFor(state, self).prospects, paceOf };
  const objectiveMove = objectiveMoveFor(state, self, prospects);
  if (objectiveMove)
    return firstLegal(state, self, ordersFor(state, self, objectiveMove, fighting)) ?? fighting;
  const quarry = state.mapped && fugitiveFrom(state, self, prospects);
  return (quarry && firstLegal(state, self, chasing(state, self, quarry, fighting))) || fighting;
}
