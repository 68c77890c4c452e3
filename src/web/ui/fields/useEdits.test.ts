import { expect, test } from 'vitest';
import { withEdits } from './useEdits.js';

test('what was typed stands, and the rest follows what is stored, at any depth', () => {
  const before = {
    vac: 5,
    wounds: 0,
    notes: 'x',
    mount: { hp: 30, wounds: 0 },
    weapons: [{ skill: 1, spent: 0 }],
  };
  const typed = { vac: '9', wounds: 0, mount: { hp: '35', wounds: 0 }, weapons: [{ skill: '2', spent: 0 }] };
  const stored = { ...before, wounds: 7, mount: { hp: 30, wounds: 4 }, weapons: [{ skill: 1, spent: 3 }] };
  expect(withEdits(before, typed, stored)).toEqual({
    vac: '9',
    wounds: 7,
    mount: { hp: '35', wounds: 4 },
    weapons: [{ skill: '2', spent: 3 }],
  });
});
