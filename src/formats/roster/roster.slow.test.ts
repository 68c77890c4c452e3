import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { EXAMPLE_IDS, exampleText } from '../../examples/index.js';
import { RULESETS, rulesetOf } from '../../games/index.js';
import { speakerFor } from '../../games/texts.js';
import { refusalCodes, refusalProblems } from '../../testing/refusals.js';
import { sheetXml, workbook } from '../../testing/workbook.js';
import { LANGUAGES } from '../../text/language.js';
import { readEncounter } from '../encounters/encounter-file.js';
import { parseEncounter } from '../encounters/encounter-text.js';
import { inSheetWords } from './places.js';
import { readRoster } from './read.js';
import { rosterCsv, rosterTemplate } from './write.js';

const fixture = (name) => readFileSync(`fixtures/rosters/${name}`);
const salvaje = (source, options?) => readRoster(rulesetOf('espacio-salvaje'), source, options);
const plus = (source) => readRoster(rulesetOf('12plus'), source);
const CLEAN = fixture('clean.csv').toString();
const ROWS = CLEAN.trim()
  .split('\n')
  .map((line) => line.split(','));
const joined = (rows, delimiter = ',') => rows.map((row) => row.join(delimiter)).join('\n');
const book = (rows) => workbook({ Hoja1: sheetXml(rows) });
const withCell = (row, column, cell) => ROWS.with(row, ROWS[row].with(column, cell));

async function told(source, language = 'en') {
  const speaker = speakerFor(language, 'espacio-salvaje');
  return (await refusalProblems(() => salvaje(source))).map((problem) =>
    speaker.placedProblem(inSheetWords(speaker, problem)),
  );
}

describe('reading', () => {
  test('a clean file', async () => {
    const { file, warnings } = await salvaje(CLEAN);
    expect(warnings).toEqual([]);
    expect(file.combatants).toEqual([
      {
        name: 'Iria Muñoz',
        team: 'Tripulación',
        actions: 3,
        vac: 6,
        vdc: 5,
        hp: 12,
        armor: 'space',
        weapons: [{ id: 'sable', name: 'Sable', kind: 'melee', damage: '2d6' }],
      },
      {
        name: 'Tomás',
        team: 'Tripulación',
        actions: 2,
        vac: 4,
        vdc: 7,
        hp: 14,
        armor: 'industrial',
        weapons: [{ id: 'pistol', kind: 'ranged', damage: '2d6+1', range: 40 }],
      },
      {
        name: 'Saqueador',
        team: 'Piratas',
        count: 3,
        actions: 2,
        vac: 4,
        vdc: 4,
        hp: 9,
        armor: 'ancient-metal',
        weapons: [{ id: 'axe', kind: 'melee', damage: '1d6+2' }],
      },
    ]);
  });

  test.each(
    Object.entries({
      'a Spanish Excel': fixture('excel-es.csv'),
      '"Unicode text"': Buffer.from(`\uFEFF${joined(ROWS, '\t').replaceAll('\n', '\r\n')}`, 'utf16le'),
      'a byte-order mark and a sep= line': Buffer.from(`\uFEFFsep=;\r\n${joined(ROWS, ';')}`),
      'a title with commas over semicolons': `Uno, dos, tres, y más\n\n${joined(ROWS, ';')}\n;;;\n`,
      'a million empty rows': CLEAN + ',,,\n'.repeat(1_000_000),
      'decimal commas': joined(withCell(2, 10, '40,0 m'), ';'),
      'quotes after spaces': joined(
        ROWS.map((row) => row.map((cell) => `"${cell}"`)),
        ', ',
      ),
      'columns in another order': joined(ROWS.map((row) => row.toReversed())),
      'an empty first column': joined(ROWS.map((row) => ['', ...row])),
      'headings repeated further down': joined(ROWS.toSpliced(2, 0, ROWS[0])),
      'a team in other letters': joined(withCell(2, 1, 'TRIPULACION')),
      'numbers kept as text': joined(withCell(1, 6, "'12")),
      "a chat's code block": `\`\`\`csv\n${CLEAN}\`\`\``,
      xlsx: book([
        ['Abordaje'],
        [],
        ...ROWS.map((row) => row.map((cell) => (/^\d+$/.test(cell) ? Number(cell) : cell))),
      ]),
      'xlsx with a formula': book(withCell(1, 6, { xml: '><f>0.1*120</f><v>12.000000000000002</v>' })),
      'xlsx with a sheet of notes first': workbook({ Notas: sheetXml([['Hola']]), Fichas: sheetXml(ROWS) }),
    }),
  )('%s gives the same', async (_, source) => {
    expect(await salvaje(source)).toEqual(await salvaje(CLEAN));
  });

  test('a paste from a 12Plus sheet', async () => {
    const { entrants } = (await plus(fixture('12plus.tsv'))).encounter;
    expect(entrants).toMatchObject([
      { id: 'ana', sheet: { hp: 21, jump: 4, weapons: [{ id: 'lance', skill: 6, damage: '1d12' }] } },
      { id: 'nu-gris', sheet: { hp: 27, jump: 0, weapons: [{ id: 'mace', skill: 5, damage: '1d8+1' }] } },
    ]);
  });

  test.each([
    'Arma;Daño;Arma 2;Alcance 2\nEspada;2d4;Arco;70',
    'Weapon 1;Damage 1;Weapon 2;Weapon 2 range\nSword;2d4;Bow;70',
    'Arma;Daño;Arma;Alcance (m)\nEspada;2d4;Arco;70',
  ])('two weapons: %j', async (columns) => {
    const { file } = await plus(`Plantilla;Bando;${columns.replace('\n', '\nOrco;a;')}`);
    expect(file.combatants[0].weapons).toMatchObject([
      { id: 'sword', damage: '2d4' },
      { id: 'bow', damage: '1d8+1', range: 70 },
    ]);
  });

  test('mounts, positions, lists of weapons and counters', async () => {
    const { file } = await plus(
      'Plantilla;Bando;X;Y;Armas;Montura;PV de la montura;Montura: Daño;Contador: Flechas\nOrco;a;-1,5;2;Daga, arco;caballo;33;1d8;12',
    );
    expect(file.combatants[0]).toMatchObject({
      at: [-1.5, 2],
      weapons: [{ id: 'dagger' }, { id: 'bow' }],
      mount: { id: 'horse', hp: 33, attack: { skill: 3, damage: '1d8' } },
      counters: { Flechas: 12 },
    });
  });

  test('what is left out is reported: unknown columns, untitled ones and totals', async () => {
    const extra = [
      ['Armadur', '', 'Tipo'],
      ['x', 'y', 'Guerrera'],
      ['', '', ''],
      ['', '', ''],
    ];
    const { file, warnings } = await salvaje(
      joined([...ROWS.map((row, at) => [...extra[at], ...row]), ['', '', '', 'Total', '', '5']]),
    );
    expect(file).toEqual((await salvaje(CLEAN)).file);
    expect(warnings).toMatchObject([
      { code: 'roster-unknown-column', column: 1, path: ['Armadur'], params: { suggestion: 'Armadura' } },
      { code: 'roster-untitled-column', column: 2 },
      { code: 'roster-unknown-column', column: 3 },
      { code: 'roster-totals', line: 5 },
    ]);
  });

  test('a team can be given for the rows with none, and a sheet chosen among several', async () => {
    const two = workbook({ Uno: sheetXml(ROWS), Dos: sheetXml(withCell(1, 1, '').slice(0, 3)) });
    expect(await refusalProblems(() => salvaje(two))).toMatchObject([{ params: { values: ['Uno', 'Dos'] } }]);
    const { file } = await salvaje(two, { sheet: 'dos', team: 'Azul' });
    expect(file.combatants.map(({ team }) => team)).toEqual(['Azul', 'Tripulación']);
  });
});

describe('refusing', () => {
  test('every fault names its row and column, as the spreadsheet numbers them', async () => {
    const source = fixture('excel-es.csv')
      .toString('latin1')
      .replace('40 m', '1.200')
      .replace('+6', '')
      .replace('d6+2', 'mucho');
    expect(await told(source, 'es')).toEqual([
      'fila 4, columna E (VAC): Esta celda hace falta. Rellénala.',
      expect.stringContaining(
        'fila 5, columna K (Alcance (m)): «1.200» puede leerse con decimales o con miles.',
      ),
      expect.stringContaining('fila 7, columna J (Daño): «mucho» no son dados.'),
    ]);
  });

  test('a missing column is said once', async () => {
    expect(await told(joined(ROWS.map((row) => row.slice(1))))).toEqual([
      'row 1: The column "Name" is missing. Add it.',
    ]);
  });

  test.each([
    ['id-twice', 3, 3, 'Plantilla,Bando,Id\nColono,a,x\nColono,b,x'],
    ['expected-whole', 2, 7, joined(withCell(1, 6, '12,5'), ';')],
    ['unknown-value', 2, 8, joined(withCell(1, 7, 'Espasial'))],
    ['roster-stray-cell', 3, 12, joined(withCell(2, 10, '40,5'))],
    ['roster-column-twice', 1, 12, CLEAN.replace('range', 'range,PV')],
    ['roster-quotes', 3, undefined, CLEAN.replace('Tomás', '"Tomás')],
    ['roster-date', 2, 10, book(withCell(1, 9, { xml: ' s="1"><v>45000</v>' }))],
    ['roster-formula', 2, 3, book(withCell(1, 2, { xml: ' t="e"><f>1/0</f><v>#DIV/0!</v>' }))],
    ['roster-formula', 2, 3, book(withCell(1, 2, { xml: '><f>1+1</f><v></v>' }))],
    ['roster-unknown-item', 2, 4, 'Plantilla,Bando,Arma,Arma 2\nColono,a,,Espda'],
    ['roster-given-twice', 2, 3, 'Plantilla,Bando,Armas,Arma\nColono,a,Hacha,Espada'],
  ])('%s in row %i, column %i', async (code, line, column, source) => {
    const problems = await refusalProblems(() => salvaje(source));
    expect(problems.map((each) => [each.code, each.line, each.column])).toEqual([[code, line, column]]);
  });

  const bomb = workbook({ Hoja1: sheetXml(' '.repeat(25 * 1024 * 1024)) });
  /** The same, with each size that the archive declares for that sheet made small. */
  function understated() {
    const bytes = Buffer.from(bomb);
    const name = 'xl/worksheets/sheet1.xml';
    bytes.writeUInt32LE(100, bytes.indexOf(name) - 8);
    bytes.writeUInt32LE(100, bytes.lastIndexOf(name) - 22);
    return bytes;
  }

  test.each([
    ['workbook-too-large', bomb],
    ['workbook-too-large', understated()],
    ['workbook-too-large', book('<row r="1000000"><c r="XFD1000000"><v>1</v></c></row>')],
    ['workbook-unreadable', book(ROWS).slice(0, 900)],
    ['workbook-unreadable', new Uint8Array([0xd0, 0xcf, 0x11, 0xe0, 0, 0, 0, 0])],
    ['roster-no-header', joined(ROWS.slice(1))],
    ['roster-too-long', `${CLEAN}${'\n'.repeat(60_000)}x`],
    ['text-too-long', `Plantilla;Bando;Notas\nColono;a;"${'""'.repeat(4_000_000)}"`],
    ['no-combatants', joined(ROWS.slice(0, 1))],
    ['too-many-combatants', joined([ROWS[0], ...Array(1001).fill(ROWS[1])])],
  ])('the whole file: %s', async (code, source) => {
    expect(await refusalCodes(() => salvaje(source))).toEqual([code]);
  });
});

describe('writing', () => {
  const essence = ({ entrants }) =>
    entrants.map(({ script, profile: { written, ...profile }, ...rest }) => ({ ...rest, profile }));

  async function expectRoundTrip({ file, encounter }) {
    const ruleset = rulesetOf(file.ruleset);
    for (const language of LANGUAGES) {
      const back = await readRoster(ruleset, rosterCsv(ruleset, file.combatants, language));
      expect(back.warnings).toEqual([]);
      expect(essence(back.encounter)).toEqual(essence(encounter));
    }
  }

  // A roster has no map, and it is the map that spreads copies out.
  test.each(EXAMPLE_IDS)('%s imports back', (id) => {
    const { map, ...file } = parseEncounter(exampleText(id, 'es')).file;
    return expectRoundTrip(readEncounter(file));
  });

  test.each(RULESETS)('every ready combatant of $id imports back', ({ id, templates }) =>
    expectRoundTrip(
      readEncounter({ ruleset: id, combatants: Object.keys(templates).map((from) => ({ from, team: 'a' })) }),
    ),
  );

  const awkward = readEncounter({
    ruleset: 'espacio-salvaje',
    combatants: ['=1+1', "'=x", '@a', '-', 'a;"b",c 🐉', '#N/A'].map((name, at) => ({
      name,
      id: `c${at}`,
      from: 'colonist',
      team: '+uno',
      vac: -2,
      at: [1.125, -3.5],
      notes: 'una\notra, "línea"',
      counters: { 'Balas: 9 mm': 2.5 },
      armor: { protection: 4 },
      parries: 'never',
      weapons: [
        { id: 'bow', kind: 'melee', damage: '-1d4+9' },
        { id: 'own', name: 'Espada', damage: 3 },
      ],
    })),
  });

  test('awkward text and numbers import back', () => expectRoundTrip(awkward));

  test('a Spanish Excel gets a byte-order mark, semicolons, decimal commas and no formulas', () => {
    const csv = rosterCsv(rulesetOf('espacio-salvaje'), awkward.file.combatants.slice(0, 1), 'es');
    expect(csv).toMatch(/^\uFEFFNombre;Bando;.*\r\n'=1\+1;'\+uno;c0;2;-2;.*;1,1250;-3,5\r\n$/s);
  });

  test.each(RULESETS)('the template of $id imports as two teams', async (ruleset) => {
    const { file } = await readRoster(ruleset, rosterTemplate(ruleset, 'es'));
    expect(file.combatants.map(({ team }) => team)).toEqual(['Héroes', 'Enemigos']);
  });
});

test('short headings are known, and a range beside a sword is questioned', async () => {
  const { file, warnings } = await plus('PJ;Grupo;REF;CON;POT;Arma;Alcance\nAna;Héroes;8;7;6;Espada;2');
  expect(file.combatants).toMatchObject([
    { name: 'Ana', team: 'Héroes', reflexes: 8, constitution: 7, power: 6 },
  ]);
  expect(warnings).toMatchObject([{ code: 'roster-now-ranged', line: 2, column: 7 }]);
});
