import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Fight } from '../../engine/history/fight.js';
import { parseEncounter } from '../../formats/encounters/encounter-text.js';
import { openSave, saveText } from '../../formats/saves/save.js';
import { rulesetOf } from '../../games/index.js';
import { speakerFor } from '../../games/texts.js';
import { Scene } from '../../testing/scene.js';
import { playBatch } from '../trials/playout.js';
import { chanceAt, review } from './review.js';
import { describeMistake, describeTurningPoint } from './wording.js';

// In these duels any hit wins. A d12 plus 6 hits a defence of 6 + 7 on a 7 or more: half the time. So whoever is about
// to strike wins 1/2, plus 1/4 of that chance again, which is 2/3.
const fighter = (id, more = {}) => ({
  id,
  name: id.toUpperCase(),
  team: id,
  tactic: 'aggressive',
  control: 'person',
  dice: 'real',
  reflexes: 7,
  constitution: 1,
  power: 6,
  weapons: [{ id: 'club', damage: '10' }],
  ...more,
});
const duel = (...combatants) =>
  new Scene({
    ruleset: '12plus',
    combatants: combatants.length > 0 ? combatants : [fighter('a'), fighter('b')],
  });
const on = (target) => ({ do: 'attack', target });
const told = ({ fight }, more = {}) => review(fight, { fights: 12_000, seed: 1, ...more });
const near = (value) => expect.toSatisfy((found) => Math.abs(found - value) < 0.035, `about ${value}`);
const after = ({ fight }, type, nth = 0) =>
  fight.events.flatMap((event, place) => (event.type === type ? place + 1 : []))[nth];
const sentence = ({ fight }, point) =>
  describeTurningPoint(speakerFor('en', fight.state), fight.events, point);

/** A wins the initiative, both miss, and A hits. */
const fought = () => duel().play(12, 1, on('b'), 1, on('a'), 1, on('b'), 12);
/** A's 12 for initiative loses to nothing, and ties one time in 12. */
const WITH_TWELVE = (23 / 24) * (2 / 3) + (1 / 24) * (1 / 3);

test('the curve, the luck and the turning points of a duel are the exact ones', async () => {
  const scene = fought();
  const { team, curve, luck, turningPoints, mistakes, teams } = await told(scene);
  expect(team).toBe('a');
  expect(curve[0]).toEqual({ event: 0, chance: near(1 / 2) });
  expect(chanceAt(curve, after(scene, 'order-set'))).toEqual(near(2 / 3));
  expect(chanceAt(curve, after(scene, 'attack', 0))).toEqual(near(1 / 3));
  expect(chanceAt(curve, after(scene, 'attack', 1))).toEqual(near(2 / 3));
  expect(curve.at(-1)).toEqual({ event: scene.fight.events.length, chance: 1 });
  expect(luck).toEqual({
    a: near(WITH_TWELVE - 1 / 2 - 1 / 3 + 1 / 3),
    b: near(2 / 3 - WITH_TWELVE + 1 / 3),
  });
  expect(teams[1].luck).toEqual({ a: near(-luck.a), b: near(-luck.b) });
  expect(turningPoints.map(({ before, after }) => [before, after])).toEqual([
    [near(2 / 3), near(1 / 3)],
    [near(1 / 3), near(2 / 3)],
    [near(2 / 3), near(1)],
  ]);
  expect(sentence(scene, turningPoints[2])).toMatch(
    /^A attacks B .*and hits; B takes 1\d damage; B is out of the fight\.$/,
  );
  expect(mistakes).toEqual([]);
});

test('a defence roll is the luck of the defender', async () => {
  const sheet = {
    control: 'person',
    dice: 'real',
    tactic: 'aggressive',
    vac: 5,
    vdc: 5,
    hp: 1,
    parries: 'never',
  };
  const armed = (id, actions) => ({ id, team: id, ...sheet, actions, weapons: [{ damage: 9 }] });
  const combatants = [armed('a', 2), armed('b', 1)];
  const scene = new Scene({ ruleset: 'espacio-salvaje', combatants }).play(on('b'), 11, 3);
  const faces = [1, 2, 3, 4, 5, 6];
  const totals = faces.flatMap((x) => faces.flatMap((y) => faces.map((z) => x + y + z)));
  const hit = totals.flatMap((mine) => totals.filter((theirs) => mine > theirs)).length / 216 ** 2;
  // A strikes alone in second 6, and both at once in second 12.
  const start = (hit + (1 - hit) ** 2 * hit) / (1 - (1 - hit) ** 3);
  const withEleven = 1 / 2 + ((1 - hit) * hit + (1 - hit) ** 2 * start) / 2;
  expect((await told(scene)).luck).toEqual({ a: near(withEleven - start), b: near(1 - withEleven) });
});

test('a wasted turn is named with the better order, although the dice then won the fight', async () => {
  const scene = duel().play(12, 1, 'pass', on('a'), 1, on('b'), 12);
  const { mistakes, luck, decisions } = await told(scene);
  expect(decisions).toBe(3);
  expect(mistakes).toMatchObject([{ by: 'a', round: 1, order: { do: 'pass' }, better: { target: 'b' } }]);
  expect(mistakes[0].event).toBe(after(scene, 'declared') - 1);
  expect(mistakes[0].chance).toEqual(near(1 / 3));
  expect(mistakes[0].betterChance).toBeGreaterThan(0.6);
  expect(describeMistake(speakerFor('es', scene.fight.state), scene.fight, mistakes[0]).given).toBe('Pasar');
  // The pass is no one's luck.
  expect(luck.a + luck.b).toEqual(near(1 / 2 + 1 / 3));
});

test('among options that are exactly as good, none is ever named', async () => {
  const sheet = {
    control: 'person',
    tactic: 'aggressive',
    vdc: 5,
    hp: 1,
    parries: 'never',
    weapons: [{ damage: 9 }],
  };
  const foes = { id: 'b', team: 'b', ...sheet, vac: 1, actions: 1, count: 4 };
  const combatants = [{ id: 'a', team: 'a', ...sheet, vac: 9, actions: 4, dice: 'real' }, foes];
  const scene = new Scene({ ruleset: 'espacio-salvaje', combatants }).play(on('b-3'));
  for (let seed = 1; seed <= 10; seed++)
    expect(await told(scene, { fights: 2000, seed })).toMatchObject({ judged: 1, mistakes: [] });
});

test('nobody is blamed for what only a hidden enemy made a mistake', async () => {
  // B never strikes, so there is no hurry; but C does, and finishing B at once would have won by the objective.
  const scene = (hidden) =>
    new Scene({
      ruleset: '12plus',
      objectives: [{ team: 'a', defeat: 'b' }],
      combatants: [
        fighter('a'),
        fighter('b', { tactic: 'passive' }),
        fighter('c', { team: 'b', hidden, dice: 'app', reflexes: 1 }),
      ],
    }).play(12, 1, 'pass');
  expect((await told(scene(false))).mistakes).toMatchObject([{ by: 'a' }]);
  expect(await told(scene(true))).toMatchObject({ judged: 1, mistakes: [] });
});

test('an unfinished fight ends at its present chance, with a die already on the table', async () => {
  const { curve } = await told(duel().play(12));
  expect(curve.at(-1).chance).toEqual(near(WITH_TWELVE));
});

test('what was undone or corrected is no part of the story', async () => {
  const direct = await told(duel().play(12, 1, on('b'), 12));
  const undone = duel().play(12, 1, on('b'), 1);
  undone.fight.undo();
  expect(await told(undone.play(12))).toEqual(direct);
  const corrected = fought();
  corrected.fight.correct(3, 12);
  expect((await told(corrected)).luck).toEqual({ a: near(direct.luck.a), b: near(direct.luck.b) });
});

test('a ruling is a turning point, and nobody’s luck', async () => {
  const scene = duel()
    .play(12, 1)
    .rule({ do: 'damage', targets: ['a'], amount: 9 });
  const { curve, luck, turningPoints } = await told(scene);
  expect(curve.at(-1).chance).toBe(0);
  expect(luck.a + luck.b).toEqual(near(1 / 6));
  expect(turningPoints.at(-1)).toMatchObject({ before: near(2 / 3), after: near(0) });
  expect(sentence(scene, turningPoints.at(-1))).toMatch(/A takes 9 damage.*A is out of the fight/);
});

test('a third team that is brought in has no chance until then', async () => {
  const scene = duel()
    .play(12, 1)
    .rule({ do: 'add', combatant: fighter('c', { dice: 'app' }) });
  const { curve, teams } = await told(scene, { team: 'C' });
  expect(curve[0].chance).toBe(0);
  expect(curve.at(-1).chance).toBeGreaterThan(0.1);
  expect(teams.reduce((sum, each) => sum + each.curve.at(-1).chance, 0)).toEqual(near(1));
  await expect(told(scene, { team: 'd' })).rejects.toMatchObject({ problems: [{ code: 'unknown-team' }] });
});

test('the story is the same with any number of workers, and leaves the fight as it was', async () => {
  const scene = duel().play(12, 1, 'pass', on('a'), 1, on('b'), 12);
  const before = saveText(scene.fight);
  let turn = 0;
  const play = async (batch) => {
    await new Promise((resolve) => setTimeout(resolve, turn++ % 4));
    return playBatch(scene.fight.ruleset, structuredClone(batch));
  };
  const shared = await told(scene, { fights: 3000, runner: { width: 3, play } });
  expect(shared).toEqual(await told(scene, { fights: 3000 }));
  expect(saveText(scene.fight)).toBe(before);
});

test('a very long fight takes no more fights than a short one', async () => {
  const tough = (id) =>
    fighter(id, { control: 'tactic', dice: 'app', hp: 150, weapons: [{ damage: '1d2' }] });
  const { fight } = duel(tough('a'), tough('b'));
  fight.advance(400);
  expect(fight.rolls().length).toBeGreaterThan(300);
  const { fights, curve } = await review(fight, { fights: 300, seed: 1 });
  expect(fights).toBeLessThanOrEqual(300);
  expect(curve.at(-1).chance).toBe(Number(fight.state.outcome.winner === 'a'));
});

const SAVES = readdirSync('fixtures', { recursive: true }).filter((path) => path.endsWith('.save.json'));
const played = (name) => {
  const { encounter } = parseEncounter(readFileSync(`examples/${name}.yaml`, 'utf8'));
  const fight = Fight.start(rulesetOf(encounter.ruleset), encounter, 1);
  while (fight.decision && fight.state.round < 20) fight.answer(fight.decision.id, fight.suggestion());
  return fight;
};

test.each([...SAVES, 'corvette', 'ambush'])('%s has a whole story', async (name) => {
  const fight = SAVES.includes(name) ? openSave(readFileSync(`fixtures/${name}`, 'utf8')) : played(name);
  const { team, curve, luck, turningPoints } = await review(fight, { fights: 40, seed: 1 });
  const places = curve.map(({ event }) => event);
  expect(places).toEqual([...new Set([0, ...places, fight.events.length])].sort((a, b) => a - b));
  expect(curve.filter(({ chance }) => !(chance >= 0 && chance <= 1))).toEqual([]);
  const { outcome, combatants } = fight.state;
  if (outcome) expect(curve.at(-1).chance).toBe(Number(outcome.winner === team));
  expect(Object.keys(luck).toSorted()).toEqual(combatants.map(({ id }) => id).toSorted());
  expect(Object.values(luck).every(Number.isFinite)).toBe(true);
  for (const point of turningPoints) expect(sentence({ fight }, point)).toMatch(/\S\S/);
});

test('a turning point tells the condition that its blow left', async () => {
  const club = { id: 'club', damage: '1', inflicts: { name: 'Venom', damage: '10' } };
  const scene = duel(fighter('a', { weapons: [club] }), fighter('b')).play(12, 1, on('b'), 12);
  const { turningPoints } = await told(scene, { fights: 600 });
  expect(turningPoints.map((point) => sentence(scene, point))).toContainEqual(
    expect.stringMatching(/^A attacks B.*Venom/),
  );
});
