import { expect, test } from 'vitest';
import { plus } from '../../../../testing/casts.js';
import { likelyRulings } from './likely.js';

const likely = ({ fight: { ruleset, state } }) => likelyRulings(ruleset, state, state.combatants[0]);
const names = (scene) => likely(scene).map(({ name }) => name);

test("a combatant's menu offers only what applies to it, and makes at once what needs no form", () => {
  const scene = plus({ a: {}, b: {}, c: {} });
  expect(names(scene)).toEqual(['condition', 'hide', 'move', 'modify', 'withdraw']);
  expect(likely(scene).flatMap(({ whole }) => whole ?? [])).toEqual([
    { do: 'hide', targets: ['a'] },
    { do: 'withdraw', targets: ['a'] },
  ]);
  scene.rule({ do: 'hide', targets: ['a'] });
  expect(names(scene)).toContain('reveal');
  expect(names(scene)).not.toContain('hide');
  scene.rule({ do: 'withdraw', targets: ['a'] });
  expect(names(scene)).toEqual(['rejoin', 'remove']);
});
