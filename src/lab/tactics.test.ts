import { expect, test } from 'vitest';
import { EXAMPLE_IDS, exampleText } from '../examples/index.js';
import { parseEncounter } from '../formats/encounter-text.js';
import { loadEncounter, simulate, sweep } from '../index.js';
import { isClearlyAbove } from './estimate.js';

const FIGHTS = 600;

const examples = EXAMPLE_IDS.map((id) => [id, parseEncounter(exampleText(id, 'en')).file]);
const sides = examples.flatMap(([id, file]) =>
  [...new Set(file.combatants.map(({ team }) => team))].map((team) => [id, team, file]),
);

test.each(sides)('in %s, %s does no worse smart than aggressive', async (_, team, file) => {
  const { points } = await sweep(loadEncounter(file), {
    vary: `${team}.tactic`,
    values: 'smart,aggressive',
    fights: FIGHTS,
    seed: 1,
  });
  const [smart, aggressive] = points.map(({ teams }) => teams.find((each) => each.team === team));
  expect(isClearlyAbove(aggressive, smart), `${smart.chance} against ${aggressive.chance}`).toBe(false);
});

test.each(examples)('smart players bring %s to an end', async (_, file) => {
  const combatants = file.combatants.map((line) => ({ ...line, tactic: 'smart' }));
  const { undecided } = await simulate(loadEncounter({ ...file, combatants }), { fights: FIGHTS, seed: 2 });
  expect(undecided / FIGHTS).toBeLessThan(0.01);
});

test.each(['knight', 'horse-archer', 'wolf-rider'])(
  'a smart %s beats its aggressive twin on a map',
  async (from) => {
    const rider = (tactic, x) => ({ id: tactic, team: tactic, from, tactic, at: [x, 0] });
    const joust = loadEncounter({
      ruleset: '12plus',
      combatants: [rider('smart', 0), rider('aggressive', 60)],
    });
    expect((await simulate(joust, { fights: 2000, seed: 3 })).teams[0].chance).toBeGreaterThanOrEqual(0.6);
  },
);
