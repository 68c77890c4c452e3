import { expect, test } from 'vitest';
import { speakerFor } from '../../../games/texts.js';
import { fightFrom } from '../../../host/fights/tables.js';
import { PlayerView } from '../../../host/views/player-view.js';
import { describeNextTurn } from './next-turn.js';
import { describeTimeLeft, isNearlyUp } from './time-left.js';

const PASS = { do: 'pass' };
const person = (name, team, more) => ({ name, team, control: 'person', hp: 20, ...more });

/** What a viewer is told before each of the first decisions, as everyone passes. */
function told(ruleset, combatants, own, decisions) {
  const fight = fightFrom({ ruleset, seed: 1, combatants });
  return Array.from({ length: decisions }, () => {
    const sight = new PlayerView().look(fight, { own, teams: ['crew'], opened: [] });
    fight.answer(fight.decision.id, PASS);
    return describeNextTurn(speakerFor('en', sight.state), { ...sight, role: own[0] ? 'seat' : 'screen' });
  });
}

/** They act in this order, whatever they roll. */
const inOrder = (...people) =>
  people.map(([name, team, more], place) =>
    person(name, team, { from: 'guard', reflexes: 60 - 13 * place, ...more }),
  );

test('in 12Plus a player is told who goes first, and a hidden turn reads as a seen one', () => {
  const line = (more) =>
    inOrder(['Ana', 'crew'], ['Ben', 'crew'], ['Orc', 'orcs', more], ['Eva', 'crew'], ['Imp', 'orcs']);
  const rest = ['You are next', undefined, 'You: next round'];
  expect(told('12plus', line(), ['eva'], 5)).toEqual(['You: after Ben and Orc', 'You: after Orc', ...rest]);
  expect(told('12plus', line({ hidden: true }), ['eva'], 5)).toEqual([
    'You: after Ben',
    'You are next',
    ...rest,
  ]);
  expect(told('12plus', line(), [], 2)).toEqual(['Next: Ben', 'Next: Eva']);
});

test('in Espacio Salvaje, the second of their next action', () => {
  const sheet = (actions) => ({ actions, vac: 5, vdc: 5 });
  // Seconds 7, and 4, 8 and 12.
  const pair = [person('Ana', 'crew', sheet(1)), person('Orc', 'orcs', sheet(3))];
  expect(told('espacio-salvaje', pair, ['ana'], 3)).toEqual([
    'You: in second 7',
    undefined,
    'You: next round',
  ]);
  expect(told('espacio-salvaje', pair, [], 1)).toEqual(['Next: Ana, in second 7']);
});

test('the time left reads in its two largest units, and warns near its end', () => {
  expect([9, 75, 3660, 90_000].map(describeTimeLeft)).toEqual(['0:09', '1:15', '1 h 1 min', '1 d 1 h']);
  expect([isNearlyUp(11, 30), isNearlyUp(10, 30), isNearlyUp(61, 300), isNearlyUp(60, 300)]).toEqual([
    false,
    true,
    false,
    true,
  ]);
});
