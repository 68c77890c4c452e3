import { expect, test } from 'vitest';
import { salvaje } from '../../testing/casts.js';
import { deedsIn } from './deeds.js';

const ATTACK = { do: 'attack', target: 'b', weapon: 'sword' };
const hitOn = (b) => salvaje({ a: { actions: 4 }, b, c: {} }).play(ATTACK, 18, 3);

test('a parried blow is not a hit', () => {
  const scene = hitOn({}).play({ do: 'parry' }, 18, 3);
  expect(deedsIn(scene.fight)[0]).toMatchObject({ attacks: 1, hits: 0, dealt: 0 });
});

test('nor is one that the game master overrules', () => {
  const scene = hitOn({}).rule({ do: 'force', target: 'a', result: 'miss' });
  expect(deedsIn(scene.fight)[0]).toMatchObject({ attacks: 1, hits: 0 });
});

test('damage stops at the hit points that were left, and the removed keep their line', () => {
  const scene = hitOn({ wounds: 18 })
    .play({ do: 'parry' }, 3, 18, 6)
    .rule({ do: 'remove', targets: ['b'] });
  expect(deedsIn(scene.fight)).toMatchObject([{ hits: 1, dealt: 2 }, { id: 'b', taken: 2 }, { taken: 0 }]);
});
