import { groundOf } from '../../../engine/battlefield/ground.js';
import { who } from '../../../engine/core/state.js';
import { problem } from '../../../schema/problem.js';
import { atAltitude, distance, type Place } from '../../../space/distance.js';
import type { PlusCombatant, PlusReferee, PlusState } from '../game.js';
import { drop } from '../movement/falls.js';
import { canFly, isAloft, modeOf } from '../movement/modes.js';
import { straightAway, travel } from '../movement/movement.js';
import { defineManoeuvre, type Manoeuvre } from './manoeuvre.js';
import { dropGuard } from './outcomes.js';
import type { ManoeuvreWords } from './words.js';

const page = { takes: 'attack', modes: ['foot'], catches: 'grabbed', guardOnMiss: -4 } as const;

export const isPushable = (victim: PlusCombatant): boolean =>
  modeOf(victim) === 'foot' && !victim.status.heldBy;

/** Straight away from whoever pushes, until something stops it. */
export function pushEnd(state: PlusState, from: Place, victim: PlusCombatant): Place {
  const length = distance(atAltitude(from, victim.altitude), victim) + state.rules.pushDistance;
  return groundOf(state).straight(victim, straightAway(from, victim, length), 'pushed').end;
}

/** The page gives a push the same effect as a grab; that it also moves its victim is ours. */
function pushAway(referee: PlusReferee, self: PlusCombatant, victim: PlusCombatant): void {
  referee.emit({ type: 'pushed', by: self.id, target: victim.id });
  if (!referee.state.mapped) return;
  travel(referee, victim, pushEnd(referee.state, self, victim), 'grab');
  // B6: over an edge it is a fall, however short.
  if (isAloft(victim) && !canFly(victim)) drop(referee, victim, true);
}

export const grab: Manoeuvre<'grab'> = defineManoeuvre({
  id: 'grab',
  page,
  defaults: {
    rule: 'P8',
    arms: { foot: 'hands' },
    mayPush: true,
    checkTarget: (_state, _self, { id, sheet }) =>
      sheet.aircraft ? problem('aircraft-not-grabbed', { target: id }) : null,
  },
  onHit(referee, self, { target, push }) {
    const victim = who(referee.state, target);
    if (push && isPushable(victim)) pushAway(referee, self, victim);
    referee.emit({ type: 'grabbed', by: self.id, target });
  },
  onMiss: dropGuard(page),
});

export const GRAB_WORDS: ManoeuvreWords = {
  effect: ({ guardOnMiss }) => [
    `El objetivo no ataca en su próximo turno. Si falla, ${guardOnMiss} a su defensa.`,
    `The target cannot attack on its next turn. On a miss, ${guardOnMiss} to its defence.`,
  ],
  opening: (speaker, given) => speaker.say(['{by} forcejea con {whom}', '{by} grapples with {whom}'], given),
  move: (speaker, given) =>
    speaker.say(['{by} retrocede {length} m', '{by} staggers back {length} m'], given),
};
