import type { Condition } from '../../engine/core/state.js';
import type { ConditionSheet } from '../../engine/sheets/conditions.js';
import { signed } from '../language.js';
import type { Speaker } from '../speaker.js';

export const nameOfCondition = (speaker: Speaker, name: string): string => speaker.item({ name });

/** What it does and for how long, in a few words each. With `now`, its time is counted from that round. */
export function describeEffects(
  speaker: Speaker,
  condition: ConditionSheet & Partial<Condition>,
  now?: number,
): string[] {
  const { attack, defense, damage, heals, helpless, rounds, lastRound, untilTurnOf } = condition;
  const left = lastRound && now && lastRound - now + 1;
  return [
    helpless && speaker.say(['no puede actuar', 'cannot act']),
    damage && speaker.say(['{damage} de daño por asalto', '{damage} damage a round'], { damage }),
    heals && speaker.say(['cura {heals} por asalto', 'heals {heals} a round'], { heals }),
    attack && speaker.say(['{amount} al ataque', '{amount} to attack'], { amount: signed(attack) }),
    defense && speaker.say(['{amount} a la defensa', '{amount} to defence'], { amount: signed(defense) }),
    rounds && speaker.say(['{rounds} {rounds|asalto|asaltos}', '{rounds} {rounds|round|rounds}'], { rounds }),
    left
      ? speaker.say(['{left|queda|quedan} {left} {left|asalto|asaltos}', '{left} {left|round|rounds} left'], {
          left,
        })
      : lastRound &&
        speaker.say(['hasta el final del asalto {lastRound}', 'until the end of round {lastRound}'], {
          lastRound,
        }),
    untilTurnOf &&
      speaker.say(['hasta el turno de {untilTurnOf}', "until {untilTurnOf}'s turn"], { untilTurnOf }),
  ].flatMap((detail) => detail || []);
}

export function describeCondition(
  speaker: Speaker,
  condition: ConditionSheet & Partial<Condition>,
  now?: number,
): string {
  const name = nameOfCondition(speaker, condition.name);
  const details = describeEffects(speaker, condition, now);
  return details.length > 0 ? `${name} (${details.join(', ')})` : name;
}
