import { expect, test } from 'vitest';
import { atOnce } from '../../engine/core/steps.js';
import { speakerFor } from '../../games/texts.js';
import { on, plusFile, salvajeFile } from '../../testing/casts.js';
import { Scene } from '../../testing/scene.js';
import { describeRecap } from '../../text/recap/describe.js';
import { footageOf } from '../replay/recording.js';
import { recapping } from './recap.js';

const SWORD = { weapon: 'sword' };
const HEROES = { a: { name: 'Ana' }, c: { name: 'Cid', team: 'red' } };
const POTION = { id: 'potion', name: 'Potion', heals: '1d6' };

/** They act in the order a, c, b. A hit needs 8 on the die: 8 + 4 against a defence of 12. */
const party = (b = {}, a = {}, c = {}, more = {}) =>
  new Scene({
    ...plusFile({ a: { ...HEROES.a, ...a }, c: { ...HEROES.c, ...c }, b: { name: 'Orc', ...b }, ...more }),
    players: ['red'],
  });

function recapOf(scene) {
  if (!scene.fight.state.outcome) scene.rule({ do: 'end' });
  return atOnce(recapping(footageOf('id', scene.fight)));
}

test('it names the best blow, who fell, who saved whom, and the best and worst dice', () => {
  const scene = party({ hp: 9 })
    .play(on('b', 'attack', SWORD), 12, 5)
    .play(on('b', 'attack', SWORD), 1)
    .play(on('c', 'attack', SWORD), 12, 8)
    .play(on('b', 'attack', SWORD), 9, 7);
  const recap = recapOf(scene);
  expect(describeRecap(speakerFor('en'), recap).map(({ title, text }) => `${title}. ${text}`)).toEqual([
    'Best blow. Ana: 7 damage to Orc, in round 2.',
    'Who fell. Orc.',
    'To the rescue. Ana felled Orc, who was going for Cid.',
    'Luckiest dice. Ana: 10.5 on average in 2 rolls; 6.5 is usual.',
    'Unluckiest dice. Cid: 1 on average in 1 roll; 6.5 is usual.',
  ]);
  // All 12 count, though the orc had 9: what it had left is the game master's to know.
  expect(recap.cast.map(({ deeds }) => deeds)).toEqual([
    { attacks: 2, hits: 2, dealt: 12, taken: 0, healed: 0, felled: 1, falls: 0 },
    { attacks: 1, hits: 0, dealt: 0, taken: 8, healed: 0, felled: 0, falls: 0 },
    undefined,
  ]);
});

test('to revive a friend is a rescue, told once; to heal oneself is none', () => {
  const scene = party({}, { abilities: [POTION], wounds: 10 }, { hp: 5 })
    .play({ do: 'use', ability: 'potion' }, 2, 'pass')
    .play(on('c', 'attack', SWORD), 12, 8)
    .play({ do: 'use', ability: 'potion', target: 'c' }, 4);
  const { rescues, fallen, cast } = recapOf(scene);
  expect(rescues).toEqual([{ how: 'revived', by: 'a', friend: 'c' }]);
  expect(fallen).toEqual(['c']);
  expect(cast).toMatchObject([{ deeds: { healed: 6 } }, { isDown: false, deeds: { falls: 1 } }, {}]);
});

test("a poison's damage is its poisoner's, and is no blow", () => {
  const venom = { name: 'Venom', damage: '4', rounds: 3 };
  const file = plusFile({
    a: { weapons: [{ id: 'dart', skill: 4, damage: '1d8', inflicts: 'Venom' }] },
    b: { hp: 5 },
  });
  const scene = new Scene({ ...file, players: ['red'], catalogue: { conditions: [venom] } });
  scene.play(on('b', 'attack', { weapon: 'dart' }), 12, 1);
  while (scene.fight.decision) scene.play('pass');
  expect(recapOf(scene)).toMatchObject({
    bestBlow: { amount: 1 },
    cast: [{ deeds: { dealt: 5, felled: 1 } }, { isDown: true }],
  });
});

test('someone hidden is not in it, whatever it did', () => {
  const scene = party({}, {}, {}, { d: { name: 'Sniper', hidden: true, hp: 3 } });
  scene.rule({ do: 'damage', targets: ['d'], amount: 9 });
  expect(JSON.stringify(recapOf(scene))).not.toContain('Sniper');
  expect(recapOf(scene).fallen).toEqual([]);
});

test('in Espacio Salvaje the dice are three, and a parry counts among the rolls', () => {
  const scene = new Scene({ ...salvajeFile({ a: {}, b: { actions: 4 } }), players: ['red'] });
  while (!scene.awaited.startsWith('b order')) scene.play('pass');
  scene.play(on('a', 'attack', SWORD));
  while (scene.awaited.endsWith('order')) scene.play('pass');
  scene.play(18, 3, { do: 'parry' }, 17, 3);
  expect(recapOf(scene).luckiest).toEqual({ by: 'a', rolls: 1, mean: 17, usual: 10.5 });
});
