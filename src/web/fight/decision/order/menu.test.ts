import { expect, test } from 'vitest';
import { boarding, melee } from '../../../../../e2e/support/crowded.js';
import { speakerFor } from '../../../../games/texts.js';
import { choicesOf } from '../../../../host/index.js';
import { apart, on, salvaje } from '../../../../testing/casts.js';
import { Improviser } from '../../../../testing/random/commands.js';
import { Scene } from '../../../../testing/scene.js';
import { actionsOf, chipsOf, optionLabel } from './menu.js';

const menuOf = ({ state, decision }, language = 'en') => {
  const speaker = speakerFor(language, state, 'labels');
  const choices = choicesOf(state, decision);
  const { open } = actionsOf(speaker, choices, choices.options({ allies: true }));
  return { speaker, open, chips: (chosen) => chipsOf(speaker, choices, open, chosen) };
};

const repeated = (labels) =>
  labels.map((label) => label.toLowerCase()).filter((label, index, all) => all.indexOf(label) !== index);

test.each([boarding, melee])('$ruleset: no two buttons read the same, whichever action is chosen', (file) => {
  const combatants = file.combatants.map((one) => ({ ...one, control: 'person' }));
  const { fight } = new Scene({ ...file, combatants });
  const improviser = new Improviser(fight, 1);
  const seen = new Set();
  for (let step = 0; step < 60 && fight.decision; step++) {
    if (fight.decision.kind === 'order') {
      const { speaker, open, chips } = menuOf(fight, step % 2 ? 'es' : 'en');
      for (const action of open) {
        seen.add(action.name);
        const options = action.options.map(({ order }) =>
          optionLabel(speaker, fight.decision.by, order, action),
        );
        expect(repeated([...chips(action).map(({ text }) => text), ...options])).toEqual([]);
        expect(repeated([...chips(action).map((chip) => chip.action.label), ...options])).toEqual([]);
      }
    }
    fight.answer(fight.decision.id, improviser.legalOrder());
  }
  const expected = file === melee ? ['charge', 'dive', 'trample', 'gallop', 'grab'] : ['delay', 'door'];
  expect([...seen]).toEqual(expect.arrayContaining(expected));
});

test('weapons and the move come first, and rare actions step back', () => {
  const { open, chips } = menuOf(salvaje(apart(9)).fight);
  expect(chips(open[0]).map(({ text, isRare }) => (isRare ? `(${text})` : text))).toEqual([
    'Sword',
    'Pistol',
    'Move',
    '(Unarmed)',
    '(Delay)',
    '(Pass)',
    '(Something else)',
    '(Withdraw)',
  ]);
});

test('an attack on the decider is a threat, and so is a blast that would catch them', () => {
  const threatens = (order) => {
    const weapons = [{ id: 'grenade', damage: '2d6', range: 30, blast: 5 }];
    const { state, decision } = salvaje({ ...apart(20, { weapons }), c: { at: [20, 9] } }).play(order).fight;
    const choices = choicesOf(state, decision);
    return choices.intents().map((intent) => choices.isThreat(intent));
  };
  const at = (point) => ({ do: 'attack', weapon: 'grenade', at: point });
  expect([on('b'), on('c'), at([20, 4]), at([20, 6])].flatMap(threatens)).toEqual([true, false, true, false]);
});
