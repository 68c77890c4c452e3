import { readFileSync } from 'node:fs';
import { advise, loadEncounter, startFight } from '../dist/index.js';
import { ms, percentile } from './support.mjs';

const EXAMPLES = ['boarding', 'ambush', 'corvette'];

/** How long until `advise` gives its first ranking, on this thread, and from how many fights. */
async function firstRanking(fight) {
  const stop = new AbortController();
  const began = performance.now();
  let first;
  const onRanking = ({ options }) => {
    first ??= {
      time: performance.now() - began,
      fights: options.reduce((sum, { fights }) => sum + fights, 0),
    };
    stop.abort();
  };
  await advise(fight, { fights: 1e6, seed: 1, signal: stop.signal, onRanking });
  return first;
}

export default async function benchAdvice() {
  for (const id of EXAMPLES) {
    const encounter = loadEncounter(readFileSync(new URL(`../examples/${id}.yaml`, import.meta.url)));
    const runs = [];
    for (let pass = 0; pass < 5; pass++) runs.push(await firstRanking(startFight(encounter, { seed: 1 })));
    const middle = (key) =>
      percentile(
        runs.map((run) => run[key]),
        0.5,
      );
    console.log(
      `${id}: first ranking in ${ms(middle('time'))}, from ${middle('fights')} fights; ${ms(runs[0].time)} the first time`,
    );
  }
}
