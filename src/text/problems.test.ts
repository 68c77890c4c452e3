import { expect, test } from 'vitest';
import { speakerFor } from '../games/texts.js';
import { PROBLEMS, termOf } from '../games/words.js';
import { problem } from '../schema/problem.js';
import { LANGUAGES } from './language.js';

test('both languages of each problem ask for the same values', () => {
  const placeholders = (text) => [...new Set(text.match(/\{\w+/g))].sort().join();
  expect(
    Object.entries(PROBLEMS).filter(([, [es, en]]) => !es || !en || placeholders(es) !== placeholders(en)),
  ).toEqual([]);
});

const inPage = (language, fault) => speakerFor(language, '12plus', 'labels').problem(fault);
const inTerminal = (language, fault) => speakerFor(language, '12plus').problem(fault);

test.each([
  ['es', problem('cannot-fly'), '«Velocidad de vuelo»', '«flySpeed»'],
  ['en', problem('cannot-fly'), '"Flying speed"', '"flySpeed"'],
  ['es', problem('range-on-melee'), '«Tipo: A distancia»', '«kind: ranged»'],
  ['es', problem('mounted-on-nothing'), '«Montado: no»', '«mounted: false»'],
  ['en', problem('critical-off'), '"From"', '"from"'],
  ['es', problem('missing', { key: 'hp' }), '«Puntos de vida»', '«puntos-de-vida»'],
  ['en', problem('missing', { key: 'mount.hp' }), '"Mount › Hit points"', '"mount.hp"'],
  ['en', problem('unknown-weapon', { id: 'x', values: ['machine-gun'] }), 'machine gun', 'machine-gun'],
])(
  'in %s, the page names labels, and the terminal and a file name keys: %o',
  (language, fault, label, key) => {
    expect(inPage(language, fault)).toContain(label);
    expect(inTerminal(language, fault)).toContain(key);
    expect(inPage(language, { ...fault, file: 'duel.yaml', line: 3 })).toContain(key);
  },
);

test("backticks in a user's text stay as they are", () => {
  expect(inPage('en', problem('expected-whole', { value: '`hp`' }))).toContain('"`hp`"');
});

/** They speak of what is written in a file or a request, wherever they are read. */
const ABOUT_FILES = [
  'campaign-path',
  'file-empty',
  'file-too-large',
  'is-a-campaign',
  'map-picture-damaged',
  'member-needs-campaign',
  'not-a-campaign',
  'seat-does-not-fit',
  'yaml-too-big',
];
/** Its "damage" is a ruling, and no key. */
const ABOUT_RULINGS = ['relative-number'];

test.each(LANGUAGES)('in %s, no problem that the page can raise quotes a key', (language) => {
  const quotesKey = (code) =>
    [...inPage(language, { code }).matchAll(/[«"](\w+)[»":]/g)].some(([, word]) =>
      termOf(undefined, 'keys', word),
    );
  const excused = [...ABOUT_FILES, ...ABOUT_RULINGS];
  expect(Object.keys(PROBLEMS).filter((code) => quotesKey(code) && !excused.includes(code))).toEqual([]);
});

test('every field that a problem marks has a label', () => {
  const marked = Object.values(PROBLEMS).flatMap((phrase) => [...phrase.join().matchAll(/`(.*?)`/g)]);
  const ids = marked.map(([, id]) => id);
  expect(ids).toContain('flySpeed');
  expect(ids.filter((id) => !termOf(undefined, 'keys', id) && !termOf(undefined, 'values', id))).toEqual([]);
});
