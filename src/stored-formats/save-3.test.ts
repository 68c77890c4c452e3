import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openSave } from '../formats/saves/save.js';
import { followPlan } from '../host/plans/following.js';
import { PASS } from '../testing/server.js';

// Ana has a plan against the orc in sight, and never parries. The other orc is hidden, and is being asked.
const opened = () => openSave(readFileSync('fixtures/format-3/plans.save.json', 'utf8'));
const ATTACK = { do: 'attack', target: 'orc-2' };

test('a save keeps the names that were heard, the narration and a standing answer', () => {
  const { state, events, journal } = opened();
  expect(state.combatants.map(({ profile }) => profile.name)).toEqual(['Ana', 'Orco ?1', 'Orco']);
  expect(JSON.stringify(events.find(({ type }) => type === 'narrated'))).toContain('Se apagan las luces.');
  expect(journal.handedOver.ana.standing).toEqual({ parry: 'never' });
});

test("a save's plan gives its order when its owner is asked", () => {
  const fight = opened();
  expect(fight.plans.of('ana')).toMatchObject({ orders: [ATTACK], repeat: true });
  while (fight.decision.by !== 'ana') fight.answer(fight.decision.id, PASS);
  expect(followPlan(fight)).toBe(true);
  expect(fight.events.findLast(({ type }) => type === 'declared')).toMatchObject({
    by: 'ana',
    order: ATTACK,
  });
});
