import { diceAlone } from '../../../dice/notation.js';
import type { Decision } from '../../../engine/core/decisions.js';
import type { Speaker } from '../../../text/speaker.js';

export function describeDecision(speaker: Speaker, decision: Decision): string | undefined {
  const { by, second, against, weapon } = decision;
  if (decision.kind === 'order' && second !== undefined)
    return speaker.say(
      ['{by}, ¿qué haces en el segundo {second}?', '{by}, what do you do in second {second}?'],
      { by, second },
    );
  if (decision.kind === 'parry')
    return speaker.say(
      [
        '{by}, ¿detienes el golpe de {against}? Te cuesta la acción del segundo {second}.',
        "{by}, do you parry {against}'s blow? It costs your action of second {second}.",
      ],
      decision,
    );
  // Of the two who roll in a parry, the one with a weapon is the attacker.
  if (
    decision.kind === 'roll' &&
    decision.purpose === 'parry' &&
    against !== undefined &&
    weapon !== undefined
  )
    return speaker.say(
      [
        '{by}, tira {dice}: {against} intenta detener tu golpe',
        '{by}, roll {dice}: {against} tries to parry your blow',
      ],
      { by, against, dice: diceAlone(decision.dice) },
    );
  return undefined;
}
