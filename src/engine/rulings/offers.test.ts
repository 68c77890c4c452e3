import { expect, test } from 'vitest';
import { apart, plus, salvaje } from '../../testing/casts.js';
import { fieldsOfRuling, rulingsOffered } from './offers.js';

const offered = (scene, about?) =>
  rulingsOffered(scene.fight.ruleset, scene.fight.state, about && scene.who(about));
const fields = ({ fight }, name, target?) => fieldsOfRuling(fight.ruleset, fight.state, name, target);
const dazzle = (target, name = 'dazzled') => ({ do: 'condition', targets: [target], name });

test.each([
  ['end-condition', dazzle('a')],
  ['clear-adjustments', { do: 'waive', target: 'a' }],
  ['reveal', { do: 'hide', targets: ['a'] }],
  ['rejoin', { do: 'withdraw', targets: ['a'] }],
  ['resume', { do: 'end' }],
])('%s is offered only after %j', (name, ruling) => {
  for (const scene of [salvaje(), plus()]) {
    expect(offered(scene)).not.toContain(name);
    expect(offered(scene.rule(ruling))).toContain(name);
  }
});

test('a sheet offers what applies to its own combatant', () => {
  const scene = salvaje().rule({ do: 'withdraw', targets: ['a'] });
  const leaving = (id) => offered(scene, id).filter((name) => ['withdraw', 'rejoin'].includes(name));
  expect([leaving('a'), leaving('b')]).toEqual([['rejoin'], ['withdraw']]);
});

test('moving takes a map or flight, and a door takes a door', () => {
  const placing = (scene) => offered(scene).filter((name) => ['move', 'door', 'map'].includes(name));
  expect([salvaje(), plus(), salvaje(apart(5))].map(placing)).toEqual([[], ['move'], ['move', 'map']]);
  expect(Object.keys(fields(plus(), 'move'))).toEqual(['target', 'altitude']);
});

test("the choices are the fight's teams, and the target's own conditions and counted weapons", () => {
  const gun = (id) => ({ weapons: [{ id, damage: '1d6', range: 20, ammo: 3 }] });
  const scene = salvaje({ a: { team: 'red', ...gun('pistol') }, b: { team: 'blue', ...gun('rifle') } });
  scene.rule(dazzle('a'), dazzle('b', 'slow'));
  expect(fields(scene, 'end').winner.values).toEqual(['red', 'blue']);
  expect(fields(scene, 'end-condition', 'b').name.values).toEqual(['slow']);
  expect(fields(scene, 'ammo').weapon.values).toEqual(['pistol', 'rifle']);
  expect(fields(scene, 'ammo', 'b').weapon.values).toEqual(['rifle']);
  expect([offered(scene).includes('ammo'), offered(salvaje()).includes('ammo')]).toEqual([true, false]);
});
