import { who } from '../../../engine/core/state.js';
import { atAltitude, isWithin, type Place } from '../../../space/distance.js';
import type { PlusCombatant, PlusState } from '../game.js';
import { speedOf } from '../movement/modes.js';
import { travel } from '../movement/movement.js';
import { defineManoeuvre, type Manoeuvre } from './manoeuvre.js';
import { dealDamage, dropGuard } from './outcomes.js';
import type { ManoeuvreWords } from './words.js';

const page = {
  takes: 'two-turns',
  modes: ['aerial', 'flying-mount', 'aircraft'],
  arms: { aircraft: 'built-in' },
  multiplier: 2,
  guardOnMiss: -6,
} as const;

/** The page has it fly high; how high is ours. */
function topOfClimb({ rules }: PlusState, self: PlusCombatant, target: PlusCombatant): Place {
  const wanted = Math.min(target.altitude + rules.diveHeight, self.altitude + speedOf(self));
  return atAltitude(self, Math.max(self.altitude, wanted));
}

/** An aircraft does not close in: it comes back down to where it began, but not below its target. */
function endOfBurst(self: PlusCombatant, target: PlusCombatant): Place | undefined {
  const began = self.status.windup?.origin ?? self;
  const altitude = Math.max(began.altitude, target.altitude, self.floor);
  return altitude < self.altitude ? atAltitude(self, altitude) : undefined;
}

export const dive: Manoeuvre<'dive'> = defineManoeuvre({
  id: 'dive',
  page,
  defaults: {
    rule: 'P7',
    arms: { aerial: 'own', 'flying-mount': 'doubled' },
    rush: { length: 'dive', endsAloft: () => true },
    windUpTo: topOfClimb,
    checkHeight: (state, self, target) =>
      isWithin(topOfClimb(state, self, target).altitude, target.altitude) ? 'not-below' : null,
  },
  setOff(referee, self, { strike, end = endOfBurst(self, who(referee.state, strike.target)) }) {
    if (end) travel(referee, self, end, 'dive');
  },
  onHit: dealDamage,
  onMiss: dropGuard(page),
});

export const DIVE_WORDS: ManoeuvreWords = {
  effect: ({ multiplier, guardOnMiss }) => [
    `Sube y se lanza; una aeronave dispara una ráfaga. Daño × ${multiplier}. Si falla, ${guardOnMiss} a su defensa.`,
    `Climbs, then dives; an aircraft fires a burst. Damage × ${multiplier}. On a miss, ${guardOnMiss} to its defence.`,
  ],
  windUp: (speaker, given) => speaker.say(['{by} sube {length} m', '{by} climbs {length} m'], given),
  move: (speaker, given) =>
    speaker.say(['{by} se lanza {length} m en picada', '{by} swoops {length} m'], given),
  opening: (speaker, given) => speaker.say(['{by} ataca en picada a {whom}', '{by} dives at {whom}'], given),
};
