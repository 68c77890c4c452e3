import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { runUnattended } from '../../engine/core/run.js';
import { EXAMPLE_IDS, exampleText } from '../../examples/index.js';
import { rulesetOf } from '../../games/index.js';
import { speakerFor } from '../../games/texts.js';
import { PROBLEMS } from '../../games/words.js';
import { InputError, tried } from '../../schema/problem.js';
import { refusalCodes, refusalProblems } from '../../testing/refusals.js';
import { fightText } from '../reading/fight-text.js';
import { readEncounter } from './encounter-file.js';
import { fileOf } from './encounter-of-save.js';
import { parseEncounter } from './encounter-text.js';
import { fileText } from './file-text.js';

const opened = (source) => parseEncounter(typeof source === 'string' ? source : fightText(source));

const CLEAN = `ruleset: 12plus
combatants:
  - id: ana
    name: Ana Muñoz
    team: Héroes
    at: [0, 1.5]
    hidden: true
    reflexes: 8
    constitution: 7
    power: 6
    weapons: [{ id: bow, damage: 2d6+1 }]
    script: { orders: [{ do: charge, target: orc-2 }] }
  - { id: orc, from: orc, count: 2, team: Horda, at: [30, 0] }
`;
const JSON_TEXT = JSON.stringify(parse(CLEAN), null, '\t');
const withOne = (fields) => `ruleset: 12plus\ncombatants:\n  - { from: orc, team: a, ${fields} }`;
const entrantWith = (fields) => parseEncounter(withOne(fields)).encounter.entrants[0];

describe('as people type and save it', () => {
  test('the clean file says what it seems to', () => {
    expect(parseEncounter(CLEAN).encounter.entrants).toMatchObject([
      {
        id: 'ana',
        at: [0, 1.5],
        hidden: true,
        sheet: { hp: 21, weapons: [{ kind: 'ranged', damage: '2d6+1', range: 60 }] },
      },
      { id: 'orc-1' },
      { id: 'orc-2' },
    ]);
  });

  test.each(
    Object.entries({
      JSON: JSON_TEXT,
      'JSON with comments': `// mine\n${JSON_TEXT.replace('\n', '\n\t// the game\n')}`,
      'Windows line ends': CLEAN.replaceAll('\n', '\r\n'),
      'old Mac line ends': CLEAN.replaceAll('\n', '\r'),
      'a byte-order mark': Buffer.from(`\uFEFF${CLEAN}`),
      'its first accent far down': Buffer.from(`#${' x'.repeat(150_000)}\n${CLEAN}`),
      'Windows-1252': Buffer.from(CLEAN, 'latin1'),
      'UTF-16': Buffer.from(`\uFEFF${CLEAN}`, 'utf16le'),
      'UTF-16, big-endian and with no mark': Buffer.from(CLEAN, 'utf16le').swap16(),
      'accents apart from their letters': CLEAN.normalize('NFD'),
      "a chat's code block": `\`\`\`yaml\n${CLEAN}\`\`\`\n`,
      "a forum's spaces": CLEAN.replaceAll(' ', '\u00a0'),
      'keys in capitals': CLEAN.replace(/\w+:/g, (key) => key.toUpperCase()),
      'numbers in quotes': CLEAN.replace('8', '"+8"').replace('1.5', '"1,5 m"').replace('7', "'7.0'"),
      'a point with no brackets': CLEAN.replace('[0, 1.5]', '0; 1,5'),
      "a word processor's quotes": CLEAN.replace('Ana Muñoz', '“Ana Muñoz”'),
      'one weapon, in the singular': CLEAN.replace('weapons:', 'arma:'),
      'loose dice': CLEAN.replace('2d6+1', '2D6 + 1'),
      Spanish: `Juego: Sistema 12Plus
Combatientes:
  - { id: ana, Nombre: Ana Muñoz, Bando: Héroes, Posición: [0, 1.5], oculta: Sí, REFLEJOS: 8, constitucion: 7, Potencia: 6,
      armas: { id: Arco, daño: 2d6+1 }, guión: { órdenes: [{ acción: Embestida, objetivo: Orc-2 }] } }
  - { id: orc, plantilla: Orco, cantidad: 2, equipo: Horda, en: [30, 0] }`,
    }),
  )('%s', (_, source) => {
    expect(opened(source).file).toEqual(parseEncounter(CLEAN).file);
  });

  test('a team is one team whatever its case or accents, but not whatever its symbols', () => {
    const combatants = ['Héroes', 'heroes', '🔴', '🔵'].map((team, id) => ({ id, from: 'orc', team }));
    const { entrants } = readEncounter({ ruleset: '12plus', combatants }).encounter;
    expect(entrants.map(({ profile }) => profile.team)).toEqual(['Héroes', 'Héroes', '🔴', '🔵']);
  });

  test('anchors and merges share a sheet', () => {
    const source =
      'ruleset: 12plus\ncombatants:\n  - &a { id: a, from: orc, team: x, hp: 5 }\n  - { <<: *a, id: b }';
    expect(parseEncounter(source).encounter.entrants[1]).toMatchObject({ id: 'b', sheet: { hp: 5 } });
  });

  test('names that look like numbers or flags stay as typed', () => {
    expect(entrantWith('id: 007, name: No')).toMatchObject({ id: '007', profile: { name: 'No' } });
  });

  test('a number after # is part of a name, but a comment is not', () => {
    const named = (name) => parseEncounter(CLEAN.replace('Ana Muñoz', name)).file.combatants[0].name;
    expect([named('Ana #2'), named('Ana # the second')]).toEqual(['Ana #2', 'Ana']);
  });

  test('a ready combatant with no name is called as the catalogue calls it, in the language typed', () => {
    const combatants = ['jinete de lobo', 'orc'].map((from) => ({ from, team: 'a' }));
    const { entrants } = readEncounter({ ruleset: '12plus', combatants }).encounter;
    expect(entrants.map(({ id, profile }) => [id, profile.name])).toEqual([
      ['wolf-rider', 'Jinete de lobo'],
      ['orc', 'Orc'],
    ]);
  });

  test('a weapon with a range is ranged, even with the id of a melee one', () => {
    const { weapons } = entrantWith('weapons: [{ id: spear, damage: 1d8, range: 20 }, { name: Daga }]').sheet;
    expect(weapons).toMatchObject([
      { kind: 'ranged', range: 20 },
      { id: 'dagger', damage: '1d6' },
    ]);
  });

  test.each(EXAMPLE_IDS)('%s comes back the same from the YAML that we write', (id) => {
    const { file, encounter } = parseEncounter(exampleText(id, 'es'));
    expect(parseEncounter(fileText(file)).encounter).toEqual(encounter);
  });

  test.each(EXAMPLE_IDS)('%s comes back from a save, but for its scripts and seed', (id) => {
    const { seed, entrants, ...rest } = parseEncounter(exampleText(id, 'es')).encounter;
    const expected = { ...rest, entrants: entrants.map(({ script, ...entrant }) => entrant) };
    expect(readEncounter(fileOf(expected)).encounter).toEqual(expected);
  });
});

describe('bad input', () => {
  test('every problem comes at once, in order, with its file, line, field and fix', async () => {
    const bad = CLEAN.replace('reflexes', 'reflexs')
      .replace('7', 'siete')
      .replace('2d6+1', '2d')
      .replace('orc-2', 'ork-2');
    const problems = await refusalProblems(() => parseEncounter(bad, 'a.yaml'));
    expect(problems.map((problem) => speakerFor('en').placedProblem(problem))).toEqual([
      'a.yaml:8:5: combatants[0].reflexs: "reflexs" is not a key here. Did you mean "reflexes"?',
      'a.yaml:9:5: combatants[0].constitution: "siete" is not a number. Write one from 1 to 1,000.',
      'a.yaml:11:26: combatants[0].weapons[0].damage: "2d" is not dice. Write a number or a sum such as 2d6+1.',
      'a.yaml:12:38: combatants[0].script.orders[0].target: There is no combatant "ork-2". Did you mean "orc-2"?',
    ]);
  });

  test('a Spanish reader is offered the choices in Spanish', async () => {
    const [problem] = await refusalProblems(() => entrantWith('tactic: valiente'));
    expect(speakerFor('es', '12plus').problem(problem)).toContain('astuta, agresiva, defensiva, pasiva');
  });

  test.each([
    ['reflejso: 3', 'reflejos'],
    ['weapons: [swrod]', 'sword'],
    ['tactic: aggresive', 'aggressive'],
    ['mount: { id: horse, defnse: 3 }', 'defense'],
    ['script: { orders: [{ do: chrage }] }', 'charge'],
    ['script: { rolls: { atack: [3] } }', 'attack'],
  ])('%s gets a suggestion', async (fields, suggestion) => {
    expect(await refusalProblems(() => entrantWith(fields))).toMatchObject([
      { line: 3, params: { suggestion } },
    ]);
  });

  test.each([
    ['', 'file-empty'],
    ['- a', 'expected-record'],
    ['combatants: []', 'missing-ruleset'],
    ['format: 2\nfuture: 1', 'format-too-new'],
    ['ruleset: 12plus\ncombatants:\n\t- id: a', 'yaml-tab'],
    ['ruleset: [12plus', 'yaml-syntax'],
    [`name: Chapter 1: the ford\n${CLEAN}`, 'yaml-colon'],
    [CLEAN.replace('ruleset: ', 'ruleset:'), 'yaml-space'],
    [withOne('script: { orders: [keep-hold] }'), 'unknown-value'],
    [`${CLEAN}---\n${CLEAN}`, 'yaml-documents'],
    [`${CLEAN}houseRules: no`, 'expected-record'],
    [`${CLEAN}  - { id: orc-1, from: orc, team: a, at: [1, 1] }`, 'id-twice'],
    [`${CLEAN}  - { id: b, from: orc, team: a }`, 'at-missing'],
    [withOne('hp: 3, hp: 4'), 'key-twice'],
    [withOne('hp: 3, PV: 4'), 'key-twice'],
    [withOne('hp: 1.200'), 'ambiguous-number'],
    [withOne('hp: 2.5'), 'expected-whole'],
    [withOne('hp: .inf'), 'expected-number'],
    [withOne('__proto__: 1'), 'unknown-key'],
    [withOne('script: ""'), 'expected-record'],
    [withOne('name: *nobody'), 'yaml-alias'],
    [new Uint8Array([0x89, 0x50, 0, 0, 0, 1]), 'file-binary'],
    ['{"asaltoSave":1}', 'is-a-save'],
  ])('%j is %s', async (source, code) => {
    expect(await refusalCodes(() => opened(source))).toEqual([code]);
  });

  const doubling = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\n');
  test.each([
    ['file-too-large', `${CLEAN}#${'x'.repeat(2 * 1024 * 1024)}`],
    ['too-many-combatants', `${withOne('count: 1000')}\n  - { from: ogre, team: b }`],
    ['too-many-combatants', `combatants:\n${'- { id: a }\n'.repeat(100_000)}`],
    ['too-many-items', withOne(`at: [${'1,'.repeat(500_000)}]`)],
    ['dice-too-many', withOne('weapons: [{ damage: 60d6+41d4 }]')],
    ['dice-sides', withOne('weapons: [{ damage: 1d101 }]')],
    ['yaml-too-deep', '['.repeat(1_000_000)],
    ['yaml-too-deep', '- '.repeat(500_000)],
    ['yaml-alias', 'a: &a [*a]'],
    ['yaml-too-big', `a0: &a0 [x]\n${doubling}`],
  ])('the limit %s holds', async (code, source) => {
    expect(await refusalCodes(() => opened(source))).toEqual([code]);
  });

  test('what is just within the limits is read', () => {
    expect(
      parseEncounter(withOne('count: 1000, weapons: [{ damage: 100d100 }]')).encounter.entrants,
    ).toHaveLength(1000);
  });

  test('a thousand combatants may be written one by one', () => {
    const lines = Array.from({ length: 1000 }, (_, id) => `  - { id: c${id}, from: orc, team: a }\n`);
    expect(
      parseEncounter(`ruleset: 12plus\ncombatants:\n${lines.join('')}  # end\n`).file.combatants,
    ).toHaveLength(1000);
  });

  test('a flood of problems is cut short, and the rest are counted', async () => {
    const junk = Array.from({ length: 125 }, (_, n) => `junk${n}: 1`).join(', ');
    const keys = `${junk}, script: { ${junk} }`;
    expect((await refusalProblems(() => entrantWith(keys))).slice(200)).toMatchObject([
      { params: { count: 50 } },
    ]);
  });

  test('a scripted order that the rules forbid is placed on its line', async () => {
    const { encounter, locate } = parseEncounter(CLEAN.replace('do: charge', 'do: trample'));
    const [problem] = await refusalProblems(() => runUnattended(rulesetOf('12plus'), encounter, 1));
    expect(locate(problem).line).toBe(12);
  });

  test('a mangled file is read, or refused in words; it never crashes', () => {
    const sources = [CLEAN, readFileSync('fixtures/cases/duel.yaml', 'utf8')];
    const junk = fc.constantFrom(
      '',
      '[',
      '{}',
      '[]',
      ': ',
      '~',
      '- ',
      '\n',
      '*a',
      '&a ',
      '!x ',
      '? ',
      '"',
      '-1',
      'null',
      '<<: ',
      ',',
    );
    const mangle = (text, [at, cut, added]) =>
      text.slice(0, at % text.length) + added + text.slice((at % text.length) + cut);
    const edits = fc.array(fc.tuple(fc.nat(5000), fc.nat(12), junk), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(fc.constantFrom(...sources), edits, (source, changes) => {
        try {
          parseEncounter(changes.reduce(mangle, source));
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          expect(error.problems.map(({ code }) => code in PROBLEMS)).not.toContain(false);
          expect(error.problems).not.toEqual([]);
        }
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('a fault in what a character can do', () => {
  const told = (sheet, catalogue = '{}') =>
    tried(() =>
      parseEncounter(
        `ruleset: 12plus\ncatalogue: ${catalogue}\ncombatants: [{ from: guard, team: a, ${sheet} }]`,
      ),
    ).problems.map((fault) => speakerFor('en', '12plus').placedProblem({ ...fault, line: undefined }));

  test.each([
    ['abilities: [{ name: Rayo, damage: 3d }]', '{}', /abilities\[0\]\.damage: In "Rayo": .* such as 2d6\+1/],
    ['capacidades: [{ nombre: Rayo, heal: 1 }]', '{}', /heal: In "Rayo": .*Did you mean "heals"/],
    ['abilities: [{ name: Rayo, inflicts: { name: X, rounds: 0 } }]', '{}', /rounds: In "Rayo": /],
    ['abilities: [{ name: Rayo }]', '{}', /damage: "Rayo" does nothing/],
    ['hp: 9', '{ abilities: [{ id: potion, heals: 1, uses: 0 }] }', /uses: In "potion": /],
    ['hp: 9', '{ conditions: [{ name: Veneno, damage: mucho }] }', /damage: In "Veneno": /],
    ['skills: { Trepar: 5, trepar: 3 }', '{}', /skills\.trepar: "Trepar" appears twice/],
  ])('is told by its name: %s %s', (sheet, catalogue, message) => {
    expect(told(sheet, catalogue)).toEqual([expect.stringMatching(message)]);
  });
});
