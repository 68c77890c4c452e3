// What a map costs the lab: the same twenty combatants among walls, and on the same ground with none.
import { loadEncounter, simulate } from '../dist/index.js';
import { countSegments } from '../dist/space/map.js';
import { dungeon } from './dungeon.mjs';

/** Each figure stops after this long, with the fights played so far. */
const TIMEOUT = 20_000;
const FIGHTS = 150;
const A_SIDE = 10;

const ARMIES = {
  'espacio-salvaje': [
    ['corsair', 'gunslinger', 'spacer', 'soldier'],
    ['corsair', 'spacer', 'stevedore', 'soldier'],
  ],
  '12plus': [
    ['guard', 'guard', 'archer', 'bandit'],
    ['orc', 'orc', 'archer', 'ogre'],
  ],
};

/** Each side starts in two rooms. They are as far apart on a larger map, so that only the walls grow in number. */
function battle(ruleset, tactic, { map, centres }, hasWalls) {
  const rooms = centres.filter(([x, y]) => x < 72 && y < 40.5);
  const combatants = ARMIES[ruleset].flatMap((kinds, side) =>
    Array.from({ length: A_SIDE }, (_, place) => {
      const [x, y] = rooms.at(side === 0 ? place % 2 : -1 - (place % 2));
      const at = [x + (place % 3) / 4 - 0.25, y + Math.floor(place / 3) / 4 - 0.25];
      return { id: `${side}-${place}`, from: kinds[place % 4], team: `side-${side}`, tactic, at };
    }),
  );
  return loadEncounter({ ruleset, combatants, ...(hasWalls && { map }) });
}

/** In processor time, which is the steadier on a busy machine. */
async function timed(encounter, fights, seed) {
  const usage = process.cpuUsage();
  const { actions } = await simulate(encounter, { fights, seed, signal: AbortSignal.timeout(TIMEOUT) });
  const { user, system } = process.cpuUsage(usage);
  return { micros: user + system, actions: actions.reduce((sum, { used }) => sum + used, 0) };
}

/** The fights that are timed have other dice than those that warm it up. */
async function microsAnAction(encounter) {
  await timed(encounter, FIGHTS, 1);
  const { micros, actions } = await timed(encounter, FIGHTS, 2);
  return micros / actions;
}

export default async function run() {
  const [tomb, vast] = [dungeon(1), dungeon(1, 10)];
  for (const drawn of [tomb, vast]) {
    const { micros } = await timed(battle('espacio-salvaje', 'smart', drawn, true), 1, 1);
    console.log(
      `${countSegments(drawn.map)} segments: ready, and one fight played, in ${Math.round(micros / 1000)} ms`,
    );
  }
  const rows = [];
  for (const ruleset of Object.keys(ARMIES)) {
    for (const tactic of ['aggressive', 'smart']) {
      const open = await microsAnAction(battle(ruleset, tactic, tomb, false));
      const walled = await microsAnAction(battle(ruleset, tactic, tomb, true));
      const tenfold = await microsAnAction(battle(ruleset, tactic, vast, true));
      rows.push({
        ruleset,
        tactic,
        'open, µs an action': open.toFixed(1),
        'among walls': walled.toFixed(1),
        ratio: (walled / open).toFixed(1),
        'growth at ten times the walls': (tenfold / walled).toFixed(1),
      });
    }
  }
  console.table(rows);
}
