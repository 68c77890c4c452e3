import { describe, expect, test } from 'vitest';
import { distributionOf } from '../../dice/distribution.js';
import { generatorFor, rollTotal } from '../../dice/random.js';
import { Referee } from '../../engine/core/referee.js';
import { applyEvent, startState } from '../../engine/core/replay.js';
import { runUnattended } from '../../engine/core/run.js';
import { readEncounter } from '../../formats/index.js';
import { rulesetOf } from '../../games/index.js';
import { advise, loadEncounter, simulate, startFight, sweep } from '../../index.js';
import { estimate } from '../estimate.js';
import { fitWeights, playBatch } from '../trials/playout.js';
import { LuckListener } from './listener.js';

const poison = { name: 'Poison', damage: '1d4', rounds: 3 };
const BRAWLS = {
  'espacio-salvaje': {
    houseRules: { critical: { from: 14 }, fumble: { upTo: 7 }, tieHits: true },
    objectives: [{ team: 'a', defeat: 'chief' }],
    combatants: [
      {
        from: 'man-at-arms',
        team: 'a',
        tactic: 'defensive',
        hp: 14,
        abilities: ['field-medkit'],
        at: [0, 0],
      },
      { from: 'raider', team: 'a', weapons: [{ damage: '2d6', range: 30, blast: 4 }], at: [0, 9] },
      {
        from: 'raider',
        id: 'chief',
        team: 'b',
        hp: 45,
        vac: 9,
        weapons: [{ damage: '1d8', inflicts: poison }],
        at: [1, 0],
      },
      { from: 'raider', team: 'b', weapons: [{ damage: '2d6', stuns: true }], at: [1, 1] },
      { from: 'raider', team: 'c', arrives: 2, abilities: ['fire-flask'], at: [5, 0] },
    ],
  },
  '12plus': {
    houseRules: { critical: { from: 11 }, fumble: { upTo: 2 }, mountsFightOn: true },
    combatants: [
      { from: 'knight', team: 'a', at: [0, 0] },
      { from: 'archer', team: 'a', abilities: ['flame-burst', 'healing-draught'], at: [0, 6] },
      { from: 'wolf-rider', team: 'b', at: [12, 0] },
      { from: 'orc', team: 'b', weapons: [{ damage: '2d6', inflicts: poison }], at: [12, 2] },
      { from: 'ogre', team: 'b', at: [12, 4] },
    ],
  },
};

function fitted(id) {
  const { encounter } = readEncounter({ ruleset: id, ...BRAWLS[id] });
  const ruleset = rulesetOf(id);
  return { ruleset, encounter, weights: fitWeights(ruleset, { encounter }, 1, 40) };
}

/** Plays some steps' rolls from a seed, and then these totals. It gives their luck, and the dice that it needs next. */
function playOn({ ruleset, encounter, weights }, seed, steps, totals) {
  const state = startState(ruleset, encounter);
  const listener = new LuckListener(ruleset, weights, state);
  const [generator, left, lucks, all] = [generatorFor(seed), [...totals], [], []];
  let [step, isNewStep, next] = [0, true, undefined];
  const roll = (_roller, _purpose, dice) => {
    if (isNewStep) step++;
    isNewStep = false;
    if (step <= steps) return { dice: dice.text, total: rollTotal(dice, generator) };
    if (left.length > 0) return { dice: dice.text, total: left.shift() - dice.constant };
    next = dice;
    throw new Error('Out of totals');
  };
  const referee = new Referee(ruleset, state, { roll }, (event) => {
    isNewStep = true;
    const luck = listener.hear(event);
    if (luck) all.push(luck);
    if (luck && step > steps) lucks.push({ ...luck, event });
  });
  referee.roundLimit = encounter.rules.maxRounds;
  try {
    referee.playOut();
  } catch (error) {
    if (!next) throw error;
  }
  return { lucks, all, next };
}

/** Every way in which the next two rolls can fall, with its chance. */
function* waysOn(fight, seed, steps, totals = [], chance = 1) {
  const { lucks, next } = playOn(fight, seed, steps, totals);
  if (!next || totals.length === 2) return yield { lucks, chance };
  const spread = distributionOf(next.text);
  for (let total = next.min; total <= next.max; total++) {
    const share = spread.atLeast(total) - spread.atLeast(total + 1);
    yield* waysOn(fight, seed, steps, [...totals, total], chance * share);
  }
}

describe.each(Object.keys(BRAWLS))('in %s', (id) => {
  test('luck averages exactly zero over all that the next dice can show', () => {
    const fight = fitted(id);
    const seen = new Set();
    for (let steps = 0; steps < 40; steps++) {
      const mean = fight.weights.teams.map(() => 0);
      for (const { lucks, chance } of waysOn(fight, steps % 3, steps >> 1))
        for (const { changes, event } of lucks) {
          for (const [team, change] of changes.entries()) mean[team] += chance * change;
          if (!changes.some((change) => Math.abs(change) > 1e-4)) continue;
          for (const key of [event.cause ?? event.type, 'blast', 'critical', 'stuns', 'bonusRoll'])
            if (event[key] || key === (event.cause ?? event.type)) seen.add(key);
        }
      for (const each of mean) expect(each).toBeCloseTo(0, 10);
    }
    const own = id === '12plus' ? [] : ['parry', 'stuns', 'condition'];
    expect([...seen]).toEqual(expect.arrayContaining(['attack', 'blast', 'critical', ...own]));
  });

  test("a stored log has the luck of its playout, and one team's is the others' loss", () => {
    const { ruleset, encounter, weights } = fitted(id);
    const state = startState(ruleset, encounter);
    const listener = new LuckListener(ruleset, weights, state);
    const log = JSON.parse(JSON.stringify(runUnattended(ruleset, encounter, 5).events));
    const lucks = log.flatMap((event) => {
      applyEvent(ruleset, state, event);
      return listener.hear(event) ?? [];
    });
    const played = playOn({ ruleset, encounter, weights }, 5, Number.POSITIVE_INFINITY, []);
    expect(lucks).toEqual(played.all);
    for (const { changes } of lucks) expect(changes.reduce((sum, each) => sum + each)).toBeCloseTo(0, 12);
    expect(listener.chances()[weights.teams.indexOf(state.outcome.winner)]).toBeGreaterThan(0.5);
  });

  test('the figures are the same however the fights are shared out, and add up', async () => {
    const encounter = loadEncounter({ ruleset: id, ...BRAWLS[id] });
    let batches = 0;
    const play = async (batch) => {
      await new Promise((resolve) => setTimeout(resolve, (batches++ * 7) % 30));
      return structuredClone(playBatch(rulesetOf(id), structuredClone(batch)));
    };
    const alone = await simulate(encounter, { fights: 700, seed: 3 });
    expect(await simulate(encounter, { fights: 700, seed: 3, workers: { width: 3, play } })).toEqual(alone);
    const { teams, draws, undecided, wins } = alone;
    expect(teams.reduce((sum, { chance }) => sum + chance, (draws + undecided) / 700)).toBeCloseTo(1, 12);
    const widthOf = (all) => all.reduce((sum, { low, high }) => sum + high - low, 0);
    expect(widthOf(teams)).toBeLessThan(widthOf(teams.map(({ team }) => estimate(wins[team], 700))));
  });
});

const sniper = (id, more) => ({
  id,
  team: id,
  tactic: 'aggressive',
  reflexes: 6,
  constitution: 1,
  power: 6,
  hp: 1,
  weapons: [{ kind: 'melee', damage: 1 }],
  ...more,
});
/** One blow fells either; `a` always strikes first. */
const shootOut = (skillOfA, skillOfB) =>
  loadEncounter({
    ruleset: '12plus',
    combatants: [
      sniper('a', { reflexes: 30, defense: 13, power: skillOfA }),
      sniper('b', { defense: 13, power: skillOfB }),
    ],
  });

test.each([
  [11, 1, 10],
  [11, 1, 30],
  [6, 6, 3],
  [1, 11, 30],
])('intervals hold the exact chance with skills %i and %i, in %i fights', async (a, b, fights) => {
  // 1d12 + skill must reach 13.
  const exact = a / 12 / (1 - (1 - a / 12) * (1 - b / 12));
  const workers = { width: 1, play: async (batch) => playBatch(rulesetOf('12plus'), batch) };
  let covered = 0;
  for (let seed = 1; seed <= 200; seed++) {
    const [{ chance, low, high }] = (await simulate(shootOut(a, b), { fights, seed, workers })).teams;
    expect([0, low, chance, high, 1]).toEqual([0, low, chance, high, 1].sort((x, y) => x - y));
    if (low <= exact && exact <= high) covered++;
  }
  expect(covered).toBeGreaterThanOrEqual(190);
});

test('the first fights keep every worker busy', async () => {
  let [busy, most] = [0, 0];
  const play = async (batch) => {
    most = Math.max(most, ++busy);
    await new Promise((resolve) => setTimeout(resolve));
    busy--;
    return playBatch(rulesetOf('12plus'), batch);
  };
  await simulate(shootOut(6, 6), { fights: 50, seed: 1, workers: { width: 8, play } });
  expect(most).toBe(8);
});

test('dice already on the table, and a forced result, are no luck', () => {
  const ruleset = rulesetOf('12plus');
  const { encounter } = readEncounter({ ruleset: '12plus', combatants: [sniper('a'), sniper('b')] });
  const attack = runUnattended(ruleset, encounter, 1).events.find(({ type }) => type === 'attack');
  const luckOf = (event, tray) =>
    new LuckListener(ruleset, fitWeights(ruleset, { encounter }, 1, 0), {
      ...startState(ruleset, encounter),
      tray,
    }).hear(event);
  expect(luckOf(attack, []).by).toBe(attack.by);
  expect(luckOf(attack, [{ by: attack.by, purpose: 'attack', roll: attack.attack.roll }])).toBeUndefined();
  expect(luckOf({ ...attack, forced: true }, [])).toBeUndefined();
});

test('a sweep says which values cannot be told from the best', async () => {
  // With a skill of 12 or more, the first blow cannot miss.
  const { points } = await sweep(shootOut(6, 6), {
    vary: 'a.power',
    values: [2, 12, 13],
    fights: 200,
    seed: 1,
  });
  expect(points.map(({ tiedWithBest }) => tiedWithBest)).toEqual([['b'], ['a'], ['a']]);
});

test('advice stops playing what is clearly worse, at the same fight with any workers', async () => {
  const combatants = [sniper('a', { reflexes: 30, defense: 13, power: 11 }), sniper('b', { power: 11 })];
  const fight = startFight(loadEncounter({ ruleset: '12plus', combatants }), { seed: 1 });
  const advice = await advise(fight, { fights: 300, seed: 1 });
  const passing = advice.options.find(({ order }) => order.do === 'pass');
  expect(advice.cancelled).toBe(false);
  expect(advice.options[0]).toMatchObject({ fights: 300, tiedWithBest: true });
  expect(passing.fights).toBeLessThan(100);
  expect(passing.tiedWithBest).toBe(false);
  const workers = { width: 5, play: async (batch) => playBatch(rulesetOf('12plus'), structuredClone(batch)) };
  expect(await advise(fight, { fights: 300, seed: 1, workers })).toEqual(advice);
});
