/** Using an ability, in words. */
import type { AmmoEvent, UsedEvent } from '../../engine/core/events.js';
import type { Telling } from '../game-text.js';
import { describeTarget } from '../orders/describe.js';
import type { Speaker } from '../speaker.js';

/** "Ximena uses Potion on Bruno", with no stop. A blast says nothing of whom it catches, since some may be hidden. */
export function describeUse(
  speaker: Speaker,
  event: Pick<UsedEvent, 'by' | 'ability' | 'target' | 'aim' | 'radius'>,
): string {
  const { by, target, aim, radius } = event;
  const opening = speaker.say(['{by} usa {name}', '{by} uses {name}'], {
    by,
    name: speaker.weapon(by, event.ability),
  });
  if (radius !== undefined)
    return (
      opening + speaker.say([', en un radio de {radius} m', ', over a radius of {radius} m'], { radius })
    );
  if (target === by && !aim) return opening;
  return opening + speaker.say([' sobre {whom}', ' on {whom}'], { whom: describeTarget(speaker, event) });
}

export function tellUsesLeft(speaker: Speaker, { by, weapon, shots, cause }: AmmoEvent): Telling {
  const text = speaker.say(
    shots > 0
      ? [
          'A {by} le {shots|queda|quedan} {shots} {shots|uso|usos} de {name}.',
          '{by} has {shots} {shots|use|uses} of {name} left.',
        ]
      : ['A {by} no le quedan usos de {name}.', '{by} has no use of {name} left.'],
    { by, shots, name: speaker.weapon(by, weapon) },
  );
  return { text, tone: cause === 'shot' ? 'quiet' : 'plain', rule: 'A1' };
}
