import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RULE_DOCS, rulePages } from '../../scripts/rule-pages.mjs';
import { rulingKinds } from '../engine/rulings/index.js';
import * as rulebook from '../text/rulebook.js';
import { RULESETS } from './index.js';
import { speakerFor } from './texts.js';

test.each(await rulePages({ RULESETS, speakerFor, rulebook }))(
  'docs/rules/%s is current; if not, run `npm run docs`',
  (name, text) => {
    expect(readFileSync(new URL(name, RULE_DOCS), 'utf8')).toBe(text);
  },
);

test.each(RULESETS)('every house rule of $id has its help', ({ id, ruleFields }) => {
  expect(Object.keys(ruleFields).filter((key) => !speakerFor('en', id).helpIfAny(key))).toEqual([]);
});

test.each(RULESETS)('docs/rulings.md has a row for each ruling of $id, with its fields', (ruleset) => {
  const rows = readFileSync(new URL('../rulings.md', RULE_DOCS), 'utf8').split('\n');
  const missing = Object.entries(rulingKinds(ruleset)).flatMap(([name, { fields }]) => {
    const row = rows.find((line) => line.startsWith(`| \`${name}\``)) ?? '';
    return [name, ...Object.keys(fields)]
      .filter((word) => !row.includes(`\`${word}\``))
      .map((word) => `${name}: ${word}`);
  });
  expect(missing).toEqual([]);
});

const pageOf = (name) => readFileSync(new URL(`${name}.md`, RULE_DOCS), 'utf8');

test('a house rule shows only the defaults and values that it has', () => {
  const page = pageOf('common') + pageOf('espacio-salvaje');
  expect(page).toContain('| `critical` | Critical | `{ multiplier: 2 }` |');
  expect(page).toContain('| `formulas` | Formulas | — |');
  expect(page).toContain('| `unarmedDamage` | Unarmed damage | `1d4` | dice |');
  expect(page).not.toContain('undefined');
});

test.each(RULESETS)(
  'the pages of $id state each rule, note and house rule once',
  async ({ id, ruleFields }) => {
    const speaker = speakerFor('en', id);
    const pages = pageOf('common') + pageOf(id);
    const texts = [
      ...(await rulebook.rulesOf(speaker)).map((rule) => `### ${rule.id}. `),
      ...Object.values(await speaker.game.loadRuleNotes()).map(([, note]) => note),
      ...Object.keys(ruleFields).map((key) => `\n| \`${key}\` |`),
    ];
    expect(texts.filter((text) => pages.split(text).length !== 2)).toEqual([]);
  },
);

test.each(RULESETS)('each note of $id is told within its shared rule', async ({ id }) => {
  const speaker = speakerFor('en', id);
  const rules = await rulebook.rulesOf(speaker);
  for (const [rule, [, note]] of Object.entries(await speaker.game.loadRuleNotes()))
    expect(rules.find((each) => each.id === rule)?.parts[0][2]).toContain(note);
});
