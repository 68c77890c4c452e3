import { areEnemies } from '../../engine/combat/targets.js';
import { type Combatant, present, type State } from '../../engine/core/state.js';
import { distance, isWithin } from '../../space/distance.js';
import type { Speaker } from '../speaker.js';
import { describeBearing } from './moves.js';

/** Where someone stands, by the nearest enemy that is in this state, or else the nearest friend. */
export function describeWhereabouts(speaker: Speaker, state: State, self: Combatant): string | undefined {
  const others = present(state).filter((other) => other !== self && !other.out);
  const enemies = others.filter((other) => areEnemies(self, other));
  const [nearest] = (enemies.length > 0 ? enemies : others).sort(
    (a, b) => distance(self, a) - distance(self, b),
  );
  if (!nearest) return undefined;
  const target = nearest.id;
  if (isWithin(distance(self, nearest), state.rules.reach))
    return speaker.say(['junto a {target}', 'beside {target}'], { target });
  const bearing = describeBearing(speaker, nearest, self);
  if (bearing === '')
    return speaker.say(
      self.altitude > nearest.altitude
        ? ['sobre {target}', 'above {target}']
        : ['bajo {target}', 'below {target}'],
      { target },
    );
  const length = speaker.number(Math.hypot(self.x - nearest.x, self.y - nearest.y), 1);
  return speaker.say(['{length} m {bearing} de {target}', '{length} m {bearing} of {target}'], {
    length,
    bearing,
    target,
  });
}
