import fc from 'fast-check';
import { expect, test } from 'vitest';
import { who } from '../../../engine/core/state.js';
import { isProblem } from '../../../schema/problem.js';
import { act, attempt, plays } from '../../../testing/random/play.js';
import { moveIntoRange } from '../options.js';
import { planOf } from '../plan.js';
import { offerUses } from './abilities.js';
import { canStrike, isForbidden, mightWalkIntoRange } from './openings.js';
import { Situation } from './situation.js';

/** What the rules and the smart tactic each say of every strike of the awaited decider. */
function* verdicts({ state, decision }) {
  // A waived reach is the game master's gift, which tactics do not look for.
  if (decision?.kind !== 'order' || state.adjustments.some(({ waive }) => waive)) return;
  const self = who(state, decision.by);
  // G12: smart does not play a riderless mount.
  if (self.status.rider !== null) return;
  const situation = new Situation(state, self);
  for (const technique of situation.repertoire.strikes) {
    for (const foe of situation.foes) {
      const order = { do: technique.id, target: foe.combatant.id, weapon: technique.weapon };
      const isLegal = (moveBefore) => !isProblem(planOf(state, self, { ...order, moveBefore }));
      const isAllowed = !isForbidden(situation, technique, foe);
      const tactic = isAllowed && canStrike(situation, technique, foe);
      const walks = isLegal(moveIntoRange(state, self, foe.combatant, technique.means));
      const seesWalk = tactic || (isAllowed && mightWalkIntoRange(situation, technique, foe));
      yield { order, rules: isLegal(undefined), tactic, overlooksWalk: walks && !seesWalk };
    }
  }
}

test('the smart tactic and the rules agree on which strikes are legal', () => {
  const met = new Set();
  const compare = (fight, command) => {
    for (const { order, rules, tactic, overlooksWalk } of verdicts(fight)) {
      met.add(`${order.do} ${rules}`);
      if (tactic !== rules || overlooksWalk)
        expect({ order, tactic, overlooksWalk }).toEqual({ order, tactic: rules, overlooksWalk: false });
    }
    attempt(command, fight);
  };
  fc.assert(
    fc.property(plays('12plus'), (play) => void act(play, compare)),
    { numRuns: 60, seed: 1, endOnFailure: true },
  );
  const strikes = ['attack', 'grab', 'charge', 'mount-attack', 'trample', 'leap', 'dive', 'mount-grab'];
  expect(met).toEqual(new Set(strikes.flatMap((id) => [`${id} true`, `${id} false`])));
});

test('every use, and every move toward one, that the smart tactic offers is legal', () => {
  const met = new Set();
  const compare = (fight, command) => {
    const { state, decision } = fight;
    const self = decision?.kind === 'order' && who(state, decision.by);
    const offer = (order) => {
      met.add(order.moveBefore ? 'after a move' : order.do);
      expect([order, fight.check(order)]).toEqual([order, null]);
    };
    if (self && self.status.rider === null)
      offerUses(new Situation(state, self), { offer, score: Number.NEGATIVE_INFINITY });
    attempt(command, fight);
  };
  fc.assert(
    fc.property(plays('12plus'), (play) => void act(play, compare)),
    { numRuns: 60, seed: 1, endOnFailure: true },
  );
  expect(met).toEqual(new Set(['use', 'after a move', 'move']));
});
