import { expect, test } from 'vitest';
import { EXAMPLE_IDS, exampleText } from '../examples/index.js';
import { parseEncounter } from '../formats/encounters/encounter-text.js';
import { loadEncounter, simulate, startFight, sweep } from '../index.js';

/** A fight among walls costs many times more. */
const fightsOf = (file) => (file.map ? 100 : 400);

const examples = EXAMPLE_IDS.map((id) => [id, parseEncounter(exampleText(id, 'en')).file]);
// The examples that show a single round are undecided by design.
const whole = examples.filter(([, file]) => file.houseRules?.maxRounds === undefined);

/** Each team's chance when it plays smart and when it plays aggressive, with the others as the file has them. */
async function bothWays(file) {
  const pairs = [];
  for (const team of new Set(file.combatants.map(({ team }) => team))) {
    const variation = { vary: `${team}.tactic`, values: 'smart,aggressive' };
    const { points } = await sweep(loadEncounter(file), { ...variation, fights: fightsOf(file), seed: 1 });
    pairs.push(points.map(({ teams }) => teams.find((each) => each.team === team)));
  }
  return pairs;
}

/** Whether the 95% interval of the difference (Newcombe's) lies wholly above zero. */
const isClearlyAbove = (a, b) => a.chance - b.chance > Math.hypot(a.chance - a.low, b.high - b.chance);

// In these, smart must show a clear gain. In the others, mostly brawls, it need only hold its own.
const REWARDING = ['ambush', 'dogfight', 'duel', 'eyrie', 'joust', 'lost-colony'];

test.each(whole)(
  'in %s, smart is never worse than aggressive, and better where it can be',
  async (id, file) => {
    const pairs = await bothWays(file);
    expect(pairs.filter(([smart, aggressive]) => isClearlyAbove(aggressive, smart))).toEqual([]);
    const gains = pairs.filter(([smart, aggressive]) => isClearlyAbove(smart, aggressive));
    if (REWARDING.includes(id)) expect(gains, JSON.stringify(pairs)).not.toEqual([]);
    expect(
      pairs.some(([{ chance }]) => chance > 0 && chance < 1),
      'a fight that is not foregone',
    ).toBe(true);
  },
);

test.each(whole)('smart players bring %s to an end', async (_, file) => {
  const combatants = file.combatants.map((line) => ({ ...line, tactic: 'smart' }));
  const fights = fightsOf(file);
  const { undecided } = await simulate(loadEncounter({ ...file, combatants }), { fights, seed: 2 });
  expect(undecided / fights).toBeLessThan(0.01);
});

const lancer = {
  reflexes: 8,
  constitution: 7,
  power: 6,
  weapons: [
    { id: 'lance', skill: 6 },
    { id: 'bow', skill: 5 },
  ],
  mount: { groundSpeed: 10, power: 11, hp: 30, defense: 12, attack: { skill: 4, damage: '1d6' } },
};

test.each(
  [{ from: 'knight' }, { from: 'wolf-rider' }, lancer].flatMap((sheet) =>
    [10, 60].map((gap) => [gap, sheet]),
  ),
)('from %i m, a smart rider beats its aggressive twin: %j', async (gap, sheet) => {
  const rider = (tactic, x) => ({ id: tactic, team: tactic, ...sheet, tactic, at: [x, 0] });
  const joust = loadEncounter({
    ruleset: '12plus',
    combatants: [rider('smart', 0), rider('aggressive', gap)],
  });
  expect((await simulate(joust, { fights: 1500, seed: 3 })).teams[0].chance).toBeGreaterThanOrEqual(0.6);
});

test('a smart knight starts its gallop with room for foes who run', () => {
  const combatants = [
    { id: 'knight', team: 'a', from: 'knight', reflexes: 30, control: 'person', at: [0, 0] },
    { id: 'orc', team: 'b', from: 'orc', count: 3, at: [60, 0] },
  ];
  const order = startFight(loadEncounter({ ruleset: '12plus', combatants }), { seed: 1 }).suggestion();
  // In two turns the orcs run to x = 36, and strike 2 m beyond.
  expect(order.do).toBe('gallop');
  expect(order.to[0]).toBeLessThan(34);
});

test('a smart knight does not wheel out of bowshot until its patience ends', async () => {
  const combatants = [
    { from: 'knight', team: 'a', at: [0, 0] },
    { from: 'ogre', team: 'b', at: [20, 0] },
    { from: 'archer', team: 'b', at: [20, 3] },
  ];
  const fight = await simulate(loadEncounter({ ruleset: '12plus', combatants }), { fights: 200, seed: 1 });
  // Patience begins to fade in round 20.
  expect(fight.meanRounds).toBeLessThan(20);
});

test('a smart archer keeps away from someone no faster, unless it runs', async () => {
  const damageFrom = async (tactic) => {
    const combatants = [
      { id: 'archer', team: 'archer', from: 'archer', at: [0, 0] },
      { id: 'orc', team: 'orc', from: 'orc', at: [30, 0], tactic },
    ];
    const result = await simulate(loadEncounter({ ruleset: '12plus', combatants }), { fights: 100, seed: 4 });
    return result.combatants[0].meanDamageTaken;
  };
  expect(await damageFrom('aggressive')).toBe(0);
  expect(await damageFrom('smart')).toBeGreaterThan(0);
});

test.each(whole)("in %s, a person can give each of the tactics' suggestions as an order", (_, file) => {
  const combatants = file.combatants.map(({ script, dice, ...line }) => line);
  const fight = startFight(loadEncounter({ ...file, combatants }), { seed: 5 });
  for (let step = 0; fight.decision && step < 2000; step++)
    fight.answer(fight.decision.id, fight.suggestion());
  expect(fight.decision).toBeNull();
});
