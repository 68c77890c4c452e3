import { who } from '../../../engine/core/state.js';
import { problem } from '../../../schema/problem.js';
import { isWithin } from '../../../space/distance.js';
import { settleConsequences } from '../combat/consequences.js';
import { ONE_DIE } from '../game.js';
import { defineManoeuvre, type Manoeuvre } from './manoeuvre.js';
import type { ManoeuvreWords } from './words.js';

export const mountGrab: Manoeuvre<'mount-grab'> = defineManoeuvre({
  id: 'mount-grab',
  page: { takes: 'turn', modes: ['flying-mount'], arms: { 'flying-mount': 'talons' }, catches: 'seized' },
  defaults: {
    rule: 'P12',
    rush: { length: 'mountGrab', endsAloft: () => true },
    checkHeight: (_state, self, target) => (isWithin(target.altitude, self.altitude) ? null : 'above-mount'),
    checkTarget(_state, _self, { id: target, sheet, status }) {
      if (sheet.aircraft) return problem('aircraft-not-grabbed', { target });
      return status.heldBy ? problem('already-held', { target }) : null;
    },
  },
  /** The turns that follow are in `holds.ts`. */
  onHit(referee, self, { target }) {
    // A mounted victim is pulled from its mount, which stays behind.
    if (who(referee.state, target).status.mounted)
      referee.emit({ type: 'dismounted', by: target, thrown: false, pulled: true });
    referee.emit({ type: 'seized', by: self.id, target });
    settleConsequences(referee);
  },
});

export const MOUNT_GRAB_WORDS: ManoeuvreWords = {
  effect: () => [
    `Apresa al objetivo; cada turno, ${ONE_DIE} + Potencia enfrentada para mantenerlo.`,
    `Holds the target; each turn, an opposed ${ONE_DIE} + Potencia keeps it.`,
  ],
  opening: (speaker, given) =>
    speaker.say(['La montura de {by} intenta apresar a {whom}', "{by}'s mount snatches at {whom}"], given),
};
