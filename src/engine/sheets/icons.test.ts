import { expect, test } from 'vitest';
import { iconOutlines } from '../../../scripts/icons.mjs';
import { readEncounter } from '../../formats/encounters/encounter-file.js';
import { RULESET_IDS, rulesetOf } from '../../games/index.js';
import { speakerFor } from '../../games/texts.js';
import { tried } from '../../schema/problem.js';
import { ICONS } from './icons.js';

const entrant = (ruleset, line) =>
  readEncounter({ ruleset, combatants: [{ team: 'a', ...line }] }).encounter.entrants[0];

test('every icon has an outline, and the page carries no other', () => {
  expect(Object.keys(iconOutlines())).toEqual(ICONS);
});

test.each(RULESET_IDS)('in %s, an icon is read by its name in either language', (ruleset) => {
  const [from] = Object.keys(rulesetOf(ruleset).templates);
  for (const language of ['es', 'en']) {
    const names = ICONS.map((icon) => speakerFor(language, ruleset).term('values', icon));
    expect(names.map((icono) => entrant(ruleset, { from, icono }).profile.icon)).toEqual(ICONS);
  }
});

test.each(RULESET_IDS)('no two ready combatants of %s look alike', (ruleset) => {
  const icons = Object.keys(rulesetOf(ruleset).templates).map(
    (from) => entrant(ruleset, { from }).profile.icon,
  );
  expect(new Set(icons.filter(Boolean)).size).toBe(icons.length);
});

test('a mount that was written out before there were icons has that of its id', () => {
  const mount = { id: 'dire-wolf', groundSpeed: 11, hp: 22 };
  expect(entrant('12plus', { from: 'orc', mount }).sheet.mount.icon).toBe('wolf');
});

test('an unknown icon is refused, with the nearest', () => {
  expect(tried(() => entrant('12plus', { from: 'orc', icon: 'vampyre' })).problems).toMatchObject([
    { code: 'unknown-value', path: ['combatants', 0, 'icon'], params: { suggestion: 'vampire' } },
  ]);
});
