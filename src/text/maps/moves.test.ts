import { expect, test } from 'vitest';
import { speakerFor } from '../../games/texts.js';
import { playersVersion } from '../../testing/players-version.js';
import { Scene } from '../../testing/scene.js';
import { tellAll } from '../narrate.js';
import { describeWay } from './moves.js';

const story = ({ state, events }, language = 'en') =>
  tellAll(speakerFor(language, state), events).map(({ text }) => text);

function field(ogre = {}) {
  const sheet = { control: 'person', reflexes: 6, constitution: 9, power: 5, speed: 15 };
  const combatants = [
    { id: 'ana', team: 'red', at: [1, 1], ...sheet, script: { rolls: { initiative: [12] } } },
    { id: 'ogre', team: 'blue', at: [40, 1], ...sheet, script: { rolls: { initiative: [1] } }, ...ogre },
  ];
  return new Scene({ ruleset: '12plus', combatants });
}

test.each([
  [0, 12, '12 m to the north'],
  [-3, -4, '5 m to the south-west'],
  [-8, 0.1, '8 m to the west'],
  [-8, -0.1, '8 m to the west'],
  [12, -5, '13 m to the south-east'],
  [0, 0, 'on the spot'],
])('the way to (%d, %d) is "%s"', (x, y, words) => {
  expect(describeWay(speakerFor('en'), { x: 0, y: 0 }, { x, y })).toBe(words);
});

test('an old order is measured from where its giver stood then', () => {
  const { fight } = field().play({ do: 'move', to: [1, 4] }, { do: 'pass' }, { do: 'move', toward: 'ogre' });
  const told = story(fight).join('\n');
  expect(told).toMatch(/ana declares: Move 3 m to the north\.\nana moves 3 m to the north\./);
  expect(told).toMatch(/ana moves [\d.]+ m toward ogre\./);
  expect(story(fight, 'es')).toContain('ana se mueve 3 m al norte.');
});

test('players are not told of a move toward someone hidden', () => {
  const { fight } = field({ hidden: true }).play({ do: 'move', toward: 'ogre' });
  expect(story(fight).join()).toContain('m toward ogre');
  const told = story(playersVersion(fight)).join();
  expect(told).toMatch(/ana moves [\d.]+ m to the east/);
  expect(told).not.toContain('ogre');
});
