import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readEncounter } from '../../formats/encounters/encounter-file.js';
import { rulesetOf } from '../../games/index.js';
import { battlefields, GAMES } from '../../testing/random/encounters.js';
import { act, attempt, plays } from '../../testing/random/play.js';
import { applyEvent, startState } from '../core/replay.js';
import { runUnattended } from '../core/run.js';

const side = ([ax, ay], [bx, by], { x, y }) =>
  ((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / Math.hypot(bx - ax, by - ay);
const CLEARLY = 1e-4;
const areOpposite = (a, b) => a * b < 0 && Math.min(Math.abs(a), Math.abs(b)) > CLEARLY;

/** Plain geometry, apart from the product's: whether a stretch goes through a line below that height. */
function crosses(from, to, line, height = Number.POSITIVE_INFINITY) {
  return line.slice(1).some((end, index) => {
    const start = line[index];
    const [before, after] = [side(start, end, from), side(start, end, to)];
    const ends = [start, end].map(([x, y]) => side([from.x, from.y], [to.x, to.y], { x, y }));
    const altitude = from.altitude + ((to.altitude - from.altitude) * before) / (before - after);
    return areOpposite(before, after) && areOpposite(...ends) && altitude < height - CLEARLY;
  });
}

const screensOf = ({ walls, doors }) => [
  ...walls,
  ...doors.filter(({ open }) => !open).map(({ line }) => line),
];

/** Every move and attack of a log that went through something. */
function trespasses(ruleset, encounter, events) {
  const state = startState(ruleset, encounter);
  const find = (id) => state.combatants.find((each) => each.id === id);
  // The game master may put anyone anywhere, at any moment.
  const isRuled = events.some(({ type }) => type === 'ruling');
  return events.filter((event) => {
    const { map } = state;
    let isWrong = false;
    if (event.type === 'moved' && event.how !== 'ruling') {
      const mover = find(event.by);
      const flies = ruleset.canFly?.(mover) || event.how === 'leap';
      const areas = map.areas.filter(({ kind }) => !flies && (kind === 'impassable' || event.how !== 'grab'));
      const stops = [event.from, ...(event.via ?? []), event.to];
      isWrong = stops
        .slice(1)
        .some(
          (to, index) =>
            [to.x, to.y].some((metres, axis) => metres < -CLEARLY || metres > map.size[axis] + CLEARLY) ||
            [...screensOf(map), ...map.windows].some((line) =>
              crosses(stops[index], to, line, map.wallHeight),
            ) ||
            areas.some(({ outline }) => crosses(stops[index], to, [...outline, outline[0]])),
        );
    }
    if (event.type === 'attack' && !event.melee && !event.blast && event.do === 'attack' && !isRuled)
      isWrong = screensOf(map).some((line) =>
        crosses(find(event.by), find(event.target), line, map.wallHeight),
      );
    applyEvent(ruleset, state, event);
    return isWrong;
  });
}

describe.each(GAMES)('%s on random maps', (game) => {
  const ruleset = rulesetOf(game);

  test('tactics never walk or shoot through anything, and nobody ends under the ground', () => {
    fc.assert(
      fc.property(battlefields(game), fc.nat(), (file, seed) => {
        const { encounter } = readEncounter(file);
        const { events } = runUnattended(ruleset, encounter, seed);
        expect(trespasses(ruleset, encounter, events)).toEqual([]);
        expect(
          events.filter(({ type, to, floor = 0 }) => type === 'moved' && !(to.altitude >= floor)),
        ).toEqual([]);
      }),
      { seed: 13, numRuns: 100 },
    );
  });

  test('nor does any order that the rules accept', () => {
    fc.assert(
      fc.property(plays(game), battlefields(game), (play, file) => {
        let played = null;
        act({ ...play, file }, (fight, command) => {
          attempt(command, fight);
          played = fight;
        });
        expect(trespasses(ruleset, played.encounter, played.events)).toEqual([]);
      }),
      { seed: 13, numRuns: 20 },
    );
  });
});
