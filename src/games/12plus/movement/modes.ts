import { stunLeft } from '../../../engine/combat/stun.js';
import type { Body } from '../../../engine/core/ruleset.js';
import type { Place } from '../../../space/distance.js';
import type { Way } from '../../../space/space.js';
import type { Carrier, Mode, PlusCombatant } from '../game.js';

/** A place, with the height of the ground under it. */
export interface Footing extends Place {
  readonly floor: number;
}

/** B6: on top of a raised area it is not in the air. */
export const isAloft = ({ altitude, floor }: Footing): boolean => altitude > floor;

/** Where someone is, or would be after a move along that way, and whether in the saddle. */
export interface Spot extends Footing {
  readonly mounted: boolean;
  readonly way?: Way;
}

export const spotAt = ({ x, y, altitude }: Place, floor: number, mounted: boolean, way?: Way): Spot => ({
  x,
  y,
  altitude,
  floor,
  mounted,
  way,
});

export const spotOf = (combatant: PlusCombatant): Spot =>
  spotAt(combatant, combatant.floor, combatant.status.mounted);

/** P3: the mode follows from what it rides and whether it is in the air. P12: whoever is held is on foot. */
function modeWith({ sheet, status }: PlusCombatant, aloft: boolean, mounted: boolean): Mode {
  if (status.heldBy) return 'foot';
  if (sheet.aircraft) return 'aircraft';
  if (mounted) return aloft ? 'flying-mount' : 'ground-mount';
  return aloft ? 'aerial' : 'foot';
}

export const modeAt = (combatant: PlusCombatant, spot: Spot): Mode =>
  modeWith(combatant, isAloft(spot), spot.mounted);

export const modeOf = (combatant: PlusCombatant): Mode =>
  modeWith(combatant, isAloft(combatant), combatant.status.mounted);

/** Undefined when it cannot fly like that. */
export function flySpeedOf({ sheet }: Pick<PlusCombatant, 'sheet'>, mounted: boolean): number | undefined {
  return (sheet.aircraft ?? (mounted ? sheet.mount : sheet))?.flySpeed;
}

export const canFly = (combatant: PlusCombatant): boolean =>
  flySpeedOf(combatant, combatant.status.mounted) !== undefined;

export function groundSpeedOf({ sheet }: Pick<PlusCombatant, 'sheet'>, mounted: boolean): number {
  return sheet.aircraft?.flySpeed ?? (mounted ? (sheet.mount?.groundSpeed ?? 0) : sheet.speed);
}

export const speedWhen = (
  combatant: Pick<PlusCombatant, 'sheet'>,
  aloft: boolean,
  mounted: boolean,
): number => (aloft ? flySpeedOf(combatant, mounted) : undefined) ?? groundSpeedOf(combatant, mounted);

export const speedOf = (combatant: PlusCombatant): number =>
  speedWhen(combatant, isAloft(combatant), combatant.status.mounted);

export const mountHp = ({ sheet, status }: PlusCombatant): number =>
  Math.max(0, (sheet.mount?.hp ?? 0) - status.mountWounds);

export const aircraftHp = ({ sheet, status }: PlusCombatant): number =>
  Math.max(0, (sheet.aircraft?.hp ?? 0) - status.aircraftWounds);

export interface PlusBody extends Body {
  readonly defense: number;
}

function carried(aim: string, carrier: Carrier | undefined, hp: number): PlusBody | undefined {
  return carrier && { aim, hp, maxHp: carrier.hp, protection: carrier.protection, defense: carrier.defense };
}

function ownBody(combatant: PlusCombatant): PlusBody {
  const { sheet, hp } = combatant;
  return {
    hp,
    maxHp: sheet.hp,
    protection: sheet.protection,
    defense: sheet.defense,
    stun: combatant.status.rider === null ? stunLeft(combatant) : undefined,
  };
}

/** P13: with no aim, a pilot's aircraft, or else the combatant itself. */
export function bodyOf(combatant: PlusCombatant, aim?: string): PlusBody | undefined {
  const { sheet } = combatant;
  if (aim === 'mount' && combatant.status.rider !== null) return undefined;
  if (aim === 'mount') return carried(aim, sheet.mount, mountHp(combatant));
  if (aim === 'aircraft' || (sheet.aircraft && aim === undefined)) {
    return carried('aircraft', sheet.aircraft, aircraftHp(combatant));
  }
  return ownBody(combatant);
}

/** What a strike meets. A mount taken off the sheet meanwhile leaves its rider to meet it. */
export const bodyStruck = (target: PlusCombatant, aim?: string): PlusBody =>
  bodyOf(target, aim) ?? ownBody(target);
