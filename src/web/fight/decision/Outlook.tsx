import type { ReactNode } from 'react';
import { type Combatant, isDown, type Option } from '../../../engine/index.js';
import { describeHealing, type Speaker } from '../../../text/index.js';

interface Props {
  readonly speaker: Speaker;
  readonly option: Option;
  readonly target: Combatant;
  /** How far away it is. */
  readonly children: ReactNode;
}

/** An option's figures on one line: the chance to hit and the mean damage, or the mean healing. */
export function Outlook({ speaker, option: { order, odds, healing }, target, children }: Props) {
  const mean = { mean: speaker.number(odds?.meanDamage ?? 0, 1) };
  // An ability that only sets a condition has no damage to tell.
  const tellsDamage = odds && (order.ability === undefined || odds.meanDamageOnHit > 0);
  return (
    <small className="odds">
      {children}
      {odds && (
        <b title={odds.exact.hit}>
          {speaker.say(['{hit} acierta', '{hit} to hit'], { hit: speaker.chance(odds.hit) })}
        </b>
      )}
      {tellsDamage &&
        speaker.say(
          odds.stuns ? ['{mean} aturde', '{mean} mean stun'] : ['{mean} daño medio', '{mean} mean damage'],
          mean,
        )}
      {healing ? (
        <>
          <b>{describeHealing(speaker, healing)}</b>
          {isDown(target.out) && speaker.say(['está fuera de combate', 'is down'])}
        </>
      ) : null}
    </small>
  );
}
