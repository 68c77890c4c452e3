import { groundOf } from '../../../engine/battlefield/ground.js';
import { distance, isWithin } from '../../../space/distance.js';
import { groundSpeedOf } from '../movement/modes.js';
import { straightAway } from '../movement/movement.js';
import { defineManoeuvre, type Manoeuvre } from './manoeuvre.js';
import { dealDamage, dropGuard } from './outcomes.js';
import type { ManoeuvreWords } from './words.js';

const page = { takes: 'two-turns', modes: ['ground-mount'], multiplier: 2, guardOnMiss: -6 } as const;

export const trample: Manoeuvre<'trample'> = defineManoeuvre({
  id: 'trample',
  page,
  defaults: {
    rule: 'P7',
    arms: { 'ground-mount': 'doubled' },
    rush: { length: 'trample' },
    /** The page has it back up; that it goes to its ground speed from the target is ours. */
    windUpTo(state, self, target) {
      const room = groundSpeedOf(self, true);
      if (!state.mapped || isWithin(room, distance(self, target))) return self;
      const across = Math.sqrt(room ** 2 - (target.altitude - self.altitude) ** 2);
      return groundOf(state).straight(self, straightAway(target, self, across), 'walk').end;
    },
  },
  onHit: dealDamage,
  onMiss: dropGuard(page),
});

export const TRAMPLE_WORDS: ManoeuvreWords = {
  effect: ({ multiplier, guardOnMiss }) => [
    `Retrocede y arremete. Daño × ${multiplier}. Si falla, ${guardOnMiss} a su defensa.`,
    `Backs up, then runs the target down. Damage × ${multiplier}. On a miss, ${guardOnMiss} to its defence.`,
  ],
  windUp: (speaker, given) =>
    speaker.say(
      ['{by} retrocede {length} m para tomar carrera', '{by} backs up {length} m for a run-up'],
      given,
    ),
  move: (speaker, given) => speaker.say(['{by} arremete {length} m', '{by} thunders {length} m'], given),
  opening: (speaker, given) =>
    speaker.say(['{by} intenta atropellar a {whom}', '{by} tries to trample {whom}'], given),
};
