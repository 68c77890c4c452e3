import { readFileSync } from 'node:fs';
import { advise, loadEncounter, review, startFight } from '../dist/index.js';
import { ms, percentile } from './support.mjs';

const EXAMPLES = ['boarding', 'ambush', 'corvette'];
const SEEDS = 30;

const mean = (values) => values.reduce((sum, each) => sum + each, 0) / values.length;
const fightsIn = ({ options }) => options.reduce((sum, { fights }) => sum + fights, 0);
const chanceIn = ({ options }, { order }) =>
  options.find((option) => JSON.stringify(option.order) === JSON.stringify(order))?.chance;

/** The first ranking that `advise` gives on this thread, and how long it took. */
async function firstRanking(fight, seed) {
  const stop = new AbortController();
  const began = performance.now();
  let first;
  const onRanking = (advice) => {
    first ??= { ...advice, time: performance.now() - began };
    stop.abort();
  };
  await advise(fight, { fights: 1e6, seed, signal: stop.signal, onRanking });
  return first;
}

/**
 * How many fights in all the plain count, on separate dice, would need to tell each option from the tactic's as well as
 * these rankings do. Its variance is that of a coin with each option's chance, and theirs is taken over the seeds.
 */
function worthOf(rankings, { options }) {
  const own = options.find(({ suggested }) => suggested);
  let [plain, actual] = [0, 0];
  for (const option of options.filter((each) => each !== own)) {
    const gaps = rankings.map((ranking) => chanceIn(ranking, option) - chanceIn(ranking, own));
    const known = gaps.filter(Number.isFinite);
    if (known.length < 2) continue;
    plain += option.chance * (1 - option.chance) + own.chance * (1 - own.chance);
    actual += mean(known.map((gap) => (gap - mean(known)) ** 2)) * (known.length / (known.length - 1));
  }
  return (options.length * plain) / actual;
}

/** How long until `review` gives the first curve of a fight that has been played to its end. */
async function firstCurve(encounter) {
  const fight = startFight(encounter, { seed: 1 });
  while (fight.decision && fight.report().rounds < 20) fight.answer(fight.decision.id, fight.suggestion());
  const stop = new AbortController();
  const began = performance.now();
  let first;
  const onCurve = ({ fights }) => {
    first ??= `first curve in ${ms(performance.now() - began)}, from ${fights} fights`;
    stop.abort();
  };
  await review(fight, { seed: 1, signal: stop.signal, onCurve });
  return first;
}

export default async function benchAdvice() {
  for (const id of EXAMPLES) {
    const encounter = loadEncounter(readFileSync(new URL(`../examples/${id}.yaml`, import.meta.url)));
    const fight = startFight(encounter, { seed: 1 });
    const runs = [];
    for (let seed = 1; seed <= SEEDS; seed++) runs.push(await firstRanking(fight, seed));
    const whole = await advise(fight, { fights: 200, seed: 0 });
    const middle = (of) => percentile(runs.map(of), 0.5);
    console.log(
      `${id}: first ranking in ${ms(middle(({ time }) => time))} (${ms(runs[0].time)} the first time), from ${middle(fightsIn)} fights, worth ${Math.round(worthOf(runs, whole))} of the plain count`,
    );
    console.log(`  asked for 200 fights of ${whole.options.length} options, it plays ${fightsIn(whole)}`);
    console.log(`${id}: ${await firstCurve(encounter)}`);
  }
}
