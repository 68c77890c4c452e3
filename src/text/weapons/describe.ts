/** Ammunition, stun and blasts, in words. */
import { shotsLeft, spareLeft } from '../../engine/combat/ammunition.js';
import { maxStun, stunLeft } from '../../engine/combat/stun.js';
import type { AmmoEvent, AttackEvent, BlastEvent } from '../../engine/core/events.js';
import type { Combatant } from '../../engine/core/state.js';
import { meansOf } from '../../engine/sheets/abilities.js';
import type { Telling } from '../game-text.js';
import type { Speaker } from '../speaker.js';

const withSpare = (shots: string, spare: number | undefined) => (spare ? `${shots}\u00a0+${spare}` : shots);

/** `Pistol 4/6 +12`, and the stun of whoever has lost any or has a figure of its own. A closed sheet has neither. */
export function describeSupplies(speaker: Speaker, combatant: Combatant): string[] {
  const { sheet, stunLost } = combatant;
  const counted = meansOf(sheet).filter(({ ammo }) => ammo !== undefined);
  return [
    ...(stunLost || sheet.stun !== undefined
      ? [`${speaker.term('keys', 'stun')} ${stunLeft(combatant)}/${maxStun(sheet)}`]
      : []),
    ...counted.map((weapon) =>
      withSpare(
        `${speaker.item(weapon)} ${shotsLeft(combatant, weapon)}/${weapon.ammo}`,
        spareLeft(combatant, weapon),
      ),
    ),
  ];
}

export const houseRuleMark = (speaker: Speaker): string =>
  speaker.say([' (regla de la casa)', ' (house rule)']);

/** What follows "and hits" or "and misses". */
export function describeCritical(speaker: Speaker, { critical, fumble }: AttackEvent): string {
  if (critical !== undefined)
    return (
      speaker.say([': crítico, daño × {critical}', ': a critical, damage × {critical}'], { critical }) +
      houseRuleMark(speaker)
    );
  return fumble ? speaker.say([': pifia', ': a fumble']) + houseRuleMark(speaker) : '';
}

const AMMO_CHANGES = {
  shot: ['{by} gasta el último disparo ({weapon}).', '{by} has used the last shot ({weapon}).'],
  reload: ['{by} recarga ({weapon}).', '{by} reloads ({weapon}).'],
  ruling: ['Cambia la munición de {by} ({weapon}).', "{by}'s ammunition changes ({weapon})."],
} as const;

export function tellAmmo(
  speaker: Speaker,
  { by, weapon, cause, shots, spare }: AmmoEvent,
): Telling | undefined {
  const params = { by, weapon: speaker.weapon(by, weapon), shots };
  if (cause === 'shot' && shots !== 0) return undefined;
  const text = speaker.say(AMMO_CHANGES[cause], params);
  // A player's copy lacks an enemy's figures.
  const figures = [
    shots !== undefined &&
      speaker.say(['{shots} {shots|disparo|disparos}', '{shots} {shots|shot|shots}'], params),
    spare !== undefined && speaker.say(['{spare} de reserva', '{spare} spare'], { spare }),
  ];
  const math = figures.filter(Boolean).join(', ') || undefined;
  return { text, math, tone: cause === 'shot' ? 'quiet' : 'plain', rule: 'G7' };
}

/** It says nothing of who is caught, since some may be hidden: each victim's own line follows. */
export function tellBlast(speaker: Speaker, { by, weapon, radius }: BlastEvent, math?: string): Telling {
  const params = { by, weapon: speaker.weapon(by, weapon), radius };
  const text = speaker.say(
    [
      '{by} ataca con una explosión de {radius} m de radio ({weapon}).',
      '{by} attacks with a blast of radius {radius} m ({weapon}).',
    ],
    params,
  );
  return { text, math, tone: 'plain', rule: 'G9' };
}
