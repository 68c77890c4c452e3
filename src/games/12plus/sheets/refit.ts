import { hitPointsKept } from '../../../engine/rulings/edits.js';
import type { Carrier, PlusCombatant, PlusReferee } from '../game.js';
import { mountHp } from '../movement/modes.js';
import type { WrittenPlusSheet } from './sheet.js';

/** Another kind of mount or aircraft comes fresh; the same one keeps its hit points as a person does. */
function woundsAfter(
  old: Carrier | undefined,
  wounds: number,
  now: Carrier | undefined,
  given?: number,
): number {
  if (!now) return 0;
  if (!old || old.id !== now.id || given !== undefined) return now.wounds;
  return now.hp - hitPointsKept(Math.max(0, old.hp - wounds), old.hp, now.hp);
}

export function afterEdit(
  referee: PlusReferee,
  combatant: PlusCombatant,
  before: PlusCombatant,
  changes: WrittenPlusSheet,
): void {
  if (!changes.mount && !changes.aircraft) return;
  const { id: by, sheet, status, x, y, altitude, floor } = combatant;
  const { mount, aircraft } = before.sheet;
  const mountWounds = changes.mount
    ? woundsAfter(mount, before.status.mountWounds, sheet.mount, changes.mount.wounds)
    : status.mountWounds;
  const aircraftWounds = changes.aircraft
    ? woundsAfter(aircraft, before.status.aircraftWounds, sheet.aircraft, changes.aircraft.wounds)
    : status.aircraftWounds;
  // A new mount waits beside its rider, not where the last one was left.
  const isNew = sheet.mount && !status.mounted && (sheet.mount.id !== mount?.id || mountHp(before) === 0);
  const beside = { x, y, altitude: sheet.mount?.flySpeed === undefined ? floor : altitude };
  referee.emit({
    type: 'refitted',
    by,
    mountWounds,
    aircraftWounds,
    mountAt: isNew ? beside : status.mountAt,
  });
}

/** A copy rides if the original does now, and nothing of it is wounded. */
export function writtenCopyOf({ profile, status }: PlusCombatant): WrittenPlusSheet {
  const { mount, aircraft, ...rest }: WrittenPlusSheet = profile.written;
  return {
    ...rest,
    ...(mount && { mount: { ...mount, wounds: 0 }, mounted: status.mounted }),
    ...(aircraft && { aircraft: { ...aircraft, wounds: 0 } }),
  };
}
