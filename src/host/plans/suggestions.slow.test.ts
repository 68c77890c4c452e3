import fc from 'fast-check';
import { expect, test } from 'vitest';
import { act, attempt, plays } from '../../testing/random/play.js';
import { partlyBlind } from './knowledge.js';
import { suggestionIn } from './suggestions.js';

test.each(['espacio-salvaje', '12plus'])(
  '%s: what is suggested to a team that cannot see all is legal',
  (game) => {
    let asked = 0;
    const compare = (fight, command) => {
      if (partlyBlind(fight)) {
        const order = suggestionIn(fight);
        expect([order, fight.check(order)]).toEqual([order, null]);
        asked++;
      }
      attempt(command, fight);
    };
    const blind = plays(game).map((play) => {
      const { combatants, map } = play.file;
      const people = combatants.map((one) => ({ ...one, control: 'person' }));
      return { ...play, file: { ...play.file, combatants: people, map: map && { ...map, fog: true } } };
    });
    fc.assert(
      fc.property(blind, (play) => void act(play, compare)),
      { numRuns: 40, seed: 1, endOnFailure: true },
    );
    expect(asked).toBeGreaterThan(100);
  },
);
