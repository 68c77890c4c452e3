import fc from 'fast-check';
import { expect, test } from 'vitest';
import { speakerFor } from '../../games/texts.js';
import { InputError } from '../../schema/problem.js';
import { planningTable } from '../../testing/planning.js';
import { Improviser } from '../../testing/random/commands.js';
import { encounters, GAMES } from '../../testing/random/encounters.js';
import { describePlan } from '../../text/plans/describe.js';
import { aheadOf } from '../views/ahead.js';

/** As a phone makes it: each order is one of the options that follow from those before. */
function randomPlan(improviser, view, combatant) {
  const orders = [];
  for (let count = improviser.between(1, 3); count > 0; count--)
    orders.push(improviser.pick(aheadOf(view, combatant, orders).options).order);
  const flag = () => improviser.pick([true, false]);
  return { type: 'plan', combatant, orders, repeat: flag(), regardless: flag() };
}

test.each(GAMES)('in random play of %s, plans are kept, told and never left waiting', async (game) => {
  const stops = new Set();
  const play = async (file, seed) => {
    const people = file.combatants.map((one) => ({ ...one, control: 'person', rolls: one.dice }));
    const { table, master, seat, reopened } = await planningTable({ ...file, combatants: people });
    const improviser = new Improviser(table.fight, seed);
    const phones = table.fight.state.combatants.map(({ id }) => seat(id));
    for (let step = 0; step < 30 && table.fight.decision; step++) {
      const phone = improviser.pick(phones);
      const view = await phone.view();
      const [own] = view.seat;
      const kind = improviser.between(0, 11);
      const isStanding = view.state.combatants.some(({ id, out }) => id === own && !out);
      const act = () => {
        if (kind < 5 && isStanding) return phone.send(randomPlan(improviser, view, own));
        if (kind < 7) return master.send({ type: improviser.pick(['undo', 'undo', 'redo']) });
        return kind < 9 ? master.rule(improviser.ruling()) : master.answer(improviser.legalOrder());
      };
      await act().catch((error) => expect(error).toBeInstanceOf(InputError));
      const { plans } = table.fight;
      if (plans.awaited) stops.add(plans.awaited.stopped.code);
      expect(reopened().plans.all).toEqual(JSON.parse(JSON.stringify(plans.all)));
      const { state, plans: shown } = await phone.view();
      const speaker = speakerFor('es', state);
      const teamOf = (id) => state.combatants.find((one) => one.id === id).profile.team;
      for (const [id, plan] of Object.entries(shown)) {
        expect(teamOf(id)).toBe(teamOf((await phone.view()).seat[0]));
        const told = describePlan(speaker, id, plan) + (plan.stopped ? speaker.problem(plan.stopped) : '');
        expect(told).not.toMatch(/undefined|NaN|plan-/);
      }
    }
  };
  await fc.assert(fc.asyncProperty(encounters(game), fc.nat(), play), {
    seed: 23,
    numRuns: 40,
    endOnFailure: true,
  });
  expect([...stops]).toEqual(expect.arrayContaining(['plan-undone', 'plan-attacked']));
});
