import { describe, expect, test } from 'vitest';
import { exampleText } from '../../examples/index.js';
import { advise, loadEncounter, startFight } from '../../index.js';
import { plusFile, salvajeFile } from '../../testing/casts.js';
import { Scene } from '../../testing/scene.js';
import { accept, playBeat } from '../fights/autoplay.js';
import { suggestionIn } from './suggestions.js';

/** A hall between two rooms, each behind a shut door. */
// biome-ignore format: a line of the map to a line
const MAP = {
  size: [30, 10],
  fog: true,
  walls: [[[10, 0], [10, 4]], [[10, 6], [10, 10]], [[20, 0], [20, 4]], [[20, 6], [20, 10]]],
  doors: [{ id: 'west', line: [[10, 4], [10, 6]] }, { id: 'east', line: [[20, 4], [20, 6]] }],
};
const [WEST, EAST] = [
  [2, 1],
  [28, 1],
];

describe.each([
  ['Espacio Salvaje', salvajeFile],
  ['12Plus', plusFile],
])('in %s', (_, fileOf) => {
  const file = (at, own: { control?: string } = {}, more = {}) => ({
    ...fileOf({
      a: { at: [14, 5], control: 'person', dice: 'app', ...own },
      b: { at, tactic: 'passive', control: own.control ? 'person' : 'tactic', dice: 'app' },
    }),
    map: MAP,
    players: ['red'],
    ...more,
  });
  const ordersOf = (scene) => scene.all('declared').flatMap(({ by, order }) => (by === 'a' ? order : []));
  function played(written, rounds) {
    const scene = new Scene(written);
    while (scene.fight.decision && scene.fight.state.round <= rounds)
      if (scene.fight.isAutomatic) playBeat(scene.fight);
      else accept(scene.fight, false);
    return scene;
  }

  describe.each([{ control: 'person' }, { control: 'tactic' }, { tactic: 'aggressive' }])('%o', (own) => {
    test('goes to the nearer door and opens it, wherever the unseen enemy is', () => {
      const [west, east] = [WEST, EAST].map((at) => ordersOf(played(file(at, own), 2)).slice(0, 2));
      expect(west).toEqual(east);
      expect(west).toMatchObject([{ do: 'move' }, { do: 'door', door: 'west' }]);
    });

    test.each([[WEST], [EAST]])('searches until it finds the enemy at %j', (at) => {
      expect(played(file(at, own), 60).fight.state.outcome?.winner).toBe('red');
    });
  });

  test('goes for its objective, through a shut door', () => {
    const scene = played(file(WEST, {}, { objectives: [{ team: 'red', reach: [28, 8] }] }), 8);
    expect(scene.all('objective-met')).toHaveLength(1);
    expect(scene.each('door', 'door')).toEqual(['east']);
  });

  test('is led neither to an unseen leader whom it must defeat, nor by the enemy’s objective', () => {
    const [west, east] = [WEST, EAST].map((at) => {
      const objectives = [
        { team: 'red', defeat: 'b' },
        { team: 'blue', reach: [at[0], 9] },
      ];
      const scene = new Scene(file(at, {}, { objectives }));
      while (scene.fight.isAutomatic) playBeat(scene.fight);
      return suggestionIn(scene.fight);
    });
    expect(west).toEqual(east);
  });

  test('stays put if it is passive, or only has to survive', () => {
    expect(played(file(WEST, { tactic: 'passive' }), 3).all('moved')).toEqual([]);
    expect(played(file(WEST, {}, { objectives: [{ team: 'red', survive: 3 }] }), 3).all('moved')).toEqual([]);
  });

  test('goes to where it last saw the enemy', () => {
    const scene = new Scene(file([19, 1])).rule({ do: 'move', target: 'b', to: WEST });
    while (scene.fight.isAutomatic) playBeat(scene.fight);
    expect(suggestionIn(scene.fight).to[0]).toBeGreaterThan(14);
  });

  test('does not go for a hidden enemy, nor advise leaving', () => {
    const fight = startFight(loadEncounter(fileOf({ a: { control: 'person' }, b: { hidden: true } })));
    fight.advance();
    expect(['pass', 'total-defense']).toContain(fight.suggestion().do);
  });

  test('the library’s suggestion and advice name no unseen enemy', async () => {
    const fights = [WEST, EAST].map((at) => startFight(loadEncounter(file(at)), { seed: 1 }));
    for (const fight of fights) fight.advance();
    const [suggested, other] = fights.map((fight) => fight.suggestion());
    expect(suggested).toEqual(other);
    const { options } = await advise(fights[0], { fights: 2, seed: 1 });
    expect(options.find((option) => option.suggested).order).toEqual(suggested);
    expect(JSON.stringify(options)).not.toContain('"b"');
    fights[0].answer(fights[0].decision.id, suggested);
  });

  test('the game master’s own side still knows where the players are', () => {
    const scene = new Scene(file(WEST, {}, { players: ['blue'] }));
    while (scene.fight.isAutomatic) playBeat(scene.fight);
    expect(JSON.stringify(suggestionIn(scene.fight))).toContain('"toward":"b"');
  });
});

test('the boarders of the corvette fight it to an end on suggestions alone', () => {
  const fight = startFight(loadEncounter(exampleText('corvette')), { seed: 1 });
  for (fight.advance(); fight.decision && fight.report().rounds < 40; fight.advance())
    fight.answer(fight.decision.id, fight.suggestion());
  expect(fight.report().result).toBe('won');
});
