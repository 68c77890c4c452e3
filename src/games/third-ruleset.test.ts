import { expect, test } from 'vitest';
import { Fight } from '../engine/fight.js';
import { runUnattended } from '../engine/run.js';
import { readRuling } from '../formats/commands.js';
import { readEncounter } from '../formats/encounter-file.js';
import { simulate } from '../lab/simulate.js';
import { darts } from '../testing/darts.js';
import { refusalOf } from '../testing/scene.js';

// Nothing outside the tests knows this game: it shows that the engine and the lab need no change for a new one.

function duel(a = {}, houseRules = {}) {
  const combatants = [
    { id: 'a', team: 'red', ...a },
    { id: 'b', team: 'blue' },
  ];
  return readEncounter({ ruleset: 'darts', houseRules, combatants }, undefined, [darts]).encounter;
}

test('its files are validated by its own fields', () => {
  expect([refusalOf(() => duel({ vac: 5 })), refusalOf(() => duel({ hp: 3 }))]).toEqual([
    'unknown-key',
    undefined,
  ]);
});

test('it runs with scripts and tactics', () => {
  const encounter = duel({ hp: 3, script: { rolls: { attack: [3, 4] } } });
  expect(runUnattended(darts, encounter, 1)).toMatchObject({ result: 'won', winner: 'red', rounds: 2 });
});

test('at a table it has odds, real dice, rulings, undo and redo', () => {
  const fight = Fight.start(darts, duel({ dice: 'real' }), 1);
  expect(fight.options()).toMatchObject([{ odds: { hit: 0.5 } }]);
  fight.answer(fight.decision.id, fight.suggestion());
  const waiting = JSON.stringify(fight.state);
  fight.answer(fight.decision.id, { do: 'roll', total: 4 });
  expect(fight.state.outcome.winner).toBe('red');
  fight.undo();
  expect([JSON.stringify(fight.state), fight.decision.kind]).toEqual([waiting, 'roll']);
  fight.redo();
  fight.rule(readRuling(darts, fight.state, { do: 'heal', targets: ['b'], amount: 1 }));
  expect(fight.decision).toMatchObject({ kind: 'order', by: 'b' });
});

test.each([4, 6])('the lab simulates it, at difficulty %i', async (difficulty) => {
  const fights = 4000;
  const miss = (difficulty - 1) / 6;
  // The first to throw wins at once, or after both miss: p = (1 − miss) + miss² p.
  const exact = 1 / (1 + miss);
  const { wins, actions } = await simulate(
    darts,
    { encounter: duel({}, { difficulty }) },
    { fights, seed: 1 },
  );
  expect(Math.abs(wins.red / fights - exact)).toBeLessThan(4 * Math.sqrt((exact * (1 - exact)) / fights));
  expect(actions).toContainEqual(expect.objectContaining({ team: 'red', do: 'throw', worked: wins.red }));
});
