import { rulesetOf } from '../dist/games/index.js';
import * as library from '../dist/index.js';
import { gapIn, LIMIT, pairingsOf } from './pairings.mjs';

const percent = (share) => `${Math.round(100 * share)}%`;

export default async function run() {
  for (const game of ['espacio-salvaje', '12plus']) {
    const results = [];
    for (const pairing of pairingsOf(rulesetOf(game))) results.push(await gapIn(library, pairing));
    results.sort((a, b) => b.gap - a.gap);
    const thrown = results.filter(({ gap }) => gap >= LIMIT).length;
    const played = results.reduce((sum, { fights }) => sum + 2 * fights, 0);
    console.log(
      `${game}: smart throws ${thrown} of ${results.length} pairings (${played} fights). Its worst:`,
    );
    for (const { name, smart, aggressive, fights } of results.slice(0, Math.max(3, thrown)))
      console.log(`  ${name}: ${percent(smart)}, against ${percent(aggressive)} as aggressive, of ${fights}`);
    if (thrown > 0) process.exitCode = 1;
  }
}
