// Correcting the first roll of a very long fight, which plays all the rest of it again.
import { Fight } from '../dist/engine/history/fight.js';
import { readEncounter } from '../dist/formats/encounters/encounter-file.js';
import { rulesetOf } from '../dist/games/index.js';
import { previewOf } from '../dist/host/fights/past.js';
import { ms, percentile } from './support.mjs';

const EVENTS = 10_000;
const SHEETS = {
  'espacio-salvaje': { actions: 3, vac: 5, vdc: 5 },
  '12plus': { reflexes: 6, constitution: 9, power: 6 },
};

export function longFight(ruleset) {
  const sheet = {
    ...SHEETS[ruleset],
    count: 4,
    hp: 9000,
    tactic: 'defensive',
    weapons: [{ id: 'club', damage: '1d6' }],
  };
  const combatants = ['red', 'blue'].map((team) => ({ id: team, team, ...sheet }));
  const fight = Fight.start(rulesetOf(ruleset), readEncounter({ ruleset, combatants }).encounter, 1);
  while (fight.events.length < EVENTS) fight.playAutomatic();
  return fight;
}

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export default function run() {
  for (const ruleset of Object.keys(SHEETS)) {
    const passes = Array.from({ length: 3 }, () => {
      let fight;
      const playing = timed(() => {
        fight = longFight(ruleset);
      });
      const { id, total } = fight.rolls().find(({ purpose }) => purpose === 'damage');
      const previewing = timed(() => previewOf(fight, id, (total % 6) + 1));
      return { playing, previewing, correcting: timed(() => fight.correct(id, (total % 6) + 1)) };
    });
    const middle = (key) =>
      percentile(
        passes.map((pass) => pass[key]),
        0.5,
      );
    const ratio = (middle('correcting') / middle('playing')).toFixed(1);
    console.log(
      `${ruleset}, ${EVENTS} events: correcting ${ms(middle('correcting'))}, ${ratio} times playing them; previewing ${ms(middle('previewing'))}`,
    );
  }
}
