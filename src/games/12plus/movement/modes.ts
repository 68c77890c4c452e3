import { stunLeft } from '../../../engine/combat/stun.js';
import type { Body } from '../../../engine/core/ruleset.js';
import type { Place } from '../../../space/distance.js';
import type { Way } from '../../../space/space.js';
import type { Carrier, Fighter, Mode } from '../game.js';

/** A place, with the height of the ground under it. */
export interface Standing extends Place {
  readonly floor: number;
}

/** B6: on top of a raised area it is not in the air. */
export const isAloft = ({ altitude, floor }: Standing): boolean => altitude > floor;

/** Where someone is, or would be after a move along that way, and whether in the saddle. */
export interface Spot extends Standing {
  readonly mounted: boolean;
  readonly way: Way | undefined;
}

export const spotAt = ({ x, y, altitude }: Place, floor: number, mounted: boolean, way?: Way): Spot => ({
  x,
  y,
  altitude,
  floor,
  mounted,
  way,
});

export const spotOf = (fighter: Fighter): Spot => spotAt(fighter, fighter.floor, fighter.status.mounted);

/** P3, P12. */
function modeWith({ sheet, status }: Fighter, aloft: boolean, mounted: boolean): Mode {
  if (status.heldBy) return 'foot';
  if (sheet.aircraft) return 'aircraft';
  if (mounted) return aloft ? 'flying-mount' : 'ground-mount';
  return aloft ? 'aerial' : 'foot';
}

export const modeAt = (fighter: Fighter, spot: Spot): Mode => modeWith(fighter, isAloft(spot), spot.mounted);

export const modeOf = (fighter: Fighter): Mode => modeWith(fighter, isAloft(fighter), fighter.status.mounted);

/** Undefined when it cannot fly like that. */
export function flySpeedOf({ sheet }: Pick<Fighter, 'sheet'>, mounted: boolean): number | undefined {
  return (sheet.aircraft ?? (mounted ? sheet.mount : sheet))?.flySpeed;
}

export const canFly = (fighter: Fighter): boolean =>
  flySpeedOf(fighter, fighter.status.mounted) !== undefined;

export function groundSpeedOf({ sheet }: Pick<Fighter, 'sheet'>, mounted: boolean): number {
  return sheet.aircraft?.flySpeed ?? (mounted ? (sheet.mount?.groundSpeed ?? 0) : sheet.speed);
}

export const speedWhen = (fighter: Pick<Fighter, 'sheet'>, aloft: boolean, mounted: boolean): number =>
  (aloft ? flySpeedOf(fighter, mounted) : undefined) ?? groundSpeedOf(fighter, mounted);

export const speedOf = (fighter: Fighter): number =>
  speedWhen(fighter, isAloft(fighter), fighter.status.mounted);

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
    stun: fighter.status.rider === null ? stunLeft(fighter) : undefined,
  };
}

/** P13: with no aim, a pilot's aircraft, or else the combatant itself. */
export function bodyOf(fighter: Fighter, aim?: string): PlusBody | undefined {
  const { sheet } = fighter;
  if (aim === 'mount' && fighter.status.rider !== null) return undefined;
  if (aim === 'mount') return carried(aim, sheet.mount, mountHp(fighter));
  if (aim === 'aircraft' || (sheet.aircraft && aim === undefined)) {
    return carried('aircraft', sheet.aircraft, aircraftHp(fighter));
  }
  return ownBody(fighter);
}

/** What a strike meets. A mount taken off the sheet meanwhile leaves its rider to meet it. */
export const bodyStruck = (target: Fighter, aim?: string): PlusBody => bodyOf(target, aim) ?? ownBody(target);
