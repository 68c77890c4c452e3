import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { generatorFor } from '../dist/dice/random.js';
import { rulesetOf } from '../dist/games/index.js';
import { loadEncounter, simulate } from '../dist/index.js';
import { fightSeeds, playBatch } from '../dist/lab/trials/playout.js';
import { startWorkers } from '../dist/workers/index.js';
import { plainLoop } from './plain-loop.mjs';
import { plainFightsFor } from './support.mjs';

const seed = 1;
const loadCase = (name) =>
  loadEncounter(readFileSync(new URL(`../fixtures/cases/${name}.yaml`, import.meta.url)));
const duel = loadCase('benchmark-duel');

/** The reference duel and nothing else. It draws the same dice as the engine, so the two must agree exactly. */
function sameDiceLoop(fights) {
  const seedOf = fightSeeds(seed);
  let wins = 0;
  let rounds = 0;
  for (let fight = 1; fight <= fights; fight++) {
    const dice = generatorFor(seedOf(fight));
    const two = () => uniformInt(dice, 1, 6) + uniformInt(dice, 1, 6);
    const three = () => two() + uniformInt(dice, 1, 6);
    let quick = 24;
    let strong = 24;
    while (quick > 0 && strong > 0) {
      rounds++;
      let lent = false;
      for (let second = 3; second <= 12 && quick > 0 && strong > 0; second++) {
        if (second % 3 === 0) {
          if (!lent && three() + 6 > three() + 5) strong -= two() - 1;
          lent = false;
        }
        if (second % 4 !== 0 || strong <= 0 || three() + 7 <= three() + 6) continue;
        lent = second < 12;
        if (!lent || three() + 6 <= three() + 7) quick -= two() + 1 - 2;
      }
    }
    if (quick > 0) wins++;
  }
  return { wins: { a: wins, b: fights - wins }, meanRounds: rounds / fights };
}

const checksum = ({ wins, meanRounds }) =>
  createHash('sha256')
    .update(JSON.stringify([wins, meanRounds]))
    .digest('hex')
    .slice(0, 8);

/** Seconds on the clock and of processor time; the second is the steadier on a busy machine. */
async function timed(work) {
  const [clock, usage] = [performance.now(), process.cpuUsage()];
  const result = await work();
  const { user, system } = process.cpuUsage(usage);
  return { result, clock: (performance.now() - clock) / 1000, cpu: (user + system) / 1e6 };
}

const ARMIES = {
  'espacio-salvaje': [
    ['corsair', 'gunslinger', 'spacer', 'soldier'],
    ['corsair', 'spacer', 'stevedore', 'soldier'],
  ],
  '12plus': [
    ['knight', 'guard', 'archer', 'bandit'],
    ['wolf-rider', 'orc', 'archer', 'ogre'],
  ],
};

/** Two smart lines: 20 m apart, or with no map. */
function battle(ruleset, size, mapped = true) {
  const combatants = ARMIES[ruleset].flatMap((kinds, side) =>
    Array.from({ length: size / 2 }, (_, place) => ({
      id: `${side}-${place}`,
      from: kinds[place % 4],
      team: `side-${side}`,
      ...(mapped && { at: [20 * side, 3 * place] }),
    })),
  );
  return loadEncounter({ ruleset, combatants });
}

async function withWorkers(count, work) {
  const workers = startWorkers(count);
  try {
    return await work(workers);
  } finally {
    await workers.close();
  }
}

/** The processor time that a fight takes in each, at its best of several passes, taken by turns. */
async function byTurns(contenders, passes = 8) {
  const best = contenders.map(() => ({ seconds: Number.POSITIVE_INFINITY }));
  for (let pass = 0; pass < passes; pass++) {
    for (const [index, [fights, play]] of contenders.entries()) {
      const { result, cpu } = await timed(() => play(fights));
      best[index] = { result, seconds: Math.min(best[index].seconds, cpu / fights) };
    }
  }
  return best;
}

const onEngine = (encounter) => (fights) => simulate(encounter, { fights, seed });

/** The same fights with no luck counted: the plain count. */
function withoutLuck(encounter) {
  const ruleset = rulesetOf(encounter.ruleset);
  const workers = { width: 1, play: async ({ weights, ...batch }) => playBatch(ruleset, batch) };
  return (fights) => simulate(encounter, { fights, seed, workers });
}

/** What a fight costs, and what a run costs for each fight that the plain count would need for as narrow an interval. */
function printCosts(name, goal, plain, bare, { result, seconds }) {
  const [cost, withLuck] = [bare.seconds / plain.seconds, seconds / plain.seconds];
  const worth = plainFightsFor(result.teams[0]) / result.fights;
  const perSecond = Math.round(1 / seconds).toLocaleString('en');
  console.log(`Reference ${name}, one core: ${perSecond} fights/s; checksum ${checksum(result)}`);
  console.log(
    `  a fight costs ${cost.toFixed(1)} plain duels, and ${withLuck.toFixed(1)} with luck and the pilot`,
  );
  console.log(`  in a run of ${result.fights}, each is worth ${worth.toFixed(2)} of the plain count`);
  console.log(
    `  for the same width of interval: ${(withLuck / worth).toFixed(1)} plain duels (the goal is ${goal})`,
  );
}

export async function againstPlainLoop() {
  // The battle comes after the duel, whose figure is then that of an engine that has run one game only.
  const [plain, sameDice, bare, engine] = await byTurns([
    [200_000, plainLoop],
    [10_000, sameDiceLoop],
    [10_000, withoutLuck(duel)],
    [10_000, onEngine(duel)],
  ]);
  if (checksum(engine.result) !== checksum(sameDice.result))
    throw new Error('The engine and the loop with its dice disagree');
  printCosts('duel', 4, plain, bare, engine);
  console.log(
    `  without luck, ${(bare.seconds / sameDice.seconds).toFixed(1)} times a loop with the engine's dice`,
  );

  const melee = loadCase('benchmark-battle');
  const contenders = [
    [200_000, plainLoop],
    [2000, withoutLuck(melee)],
    [10_000, onEngine(melee)],
  ];
  printCosts('battle', 260, ...(await byTurns(contenders, 3)));
}

async function acrossWorkers() {
  const run = (count) =>
    timed(() => withWorkers(count, (workers) => simulate(duel, { fights: 400_000, seed, workers })));
  const [one, two] = [await run(1), await run(2)];
  if (checksum(one.result) !== checksum(two.result))
    throw new Error('The number of workers changed the results');
  console.log(`400,000 duels: one worker ${one.clock.toFixed(2)} s, two ${two.clock.toFixed(2)} s`);
  console.log(
    `  ${(one.clock / two.clock).toFixed(2)} times faster; both have checksum ${checksum(two.result)}`,
  );
}

/** What is still in use after a full collection, early and late in one long run. */
async function memory() {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const marks = [20_000, 200_000];
  const megabytes = [];
  const onProgress = ({ done }) => {
    if (done < marks[megabytes.length]) return;
    collect();
    megabytes.push((process.memoryUsage().heapUsed / 2 ** 20).toFixed(1));
  };
  await simulate(duel, { fights: marks[1], seed, onProgress });
  console.log(`Heap in use: ${megabytes[0]} MB after 20,000 duels, ${megabytes[1]} MB after 200,000`);
}

async function fourASide(ruleset, mapped) {
  const encounter = battle(ruleset, 8, mapped);
  const { result, clock } = await timed(() =>
    withWorkers(2, (workers) => simulate(encounter, { fights: 10_000, seed, workers })),
  );
  const where = mapped ? 'on a map' : 'with no map';
  console.log(
    `${ruleset}, ${where}: 10,000 smart four-a-side fights on two new workers in ${clock.toFixed(2)} s; checksum ${checksum(result)}`,
  );
}

async function growth(ruleset) {
  const sizes = [
    [8, 400],
    [80, 20],
    [800, 1],
  ];
  const results = await byTurns(sizes.map(([size, fights]) => [fights, onEngine(battle(ruleset, size))]));
  for (const [index, { result, seconds }] of results.entries()) {
    const actions = result.actions.reduce((sum, { used }) => sum + used, 0) / result.fights;
    console.log(
      `  ${sizes[index][0]} combatants: ${((seconds / actions) * 1e6).toFixed(1)} µs an action; checksum ${checksum(result)}`,
    );
  }
}

export default async function benchLab() {
  await againstPlainLoop();
  await acrossWorkers();
  await memory();
  for (const ruleset of Object.keys(ARMIES)) {
    await fourASide(ruleset, false);
    await fourASide(ruleset, true);
    await growth(ruleset);
  }
}
