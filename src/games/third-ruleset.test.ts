import { describe, expect, test } from 'vitest';
import { runUnattended } from '../engine/core/run.js';
import { Fight } from '../engine/history/fight.js';
import { readRuling } from '../formats/commands/commands.js';
import { readEncounter } from '../formats/encounters/encounter-file.js';
import { PlayerView } from '../host/views/player-view.js';
import { simulate } from '../lab/simulate.js';
import { darts } from '../testing/darts/index.js';
import { DARTS_TEXT } from '../testing/darts/text.js';
import { refusalOf } from '../testing/scene.js';
import { lexiconOf } from '../text/lexicon.js';
import { tellAll } from '../text/narrate.js';
import { describeDecision } from '../text/orders/describe.js';
import { rulesOf } from '../text/rulebook.js';
import { Speaker } from '../text/speaker.js';

// Nothing outside the tests knows this game: it shows that the engine, the words, the secrets and the lab need no change for a new one.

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

describe('with a hidden thrower', () => {
  const lexicon = lexiconOf({ darts: DARTS_TEXT });
  const speakerOf = ({ state }, language = 'en') => new Speaker(lexicon, language, 'darts', state);
  const story = (view, language?) => tellAll(speakerOf(view, language), view.events).map(({ text }) => text);
  const seenByAna = (fight) => new PlayerView().look(fight, { own: ['ana'], teams: ['red'], opened: [] });

  /** Ana hits with a 6, and the lurker has aimed at her but not yet rolled. */
  function played() {
    const combatants = [
      { name: 'Ana', team: 'red', hp: 2, dice: 'real', control: 'person' },
      { name: 'Lurker', team: 'blue', hidden: true, dice: 'real' },
      { name: 'Bruno', team: 'blue', hp: 7 },
    ];
    const { encounter } = readEncounter({ ruleset: 'darts', combatants }, undefined, [darts]);
    const fight = Fight.start(darts, encounter, 1);
    const orders = [
      { do: 'throw', target: 'bruno' },
      { do: 'roll', total: 6 },
      { do: 'throw', target: 'ana' },
    ];
    for (const order of orders) fight.answer(fight.decision.id, order);
    return fight;
  }

  test('the game master is told all of it, in both languages', async () => {
    const fight = played();
    expect(story(fight, 'es')).toEqual([
      'Asalto 1',
      'Ana declara: Lanzar a Bruno.',
      'Ana lanza un dardo a Bruno y acierta.',
      '¡Diana de Ana!',
      'Bruno sufre 1 de daño: le quedan 6 PV.',
      'Lurker declara: Lanzar a Ana.',
    ]);
    expect(story(fight).slice(2, 4)).toEqual(['Ana throws a dart at Bruno and hits.', 'A bullseye for Ana!']);
    expect(describeDecision(speakerOf(fight), fight.decision)).toBe('Lurker, roll 1d6: attack');
    expect((await rulesOf(speakerOf(fight))).slice(0, 2).map(({ id }) => id)).toEqual(['D1', 'C1']);
  });

  test("a player learns nothing of the lurker, nor of an enemy's figures", () => {
    const view = seenByAna(played());
    expect(story(view)).toEqual([
      'Round 1',
      'Ana declares: Throw against Bruno.',
      'Ana throws a dart at Bruno and hits.',
      'A bullseye for Ana!',
      'Bruno takes 1 damage.',
    ]);
    expect(JSON.stringify(view)).not.toMatch(/lurker/i);
    expect(view.events.find(({ type }) => type === 'bullseye')).not.toHaveProperty('roll');
    expect(view.closed).toEqual({ bruno: { health: 'hurt' } });
    expect(view.state.combatants.map(({ status }) => status.thrown)).toEqual([true, false]);
  });

  test('until its throw gives it away', () => {
    const fight = played();
    fight.answer(fight.decision.id, { do: 'roll', total: 1 });
    expect(story(seenByAna(fight)).slice(5)).toEqual([
      'Lurker is revealed.',
      'Lurker throws a dart at Ana and misses.',
    ]);
  });
});
