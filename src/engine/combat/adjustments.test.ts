import { describe, expect, test } from 'vitest';
import { Scene } from '../../testing/scene.js';

const PLAYED = { control: 'person', dice: 'real', hp: 10, weapons: [{ id: 'club', damage: '1d12' }] };
const on = (target) => ({ do: 'attack', target });
const DARKNESS = { do: 'modify', target: 'a', modifier: -4 };
const waiting = ({ fight }) => fight.state.adjustments.map(({ modifier }) => modifier);
const among = (ruleset, ...sheets) =>
  new Scene({ ruleset, combatants: sheets.map((sheet) => ({ ...PLAYED, ...sheet })) });

describe('in Espacio Salvaje, a modifier', () => {
  /** Everyone passes up to second 12, for which `a` declares an attack. `b` is the fastest. */
  function lastSecond(fast) {
    const sheet = { vac: 5, vdc: 5, actions: 2, parries: 'never' };
    const scene = among(
      'espacio-salvaje',
      { ...sheet, id: 'a', team: 'red', parries: 'ask' },
      { ...sheet, id: 'b', team: fast, actions: 3 },
      { ...sheet, id: 'c', team: 'blue' },
      { ...sheet, id: 'd', team: 'blue' },
    );
    return scene.play('pass', 'pass', 'pass', 'pass', 'pass').rule(DARKNESS).play(on('c'), 'pass', 'pass');
  }

  test('goes with an attack whose target falls first', () => {
    const scene = lastSecond('red').play(on('c'), 18, 3);
    expect(waiting(scene)).toEqual([-4]);
    scene.play(12);
    expect([scene.last('wasted').by, waiting(scene)]).toEqual(['a', []]);
  });

  test('goes with an attack whose action is spent on a parry', () => {
    expect(waiting(lastSecond('blue').play(on('a'), 18, 3, 'parry'))).toEqual([]);
  });
});

describe('in 12Plus, a modifier', () => {
  const sheet = { reflexes: 6, constitution: 4, power: 5 };
  const trio = () =>
    among('12plus', ...['a', 'b', 'c'].map((id) => ({ ...sheet, id, team: id }))).play(12, 8, 4);

  test('goes with an attack whose target falls while its roll is awaited', () => {
    const scene = trio().rule(DARKNESS).play(on('b'));
    expect(waiting(scene.rule({ do: 'damage', targets: ['b'], amount: 10 }))).toEqual([]);
  });

  test('waits through a turn with no attack', () => {
    expect(waiting(trio().rule(DARKNESS).play('pass'))).toEqual([-4]);
  });

  test('given after the roll is for the next attack, whatever becomes of that hit', () => {
    const scene = trio()
      .play(on('b'), 12)
      .rule(DARKNESS, { do: 'damage', targets: ['b'], amount: 10 });
    expect(waiting(scene)).toEqual([-4]);
  });
});
