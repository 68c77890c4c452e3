import { describe, expect, test } from 'vitest';
import { speakerFor } from '../../../games/texts.js';
import { playersVersion } from '../../../testing/players-version.js';
import { Scene } from '../../../testing/scene.js';
import { momentsOf } from './moments.js';

/** Each moment in a few words. */
const seenIn = ({ state, events }, from = 0) =>
  momentsOf(speakerFor('en', state), events, from).map(
    ({ by, target, dice, sum, against, verdict, change, out }) =>
      [
        `${by ?? ''}>${target ?? ''}`,
        ...dice.map(({ face }) => `[${face}]`),
        sum,
        against && `v ${against}`,
        verdict[1],
        change && `${change.heals ? '+' : '-'}${change.amount}`,
        out?.[1],
      ]
        .filter(Boolean)
        .join(' '),
  );
const master = ({ fight }, from?) => seenIn(fight, from);
const player = ({ fight }) => seenIn(playersVersion(fight, ['ana']));

const duel = (ruleset, sheet, ana, orc, houseRules?) =>
  new Scene({
    ruleset,
    houseRules,
    combatants: [
      { id: 'ana', team: 'ana', control: 'person', dice: 'real', at: [0, 0], ...sheet, ...ana },
      { id: 'orc', team: 'orc', control: 'person', dice: 'real', at: [1, 0], ...sheet, ...orc },
    ],
  });
const attack = (target) => ({ do: 'attack', target });

describe('Espacio Salvaje', () => {
  const sheet = { actions: 1, vac: 5, vdc: 4, hp: 10, weapons: [{ id: 'sword', damage: '2d6' }] };
  const start = (orc?) => duel('espacio-salvaje', sheet, { actions: 4 }, orc);

  test('a miss: the player has only their own dice', () => {
    const scene = start().play(attack('orc'), 9, 10);
    // E6: 9 + 5 ties with 10 + 4, and a tie misses.
    expect(master(scene)).toEqual(['ana>orc [9] 14 v 14 Miss']);
    expect(player(scene)).toEqual(['ana>orc [9] Miss']);
  });

  test('a parry follows its hit', () => {
    const scene = start().play(attack('orc'), 12, 8, 'parry', 13, 11);
    // E8: 13 + 4 beats 11 + 5.
    expect(master(scene)).toEqual(['ana>orc [12] 17 v 12 Hit', 'ana>orc [13] 17 v 16 Parried']);
    expect(player(scene)).toEqual(['ana>orc [12] Hit', 'ana>orc Parried']);
  });

  test('damage joins the roll that it comes with, and stands alone when it comes later', () => {
    const scene = start({ armour: { protection: 2, encumbrance: 0 } }).play(
      attack('orc'),
      12,
      8,
      'parry',
      5,
      11,
    );
    const told = scene.fight.events.length;
    scene.play(12);
    expect(master(scene).at(-1)).toBe('ana>orc [5] 9 v 16 Parry fails -10 Out of the fight');
    expect(master(scene, told)).toEqual(['ana>orc [12] Damage -10 Out of the fight']);
  });

  test("the game master's damage and healing are seen by all, but not a secret roll", () => {
    const scene = start().rule(
      { do: 'damage', targets: ['ana'], amount: '4' },
      { do: 'heal', targets: ['ana'], amount: '3' },
      { do: 'roll', dice: '1d6+2', secret: true },
    );
    const { total } = scene.last('rolled').roll;
    expect(player(scene)).toEqual(['>ana Damage -4', '>ana Recovers +3']);
    expect(master(scene)).toEqual([...player(scene), `> [${total}] ${total + 2} Roll`]);
  });
});

describe('12Plus', () => {
  const weapons = [{ id: 'sword', skill: 5, damage: '1d8' }];
  const sheet = { reflexes: 7, constitution: 7, power: 7, hp: 30, defense: 13, weapons };
  const start = (houseRules?) => duel('12plus', sheet, {}, {}, houseRules).play(12, 1);

  test("a hit and a miss: the player sees nothing of the enemy's die", () => {
    const scene = start().play(attack('orc'), 8, 6, attack('ana'), 7);
    // P4: 8 + 5 reaches a defence of 13, and 7 + 5 does not.
    expect(master(scene)).toEqual(['ana>orc [8] 13 v 13 Hit -6', 'orc>ana [7] 12 v 13 Miss']);
    expect(player(scene)).toEqual(['ana>orc [8] Hit -6', 'orc>ana Miss']);
  });

  test('a critical and a fumble', () => {
    const luck = { critical: { from: 12, multiplier: 2 }, fumble: { upTo: 1 } };
    const scene = start(luck).play(attack('orc'), 12, 6, attack('ana'), 1);
    expect(master(scene)).toEqual(['ana>orc [12] 17 v 13 Critical -12', 'orc>ana [1] 6 v 13 Fumble']);
    expect(player(scene)).toEqual(['ana>orc [12] Critical -12', 'orc>ana Fumble']);
  });
});

test("an ability's dice are shown under its name, which players learn as it is used", () => {
  const abilities = [{ id: 'p', name: 'Potion', heals: '1d6' }];
  const sheet = { actions: 1, vac: 5, vdc: 4, hp: 10, wounds: 5, abilities };
  const { fight } = duel('espacio-salvaje', sheet, {}, { actions: 4 }).play({ do: 'use', ability: 'p' }, 4);
  for (const { state, events } of [fight, playersVersion(fight, ['ana'])])
    expect(momentsOf(speakerFor('en', state), events, 0)).toMatchObject([
      { by: 'orc', label: 'Potion', change: { amount: 4, heals: true } },
    ]);
});

test("a condition's dice are shown under its name", () => {
  const scene = duel('espacio-salvaje', { actions: 1, vac: 5, vdc: 4, hp: 10 }, { actions: 2 }, {});
  scene.fight.rule({ do: 'condition', targets: ['ana'], name: 'Poisoned', damage: '2' });
  const { fight } = scene.play({ do: 'pass' }, { do: 'pass' }, { do: 'pass' });
  expect(momentsOf(speakerFor('en', fight.state), fight.events, 0)).toMatchObject([
    { target: 'ana', label: 'Poisoned', change: { amount: 2 } },
  ]);
});
