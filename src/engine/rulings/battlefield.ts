import { type Field, flag, record, type Values } from '../../schema/fields.js';
import { orRefuse, refuse, refuseFaults } from '../../schema/problem.js';
import { placeOf } from '../../space/distance.js';
import { scaledPlace } from '../../space/scale.js';
import { DOOR_FIELDS, doorNamed } from '../battlefield/doors.js';
import { placeFault, restingPlace } from '../battlefield/ground.js';
import { battleMapOf, MAP_FIELDS, mapFaults, type WrittenMap } from '../battlefield/map-fields.js';
import { STROKE_FIELDS, withStrokes } from '../battlefield/strokes.js';
import type { Referee } from '../core/referee.js';
import { present } from '../core/state.js';
import { ruling } from './kind.js';

const WHOLE_MAP: Field<WrittenMap> = { ...record(MAP_FIELDS), unless: 'strokes' };
const REDRAW_FIELDS = { map: WHOLE_MAP, strokes: record(STROKE_FIELDS) };

/** The strokes go on the map as it now stands, or on the one that is given in its place. */
function redraw(referee: Referee, { map: whole, strokes }: Values<typeof REDRAW_FIELDS>): void {
  const { state } = referee;
  if (!state.mapped) refuse('no-map', {}, ['map']);
  const checked = (written: WrittenMap, key: string) => {
    refuseFaults(mapFaults(written), [key]);
    return battleMapOf(written);
  };
  const base = (whole ? checked(whole, 'map') : state.map) ?? refuse('missing', { key: 'map' }, ['map']);
  // Strokes are in metres, so they would land elsewhere on a map that has been scaled since they were drawn.
  if (strokes?.size && `${strokes.size}` !== `${base.size}`) refuse('map-resized', {}, ['strokes', 'size']);
  const map = strokes ? checked(withStrokes(base, strokes), 'strokes') : base;
  const scale = strokes?.scale;
  const moves = present(state).map((combatant) => {
    const from = scale === undefined ? placeOf(combatant) : scaledPlace(combatant, scale);
    const to = restingPlace(map, combatant, from);
    const isNew = !placeFault(state.map, combatant);
    if (isNew && !combatant.out && placeFault(map, to))
      refuse('redraw-strands', { target: combatant.id }, [whole ? 'map' : 'strokes']);
    return { by: combatant.id, from, to: placeOf(to), floor: to.floor || undefined };
  });
  referee.emit({ type: 'map-redrawn', map, scale });
  for (const move of moves)
    if (move.from.altitude !== move.to.altitude) referee.emit({ type: 'moved', ...move, how: 'ruling' });
}

/** B4: the game master opens, shuts, locks and unlocks any door, and can redraw the map. */
export const BATTLEFIELD_RULINGS = {
  door: ruling(
    { ...DOOR_FIELDS, locked: flag() },
    (referee, given) => {
      const door = orRefuse(doorNamed(referee.state, given.door));
      if (given.open === undefined && given.locked === undefined) refuse('door-unchanged', {}, ['open']);
      // To lock a door shuts it, and to open one unlocks it.
      const open = given.open ?? (door.open && !given.locked);
      const locked = !open && (given.locked ?? door.locked);
      referee.emit({ type: 'door', door: door.id, open, locked, how: 'ruling' });
    },
    { applies: ({ map }) => Boolean(map?.doors.length) },
  ),
  map: ruling(REDRAW_FIELDS, redraw, { applies: ({ mapped }) => mapped }),
};
