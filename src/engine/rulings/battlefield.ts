import { flag, record, required } from '../../schema/fields.js';
import { InputError, isProblem, refuse, under } from '../../schema/problem.js';
import { placeOf } from '../../space/distance.js';
import { DOOR_FIELDS, doorNamed } from '../battlefield/doors.js';
import { placeFault, restingPlace } from '../battlefield/ground.js';
import { battleMapOf, MAP_FIELDS, mapFaults } from '../battlefield/map-fields.js';
import { present } from '../core/state.js';
import { ruling } from './kind.js';

/** B4: the game master opens, shuts, locks and unlocks any door, and can redraw the map. */
export const BATTLEFIELD_RULINGS = {
  door: ruling(
    { ...DOOR_FIELDS, open: flag(), locked: flag() },
    (referee, given) => {
      const door = doorNamed(referee.state, given.door);
      if (isProblem(door)) throw new InputError([door]);
      if (given.open === undefined && given.locked === undefined) refuse('door-unchanged', {}, ['open']);
      // To lock a door shuts it, and to open one unlocks it.
      const open = given.open ?? (door.open && !given.locked);
      const locked = !open && (given.locked ?? door.locked);
      referee.emit({ type: 'door', door: door.id, open, locked, how: 'ruling' });
    },
    { applies: ({ map }) => Boolean(map?.doors.length) },
  ),
  map: ruling(
    { map: required(record(MAP_FIELDS)) },
    (referee, given) => {
      const { state } = referee;
      if (!state.mapped) refuse('no-map', {}, ['map']);
      const faults = mapFaults(given.map);
      if (faults.length > 0) throw new InputError(faults.map((fault) => under(['map'], fault)));
      const map = battleMapOf(given.map);
      const moves = present(state).map((combatant) => {
        const to = restingPlace(map, combatant, combatant);
        const isNew = !placeFault(state.map, combatant);
        if (isNew && !combatant.out && placeFault(map, to))
          refuse('redraw-strands', { target: combatant.id }, ['map']);
        return { by: combatant.id, from: placeOf(combatant), to: placeOf(to), floor: to.floor || undefined };
      });
      referee.emit({ type: 'map-redrawn', map });
      for (const move of moves)
        if (move.from.altitude !== move.to.altitude) referee.emit({ type: 'moved', ...move, how: 'ruling' });
    },
    { applies: ({ mapped }) => mapped },
  ),
};
