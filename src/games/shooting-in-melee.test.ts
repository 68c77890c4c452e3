import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { logMessages } from '../formats/exports/log.js';
import { MARKUPS } from '../formats/exports/markup.js';
import { storyOf } from '../host/views/exported-log.js';
import { loadEncounter, simulate } from '../index.js';
import { Scene } from '../testing/scene.js';
import { tell } from '../text/narrate.js';
import { describeOutlook, groupOptions } from '../text/orders/describe.js';
import { speakerFor } from './texts.js';

const person = { control: 'person', dice: 'real' };
const gun = { id: 'gun', damage: 3, range: 30 };
const SHOOT = { do: 'attack', target: 'b', weapon: 'gun' };

const eventsOf = ({ fight }, type) => fight.events.filter((event) => event.type === type);
const shotIn = ({ fight }) =>
  fight
    .options()
    .find(({ order }) => order.do === 'attack' && order.weapon === 'gun' && order.target === 'b');

function salvaje(houseRules, a = {}, b = {}) {
  const sheet = { vac: 5, vdc: 5, vad: 6, hp: 20, ...person };
  return new Scene({
    ruleset: 'espacio-salvaje',
    houseRules,
    combatants: [
      { id: 'a', team: 'a', actions: 4, weapons: [gun], at: [0, 0], ...sheet, ...a },
      { id: 'b', team: 'b', actions: 2, weapons: [{ id: 'blade', damage: 7 }], at: [2, 0], ...sheet, ...b },
    ],
  });
}

function plus(houseRules, a = {}, b = {}) {
  const sheet = { constitution: 7, power: 7, ...person };
  const scene = new Scene({
    ruleset: '12plus',
    houseRules,
    combatants: [
      { id: 'a', team: 'a', reflexes: 9, weapons: [{ ...gun, skill: 5 }], at: [0, 0], ...sheet, ...a },
      { id: 'b', team: 'b', reflexes: 5, defense: 12, at: [2, 0], ...sheet, ...b },
    ],
  });
  while (scene.awaited.includes('initiative')) scene.play(scene.awaited.startsWith('a') ? 12 : 1);
  return scene;
}

describe('C9', () => {
  const rules = { shootingInMelee: 4 };
  const unmapped = { at: undefined };

  test('Espacio Salvaje: 3d6 + 6 must pass 16, and with an enemy in reach 3d6 + 2 must', () => {
    expect(shotIn(salvaje({})).odds.exact.hit).toBe('108/216');
    expect(shotIn(salvaje(rules, {}, { at: [2.1, 0] })).odds.exact.hit).toBe('108/216');
    const scene = salvaje(rules);
    expect(shotIn(scene).odds.exact.hit).toBe('20/216');
    expect(describeOutlook(speakerFor('es', scene.fight.state), shotIn(scene))).toMatch(
      /con un enemigo encima \(−4\)$/,
    );
    const [shot] = eventsOf(scene.play(SHOOT, 14), 'attack');
    expect(tell(speakerFor('en', scene.fight.state), shot)).toMatchObject({
      text: expect.stringMatching(/, with an enemy in reach, and misses\.$/),
      math: '(14 + 6 − 4) − 16 = 0',
      rule: 'C9',
    });
  });

  test('12Plus: 1d12 + 5 must reach 12, and a step back first costs nothing', () => {
    expect(shotIn(plus({})).odds.hit).toBe(6 / 12);
    expect(shotIn(plus(rules))).toMatchObject({ inMelee: 4, odds: { hit: 2 / 12 } });
    expect(eventsOf(plus(rules).play(SHOOT, 10), 'attack')).toMatchObject([
      { margin: -1, hit: false, inMelee: 4 },
    ]);
    const stepped = plus(rules).play({ ...SHOOT, moveBefore: { to: [-1, 0] } }, 10);
    expect(eventsOf(stepped, 'attack')).toMatchObject([{ margin: 3, hit: true }]);
  });

  test('12Plus: smart steps clear before it shoots, only under the rule', () => {
    const suggestion = ({ fight }) => fight.ruleset.tactic(fight.state, fight.decision);
    const archer = { weapons: [{ ...gun, damage: 20, skill: 5 }] };
    expect(suggestion(plus({}, archer)).moveBefore).toBeUndefined();
    expect(suggestion(plus(rules, archer))).toMatchObject({
      weapon: 'gun',
      moveBefore: { to: [expect.any(Number), 0] },
    });
  });

  test.each([salvaje, plus])(
    'a hidden enemy is no hindrance, nor with no map one at a stated distance',
    (sceneOf) => {
      const penalty = (scene, order) => eventsOf(scene.play(order, 10), 'attack')[0].inMelee;
      expect(shotIn(sceneOf(rules, {}, { hidden: true })).inMelee).toBeUndefined();
      expect(penalty(sceneOf(rules, unmapped, unmapped), SHOOT)).toBe(4);
      expect(penalty(sceneOf(rules, unmapped, unmapped), { ...SHOOT, distance: 5 })).toBeUndefined();
    },
  );
});

describe('E4, partingBlows', () => {
  const AWAY = { do: 'move', to: [-3, 0] };
  /** a passes in second 3; in second 6 the slower b declares first. */
  const threatened = (partingBlows, a) =>
    salvaje({ partingBlows }, a).play('pass', { do: 'attack', target: 'a' });

  test('by default the step away wastes the blow', () => {
    expect(eventsOf(threatened(false).play(AWAY), 'wasted')).toMatchObject([
      { by: 'b', reason: { code: 'too-far' } },
    ]);
  });

  test('the blow is rolled first, once, and may be parried; then its target moves', () => {
    const scene = threatened(true).play(AWAY, 11, 10, 'no-parry');
    expect(scene.asked.slice(-3)).toEqual(['b rolls attack 3d6', 'a rolls defense 3d6', 'a parry']);
    expect(scene.fight.state.combatants[0]).toMatchObject({ hp: 20 - 7, x: -3 });
    expect(eventsOf(scene, 'wasted')).toEqual([]);
    expect(scene.fight.decision).toMatchObject({ by: 'a', second: 9 });
    const post = logMessages(
      storyOf(scene.fight, 'en', { version: 'players' }),
      MARKUPS.markdown,
      'en',
    ).join();
    expect(post).toMatch(/As a turns to leave, b's blow comes first.*a: .*5 m to the west of b/s);
  });

  test('one whom it fells does not get away, by moving or by withdrawing', () => {
    expect(
      threatened(true)
        .fight.options()
        .find(({ order }) => order.do === 'withdraw').warning.code,
    ).toBe('blow-comes-first');
    for (const order of [AWAY, 'withdraw'])
      expect(
        threatened(true, { hp: 7 }).play(order, 11, 10, 'no-parry').fight.state.combatants[0],
      ).toMatchObject({ out: 'felled', x: 0 });
  });

  test('a move that stays in reach brings nothing forward', () => {
    expect(eventsOf(threatened(true).play({ do: 'move', to: [1, 1] }), 'parting-blow')).toEqual([]);
  });

  test('the pistol no longer wins every duel with the swordsman', async () => {
    const duel = parse(readFileSync('fixtures/cases/pistol.yaml', 'utf8'));
    const winsOf = async (houseRules) =>
      (await simulate(loadEncounter({ ...duel, houseRules }), { fights: 40, seed: 1 })).wins.A;
    expect(await winsOf({})).toBe(40);
    expect(await winsOf({ partingBlows: true })).toBeLessThan(20);
  });
});

test('P14: an aircraft is not offered a run under that name', () => {
  const scene = plus({}, { aircraft: 'biplane' }, { at: [5000, 0] });
  const labels = groupOptions(speakerFor('es', scene.fight.state), 'a', scene.fight.options()).map(
    ({ label }) => label,
  );
  expect(labels).toContain('Volar a toda máquina');
  expect(labels).not.toContain('Correr');
});
