import type { Body } from '../../engine/ruleset.js';
import { stunLeft } from '../../engine/stun.js';
import type { Place } from '../../space/distance.js';
import type { Carrier, Fighter, Mode } from './game.js';

/** Where someone is, or would be after a move, and whether in the saddle. */
export interface Spot extends Place {
  readonly mounted: boolean;
}

export const spotAt = ({ x, y, altitude }: Place, mounted: boolean): Spot => ({ x, y, altitude, mounted });

export const spotOf = (fighter: Fighter): Spot => spotAt(fighter, fighter.status.mounted);

/** P3, P12. */
function modeWith({ sheet, status }: Fighter, altitude: number, mounted: boolean): Mode {
  if (status.heldBy) return 'foot';
  if (sheet.aircraft) return 'aircraft';
  if (mounted) return altitude > 0 ? 'flying-mount' : 'ground-mount';
  return altitude > 0 ? 'aerial' : 'foot';
}

export const modeAt = (fighter: Fighter, spot: Spot): Mode => modeWith(fighter, spot.altitude, spot.mounted);

export const modeOf = (fighter: Fighter): Mode => modeWith(fighter, fighter.altitude, fighter.status.mounted);

/** Undefined when it cannot fly like that. */
export function flySpeedOf({ sheet }: Fighter, mounted: boolean): number | undefined {
  return (sheet.aircraft ?? (mounted ? sheet.mount : sheet))?.flySpeed;
}

export function groundSpeedOf({ sheet }: Fighter, mounted: boolean): number {
  return sheet.aircraft?.flySpeed ?? (mounted ? (sheet.mount?.groundSpeed ?? 0) : sheet.speed);
}

export function speedOf(fighter: Fighter): number {
  const { altitude } = fighter;
  const { mounted } = fighter.status;
  return (altitude > 0 ? flySpeedOf(fighter, mounted) : undefined) ?? groundSpeedOf(fighter, mounted);
}

export const mountHp = ({ sheet, status }: Fighter): number =>
  Math.max(0, (sheet.mount?.hp ?? 0) - status.mountWounds);

export const aircraftHp = ({ sheet, status }: Fighter): number =>
  Math.max(0, (sheet.aircraft?.hp ?? 0) - status.aircraftWounds);

export interface PlusBody extends Body {
  readonly defense: number;
}

function carried(aim: string, carrier: Carrier | undefined, hp: number): PlusBody | undefined {
  return (
    carrier && {
      aim,
      hp,
      maxHp: carrier.hp,
      protection: carrier.protection,
      defense: carrier.defense,
      stun: undefined,
    }
  );
}

export function ownBody(fighter: Fighter): PlusBody {
  const { sheet, hp } = fighter;
  return {
    aim: undefined,
    hp,
    maxHp: sheet.hp,
    protection: sheet.protection,
    defense: sheet.defense,
    stun: stunLeft(fighter),
  };
}

/** P13: with no aim, a pilot's aircraft, or else the combatant itself. */
export function bodyOf(fighter: Fighter, aim?: string): PlusBody | undefined {
  const { sheet } = fighter;
  if (aim === 'mount') return carried(aim, sheet.mount, mountHp(fighter));
  if (aim === 'aircraft' || (sheet.aircraft && aim === undefined)) {
    return carried('aircraft', sheet.aircraft, aircraftHp(fighter));
  }
  return ownBody(fighter);
}

/** What a strike meets. A mount taken off the sheet meanwhile leaves its rider to meet it. */
export const bodyStruck = (target: Fighter, aim?: string): PlusBody => bodyOf(target, aim) ?? ownBody(target);
