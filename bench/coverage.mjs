import { rulesetOf } from '../dist/games/index.js';
import { loadEncounter, simulate } from '../dist/index.js';
import { estimate } from '../dist/lab/estimate.js';
import { playBatch } from '../dist/lab/trials/playout.js';

const SEEDS = 300;
/** Each duellist's skill and hit points. */
const DUELS = [
  [7, 12, 7, 12],
  [9, 14, 5, 10],
  [10, 18, 4, 9],
  [11, 24, 3, 8],
  [3, 8, 10, 20],
];

/** From the rules: `a` always strikes first, 1d12 + skill must reach 13, and a hit does 1d8. */
function exactChance([skillA, hpA, skillB, hpB]) {
  const known = new Map();
  const [hitA, hitB] = [skillA / 12, skillB / 12];
  const overDamage = (then) => [1, 2, 3, 4, 5, 6, 7, 8].reduce((sum, damage) => sum + then(damage) / 8, 0);
  const beforeB = (a, b) => hitB * overDamage((damage) => beforeA(a - damage, b));
  function beforeA(a, b) {
    if (a <= 0) return 0;
    const key = `${a} ${b}`;
    if (known.has(key)) return known.get(key);
    const hits = overDamage((damage) =>
      damage >= b ? 1 : beforeB(a, b - damage) + (1 - hitB) * beforeA(a, b - damage),
    );
    known.set(key, (hitA * hits + (1 - hitA) * beforeB(a, b)) / (1 - (1 - hitA) * (1 - hitB)));
    return known.get(key);
  }
  return beforeA(hpA, hpB);
}

function encounterOf([skillA, hpA, skillB, hpB]) {
  const duellist = (id, reflexes, power, hp) => {
    const weapons = [{ kind: 'melee', damage: '1d8' }];
    return { id, team: id, tactic: 'aggressive', reflexes, constitution: 5, power, hp, defense: 13, weapons };
  };
  const combatants = [duellist('a', 30, skillA, hpA), duellist('b', 5, skillB, hpB)];
  return loadEncounter({ ruleset: '12plus', combatants });
}

/** How often the lab's intervals hold the exact chance, and how far its estimates fall from it on average. */
export default async function benchCoverage() {
  const workers = { width: 1, play: async (batch) => playBatch(rulesetOf('12plus'), batch) };
  for (const duel of DUELS) {
    const [exact, encounter] = [exactChance(duel), encounterOf(duel)];
    console.log(`Exact chance ${exact.toFixed(5)}, over ${SEEDS} seeds`);
    for (const fights of [3, 10, 30, 100]) {
      const sums = { holds: 0, error: 0, width: 0, plain: 0 };
      for (let seed = 1; seed <= SEEDS; seed++) {
        const { teams, wins } = await simulate(encounter, { fights, seed, workers });
        const [{ chance, low, high }, plain] = [teams[0], estimate(wins.a, fights)];
        sums.holds += Number(low <= exact && exact <= high);
        sums.error += chance - exact;
        sums.width += high - low;
        sums.plain += plain.high - plain.low;
      }
      console.log(
        `  ${fights} fights: ${((100 * sums.holds) / SEEDS).toFixed(1)}% hold it; mean error ${(sums.error / SEEDS).toFixed(4)}; ${(sums.width / sums.plain).toFixed(2)} of the plain width`,
      );
    }
  }
}
