import { rollScore, spendAdjustment } from '../../../engine/combat/adjustments.js';
import { scoreTotal } from '../../../engine/combat/strike.js';
import { settleConsequences } from '../combat/consequences.js';
import { release } from '../combat/holds.js';
import { DIE, ONE_DIE, type PlusCombatant } from '../game.js';
import { fallDice } from '../movement/falls.js';
import { type Footing, isAloft } from '../movement/modes.js';
import { travel } from '../movement/movement.js';
import { defineManoeuvre, type Manoeuvre } from './manoeuvre.js';
import { dealDamage } from './outcomes.js';
import type { ManoeuvreWords } from './words.js';

/** One who can fly and leaves a flying mount stays in the air. */
const endsAloft = ({ sheet }: PlusCombatant, from: Footing) => isAloft(from) && sheet.flySpeed !== undefined;

export const leap: Manoeuvre<'leap'> = defineManoeuvre({
  id: 'leap',
  page: { takes: 'turn', modes: ['ground-mount', 'flying-mount'], bonusDice: '1d12', leavesMount: true },
  defaults: {
    rule: 'P11',
    arms: { 'ground-mount': 'melee', 'flying-mount': 'melee' },
    rush: { length: 'leap', endsAloft },
    fallOnMiss: (rules, self, from) =>
      fallDice(rules, endsAloft(self, from) ? 0 : from.altitude - from.floor),
  },
  setOff(referee, self, { end = self }) {
    referee.emit({ type: 'dismounted', by: self.id, thrown: false });
    // P12: the victim falls from the mount's height; it does not go along with the rider.
    release(referee, self);
    travel(referee, self, end, 'leap');
    settleConsequences(referee);
  },
  onHit: dealDamage,
  /** 1d12 + Saltar, or it takes the fall. */
  onMiss(referee, self, { fall }) {
    const { state } = referee;
    const by = self.id;
    const score = rollScore(referee, self, 'jump', DIE, self.sheet.jump);
    const difficulty = state.rules.jumpDifficulty;
    const success = scoreTotal(score) >= difficulty;
    referee.emit({ type: 'jump', by, score, difficulty, success, fall: success ? undefined : fall });
    spendAdjustment(referee, by, 'jump');
  },
});

export const LEAP_WORDS: ManoeuvreWords = {
  effect: ({ bonusDice }) => [
    `Suma ${bonusDice} al daño y deja la montura. Si falla, ${ONE_DIE} + Saltar o sufre la caída.`,
    `Adds ${bonusDice} to the damage and leaves the mount. On a miss, ${ONE_DIE} + Saltar or it takes the fall.`,
  ],
  opening: (speaker, given) => speaker.say(['{by} se abalanza sobre {whom}', '{by} leaps on {whom}'], given),
  move: (speaker, given) => speaker.say(['{by} salta {length} m', '{by} leaps {length} m'], given),
};
