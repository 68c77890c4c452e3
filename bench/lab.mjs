import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { generatorFor } from '../dist/dice/random.js';
import { loadEncounter, simulate } from '../dist/index.js';
import { fightSeeds } from '../dist/lab/playout.js';
import { startWorkers } from '../dist/workers/index.js';

const seed = 1;
const duel = loadEncounter(readFileSync(new URL('../fixtures/cases/benchmark-duel.yaml', import.meta.url)));

/** The reference duel and nothing else. It draws the same dice as the engine, so the two must agree exactly. */
function plainLoop(fights) {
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

async function againstPlainLoop() {
  const fights = 30_000;
  const best = { loop: Number.POSITIVE_INFINITY, engine: Number.POSITIVE_INFINITY };
  let sum;
  for (let pass = 0; pass < 6; pass++) {
    const loop = await timed(() => plainLoop(fights));
    const engine = await timed(() => simulate(duel, { fights, seed }));
    sum = checksum(engine.result);
    if (sum !== checksum(loop.result)) throw new Error('The engine and the plain loop disagree');
    best.loop = Math.min(best.loop, loop.cpu);
    best.engine = Math.min(best.engine, engine.cpu);
  }
  const rate = (seconds) => Math.round(fights / seconds).toLocaleString('en');
  console.log(
    `Reference duel, one core: plain loop ${rate(best.loop)} fights/s, engine ${rate(best.engine)} fights/s`,
  );
  console.log(
    `  ${(best.engine / best.loop).toFixed(1)} times slower (goal: 10 at most); both have checksum ${sum}`,
  );
}

async function acrossWorkers() {
  const run = (count) =>
    timed(() => withWorkers(count, (workers) => simulate(duel, { fights: 1_000_000, seed, workers })));
  const [one, two] = [await run(1), await run(2)];
  if (checksum(one.result) !== checksum(two.result))
    throw new Error('The number of workers changed the results');
  console.log(`1,000,000 duels: one worker ${one.clock.toFixed(2)} s, two ${two.clock.toFixed(2)} s`);
  console.log(
    `  ${(one.clock / two.clock).toFixed(2)} times faster (goal: 1.6); both have checksum ${checksum(two.result)}`,
  );
}

/** What is still in use after a full collection, early and late in one long run. */
async function memory() {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const marks = [50_000, 500_000];
  const megabytes = [];
  const onProgress = ({ done }) => {
    if (done < marks[megabytes.length]) return;
    collect();
    megabytes.push((process.memoryUsage().heapUsed / 2 ** 20).toFixed(1));
  };
  await simulate(duel, { fights: marks[1], seed, onProgress });
  console.log(`Heap in use: ${megabytes[0]} MB after 50,000 duels, ${megabytes[1]} MB after 500,000`);
}

/** The middle one of three runs, each on workers of its own. */
async function fourASide(ruleset, mapped) {
  const encounter = battle(ruleset, 8, mapped);
  const runs = [];
  for (let pass = 0; pass < 3; pass++)
    runs.push(
      await timed(() => withWorkers(2, (workers) => simulate(encounter, { fights: 10_000, seed, workers }))),
    );
  const { result, clock } = runs.sort((a, b) => a.clock - b.clock)[1];
  const where = mapped ? 'on a map' : 'with no map';
  console.log(
    `${ruleset}, ${where}: 10,000 smart four-a-side fights on two new workers in ${clock.toFixed(2)} s (goal: about 2); checksum ${checksum(result)}`,
  );
}

async function growth(ruleset) {
  await simulate(battle(ruleset, 8), { fights: 500, seed });
  for (const [size, fights] of [
    [8, 1000],
    [80, 30],
    [800, 1],
  ]) {
    const encounter = battle(ruleset, size);
    const { result, cpu } = await timed(() => simulate(encounter, { fights, seed }));
    const actions = result.actions.reduce((sum, { used }) => sum + used, 0);
    console.log(
      `  ${size} combatants: ${((cpu / actions) * 1e6).toFixed(1)} µs an action; checksum ${checksum(result)}`,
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
