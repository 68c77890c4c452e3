import { expect, test } from 'vitest';
import { loadEncounter, openFight, simulatedEncounter, startFight, variedEncounter } from '../index.js';
import { hashOf, png } from '../testing/pictures.js';

test('a save has the pictures that its encounter carried, also after the lab and after reopening', () => {
  const picture = png(4, 4);
  const [hash, text] = [hashOf(picture), picture.toString('base64')];
  const encounter = loadEncounter(`
ruleset: 12plus
combatants:
  - { id: ana, from: guard, team: town, portrait: "${hash}" }
  - { id: orc, from: orc, team: horde }
pictures:
  "${hash}": ${text}
`);
  for (const each of [
    encounter,
    simulatedEncounter(encounter, { seed: 1, fight: 1 }),
    variedEncounter(encounter, { vary: 'orc.hp', value: 3 }),
  ])
    expect(JSON.parse(openFight(startFight(each).save()).save()).pictures).toEqual({ [hash]: text });
});

test('advance gives planned orders, and a stopped plan says why and is in the save', () => {
  const sheet = { control: 'person', actions: 1, vac: 5, vdc: 5, hp: 50 };
  const combatants = ['ana', 'orc'].map((id) => ({ id, team: id, ...sheet }));
  const fight = startFight(loadEncounter({ ruleset: 'espacio-salvaje', combatants }), { seed: 1 });
  fight.plan('ana', [{ do: 'pass' }]);
  fight.plan('orc', [{ do: 'pass' }], { repeat: true });
  fight.rule({ do: 'damage', targets: ['orc'], amount: 1 });
  fight.advance();
  expect(fight.decision.by).toBe('orc');
  const stopped = { code: 'plan-hurt', message: 'Hurt since the plan was made.' };
  expect(openFight(fight.save()).plans).toEqual({ orc: { orders: [{ do: 'pass' }], repeat: true, stopped } });
  expect(() => fight.plan('ana', [{ do: 'parry' }])).toThrow(/does not answer/);
});
