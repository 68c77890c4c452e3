import { describe, expect, test } from 'vitest';
import { speakerFor } from '../games/texts.js';
import { loadEncounter, narrate, runFight } from '../index.js';
import { EAGLE, HORSE, on, plus, salvaje } from '../testing/casts.js';
import { Scene } from '../testing/scene.js';
import { tellAll } from './narrate.js';
import { describeDecision } from './orders/describe.js';

const speakerOf = ({ fight }, language = 'en') => speakerFor(language, fight.state);
const question = (scene) => describeDecision(speakerOf(scene), scene.fight.decision);
const story = (scene, language?) =>
  tellAll(speakerOf(scene, language), scene.fight.events).map(({ text }) => text);

describe('a roll of real dice says what it is for', () => {
  test('in Espacio Salvaje', () => {
    const scene = salvaje().play(on('b'), 'pass');
    const asked = [18, 3, 'parry', 3, 18].map((step) => question(scene.play(step)));
    expect(asked).toEqual([
      'b, roll 3d6: defence against a',
      "b, do you parry a's blow? It costs your action of second 6.",
      'b, roll 3d6: parry against a',
      'a, roll 3d6: b tries to parry your blow',
      'a, roll 1d6: damage to b (sword)',
    ]);
  });

  test('in 12Plus', () => {
    const scene = plus().play(on('b', 'charge'));
    expect(question(scene)).toBe('a, roll 1d12: attack against b (sword)');
    expect(question(scene.play(12))).toBe('a, roll 1d8: damage to b (sword)');
  });
});

test('a manoeuvre is told with its own verb, and the weapon as the means', () => {
  const scene = plus().play(on('b', 'charge'), 12, 1);
  expect(story(scene, 'es')).toContain('a embiste a b con espada y acierta.');
  expect(story(scene)).toContain('a charges b with the sword and hits.');
});

test('a rider who is carried off is pulled from the saddle', () => {
  const scene = plus({ a: { mount: EAGLE, altitude: 3 }, b: { mount: HORSE } }).play(
    on('b', 'mount-grab'),
    12,
  );
  expect(story(scene)).toContain('b is pulled from the saddle.');
});

test.each([
  [
    [
      [
        [10, 0],
        [10, 10],
      ],
    ],
    'Undecided: nobody can get at an enemy.',
  ],
  [[], 'Undecided: the round limit was reached.'],
])('with the walls %j, an undecided fight says why', (walls, why) => {
  const combatants = [2, 18].map((x) => ({ from: 'orc', id: `at-${x}`, team: `${x}`, hp: 900, at: [x, 5] }));
  const file = {
    ruleset: '12plus',
    houseRules: { maxRounds: 3 },
    map: { size: [20, 10], walls },
    combatants,
  };
  expect(narrate(runFight(loadEncounter(file), { seed: 1 })).at(-1).text).toBe(why);
});

test('a standoff at a table is told as one, past the round limit too', () => {
  const combatants = [2, 18].map((x) => ({ from: 'orc', id: `at-${x}`, team: `${x}`, at: [x, 5] }));
  const wall = [0, 10].map((y) => [10, y]);
  const map = { size: [20, 10], walls: [wall] };
  const scene = new Scene({ ruleset: '12plus', houseRules: { maxRounds: 1 }, map, combatants });
  scene.fight.advance(3);
  expect(story(scene)).toContain('Undecided: nobody can get at an enemy.');
});
