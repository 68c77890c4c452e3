/** Spreadsheets as people really keep them: each is read as it looks, or refused with the cause. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { rulesetOf } from '../../games/index.js';
import { refusalProblems } from '../../testing/refusals.js';
import { sheetXml, workbook } from '../../testing/workbook.js';
import { readEncounter } from '../encounters/encounter-file.js';
import { readRoster } from './read.js';
import { rosterCsv, rosterTemplate } from './write.js';

const file = (name) => readFileSync(`fixtures/rosters/awkward/${name}`);
const read = (source, options?) => readRoster(rulesetOf('espacio-salvaje'), source, options);
const plus = (source) => readRoster(rulesetOf('12plus'), source);
const cast = ({ encounter }) => encounter.entrants.map(({ profile }) => `${profile.name}/${profile.team}`);
const places = (problems) => problems.map(({ code, line, column }) => [code, line, column].join(' ').trim());
const refused = async (source) => places(await refusalProblems(() => read(source)));
const book = (rows, edit) => workbook({ Hoja1: edit(sheetXml(rows)) });
const merging = (range) => (xml) =>
  xml.replace('</sheetData>', `</sheetData><mergeCells><mergeCell ref="${range}"/></mergeCells>`);

const PAIR = ['Iria/Crew', 'Brute/Pirates'];
const TABLE = 'Name,Team,Template\nIria,Crew,corsair\n';

describe('read', () => {
  test.each([
    ['two-tables.csv', ['Iria/Crew', 'Brute 1/Pirates', 'Brute 2/Pirates', 'Brute 3/Pirates'], []],
    ['merged-team.xlsx', ['Iria/Crew', 'Nuno/Crew', 'Brute/Pirates'], []],
    ['chart-sheet.xlsx', PAIR, []],
    ['lookup-sheet.xlsx', PAIR, []],
    ['checkbox-blank-rows.xlsx', PAIR, []],
    ['markdown-aligned.csv', PAIR, []],
    ['names-collide.csv', ['Peña/Crew', 'Pena/Pirates'], []],
    ['per-column.csv', PAIR, []],
    ['hidden-row.xlsx', ['Iria/Crew', 'Old/Crew', 'Brute/Pirates'], ['roster-hidden 3']],
    ['team-period.csv', [...PAIR, 'Nuno/Pirates.'], ['teams-alike 4 2']],
  ])('%s', async (name, names, warnings) => {
    const roster = await read(file(name), { team: 'Pirates' });
    expect([cast(roster), places(roster.warnings)]).toEqual([names, warnings]);
  });

  test.each([
    ['a title and another order', `${TABLE}\nThe enemy\nTemplate,Name,Team\nraider,Brute,Pirates`, []],
    ['a title and the same headings', `${TABLE}\nThe enemy\nName,Team,Template\nBrute,Pirates,raider`, []],
    [
      'a table of weapons',
      `${TABLE}Brute,Pirates,raider\n\nWeapon,Damage\nSling,1d6`,
      ['roster-other-table 5'],
    ],
    [
      'marks that are also headings',
      'Name,Team,Template,Hidden\nIria,Crew,corsair,x\nBrute,Pirates,raider,y',
      [],
    ],
    [
      'rows numbered in advance',
      'N,Name,Team,Template\n1,Iria,Crew,corsair\n2,Brute,Pirates,raider\n3,,,',
      ['roster-unknown-column 1 1'],
    ],
    ['a title that names the game', `Juego: Espacio Salvaje\n${TABLE}Brute,Pirates,raider`, []],
  ])('with %s', async (_, source, warnings) => {
    const roster = await read(source);
    expect([cast(roster), places(roster.warnings)]).toEqual([PAIR, warnings]);
  });

  test('a repeated name is told apart, with a warning', async () => {
    const roster = await read(`${TABLE}Iria,Pirates,raider`);
    expect([cast(roster), places(roster.warnings)]).toEqual([
      ['Iria/Crew', 'Iria B/Pirates'],
      ['roster-renamed 3 1'],
    ]);
  });

  test('a character to a column keeps its own figures', async () => {
    expect((await read(file('per-column.csv'))).file.combatants).toMatchObject([
      { actions: 3, vac: 6, vdc: 5, hp: 12 },
      { actions: 2, vac: 4, vdc: 4, hp: 9 },
    ]);
  });

  test.each([
    ['two cells', file('hp-actual.csv')],
    ['one cell', 'Name,Team,Template,HP\nIria,Crew,corsair,5/15\nBrute,Pirates,raider,9'],
    [
      'one cell that says so',
      'Name,Team,Template,PV (actuales/máx.)\nIria,a,corsair,5 / 15\nBrute,b,raider,9/9',
    ],
    [
      'a plain column beside the maximum',
      'Name,Team,Template,HP,Max HP\nIria,a,corsair,5,15\nBrute,b,raider,,9',
    ],
  ])('present and full hit points in %s', async (_, source) => {
    expect((await read(source)).encounter.entrants).toMatchObject([
      { wounds: 15 - 5, sheet: { hp: 15 } },
      { wounds: 0, sheet: { hp: 9 } },
    ]);
  });

  test('present hit points against full ones that are derived, or a mount has', async () => {
    const { encounter } = await plus(
      'Nombre;Bando;REF;CON;POT;PV actuales;Montura;PV de la montura\nAna;a;8;7;6;20;Caballo;3/22',
    );
    expect(encounter.entrants).toMatchObject([
      { wounds: 3 * 7 - 20, sheet: { mount: { hp: 22, wounds: 19 } } },
    ]);
  });

  test("cells that name no mount or aircraft change the template's own", async () => {
    const { encounter } = await plus(
      [
        'Plantilla;Bando;Montura;Montura: PV;Montura: Daño;Aeronave: PV',
        'Caballero;a;;5/15;2d6;',
        'knight;a;Caballo;9;;',
        'fighter-pilot;b;;;;33',
      ].join('\n'),
    );
    const [changed, named, pilot] = encounter.entrants.map(({ sheet }) => sheet);
    // The catalogue's warhorse runs 10 m and strikes at 5.
    const attack = { damage: '2d6', skill: 5 };
    expect(changed.mount).toMatchObject({ id: 'warhorse', groundSpeed: 10, hp: 15, wounds: 10, attack });
    expect(named.mount).toMatchObject({ id: 'horse', groundSpeed: 12, hp: 9 });
    expect(pilot.aircraft).toMatchObject({ id: 'biplane', hp: 33 });
    expect(pilot.builtIn).not.toEqual([]);
  });

  test('dice as they are typed', async () => {
    const source = file('dice-forms.csv').toString();
    expect(await refusalProblems(() => read(source))).toMatchObject([
      { code: 'dice-half', line: 4, params: { suggestion: '2d6+1d3' } },
    ]);
    const { encounter } = await read(source.replace('2½d6', '1d3'));
    expect(encounter.entrants.map(({ sheet }) => sheet.weapons[0].damage)).toEqual([
      '1d6-1',
      '1d6-1',
      '1d3',
      '2d6×2',
      '1d100',
    ]);
  });

  test('"none" takes away what a template has, and a weapon may come twice', async () => {
    const { encounter } = await read(
      'Template,Team,Armour,Weapons,Weapon,Damage,Weapon,Damage\ncorsair,a,none,none\nraider,b,,,Knife,1d4,Knife,1d6',
    );
    expect(encounter.entrants).toMatchObject([
      { sheet: { protection: 0, weapons: [] } },
      { sheet: { weapons: [{ damage: '1d4' }, { id: 'knife#2', damage: '1d6' }] } },
    ]);
  });

  test('a warning for a hidden column, a team that was assumed, and garbled names', async () => {
    const rows = [
      ['Name', 'Team', 'Template'],
      ['MuÃ±oz', 'Crew', 'corsair'],
      ['Brute', '', 'raider'],
    ];
    const hiding = (xml) =>
      xml.replace('<sheetData>', '<cols><col min="3" max="3" width="9" hidden="1"/></cols>$&');
    expect(places((await read(book(rows, hiding), { team: 'Pirates' })).warnings)).toEqual([
      'roster-hidden  3',
      'garbled-accents 2 1',
      'roster-team-given 3 2',
    ]);
  });
});

describe('refused', () => {
  test.each([
    ['damage-range.csv', file('damage-range.csv'), 'dice-range', '2d6'],
    ['numbers-date.xlsx', file('numbers-date.xlsx'), 'roster-date', '1d6'],
    [
      'a date that lost its format',
      file('damage-range.csv').toString().replace('2-12', '46028'),
      'roster-date',
      '1d6',
    ],
  ])('%s, with the dice to write', async (_, source, code, suggestion) => {
    expect(await refusalProblems(() => read(source))).toMatchObject([
      { code, line: 2, column: 5, params: { suggestion } },
    ]);
  });

  test('headings with garbled accents', async () => {
    expect(await refused(file('mac-excel.csv'))).toEqual([
      'roster-garbled-heading 1 8',
      'roster-garbled-heading 1 9',
    ]);
    for (const heading of ['DaÃ±o', 'Da?o 2', 'Da\uFFFDo'])
      expect(await refused(TABLE.replace('Template', `Template,${heading}`))).toEqual([
        'roster-garbled-heading 1 4',
      ]);
  });

  test.each([
    ['expected-number 4 3', file('per-column.csv').toString().replace('6,4', '6,much')],
    ['out-of-range 2 4', file('hp-actual.csv').toString().replace('5,15', '16,15')],
    ['roster-given-twice 2 4', 'Name,Team,Template,HP,Wounds\nIria,Crew,corsair,5/15,2'],
    ['text-too-long 2 4', `Name,Team,Template,Speed\nIria,Crew,corsair,1${' '.repeat(60_000)}x`],
    [
      'roster-merged-name 3 1',
      book(
        [
          ['Name', 'Team', 'Template', 'Weapon'],
          ['Iria', 'Crew', 'corsair', 'sword'],
          ['', 'Crew', 'corsair', 'axe'],
        ],
        merging('A2:A3'),
      ),
    ],
    ['is-an-encounter', 'ruleset: 12plus\ncombatants:\n  - { from: orc, team: a, name: "b" }'],
    ['is-a-save', '{"asaltoSave":1}'],
    ['is-a-backup', '{"asaltoBackup":1}'],
  ])('%s', async (place, source) => {
    expect(await refused(source)).toEqual([place]);
  });
});

describe('written', () => {
  test('a biplane with its gun removed comes back without it', async () => {
    const pilot = { from: 'villager', team: 'a', aircraft: { id: 'biplane', weapons: [] } };
    const { file, encounter } = readEncounter({ ruleset: '12plus', combatants: [pilot] });
    for (const language of ['es', 'en']) {
      const back = await plus(rosterCsv(rulesetOf('12plus'), file.combatants, language));
      expect(back.encounter.entrants[0].sheet).toEqual(encounter.entrants[0].sheet);
      expect(back.file.combatants[0].aircraft.weapons).toEqual([]);
    }
  });

  test.each([
    ['es', 'es_ES.UTF-8', 'Nombre;'],
    ['es', 'es_MX.UTF-8', 'Nombre,'],
    ['es', 'es-PE', 'Nombre,'],
    ['es', 'es-AR', 'Nombre;'],
    ['es', 'C.UTF-8', 'Nombre;'],
    ['en', 'en-ES', 'Name;'],
    ['en', undefined, 'Name,'],
  ])('in %s for %s, the CSV begins %s', (language, locale, start) => {
    expect(rosterTemplate(rulesetOf('12plus'), language, locale).slice(1, start.length + 1)).toBe(start);
  });
});

describe('skills', () => {
  const skillsIn = ({ encounter }) => encounter.entrants[0].sheet.skills;
  const table = (headings, cells) =>
    `Nombre;Bando;Plantilla;${headings}\nIria;Crew;corsair;${cells}\nBrute;Pirates;corsair\n`;
  const SKILLS = { Trepar: 12, 'Primeros auxilios': 3, Nadar: -1 };

  test.each([
    ['Habilidades', 'Trepar 12, Primeros auxilios: +3, Nadar −1'],
    ['Skills', '"Trepar(12)\nPrimeros auxilios=3; Nadar-1"'],
    ['Habilidad: Trepar;Habilidades: Primeros auxilios;Skill: Nadar', '12;3;-1'],
  ])('are read under %s, and written back', async (headings, cells) => {
    const roster = await read(table(headings, cells));
    expect(skillsIn(roster)).toEqual(SKILLS);
    expect(
      skillsIn(await read(rosterCsv(rulesetOf('espacio-salvaje'), roster.file.combatants, 'es'))),
    ).toEqual(SKILLS);
  });

  test('one that is there twice is refused', async () => {
    await expect(read(table('Habilidades', 'Trepar 5, Trepar 3'))).rejects.toMatchObject({
      problems: [{ code: 'key-twice' }],
    });
  });

  test.each(['Trepar', '15', 'Trepar 2.5', 'Trepar 2,5'])('"%s" is refused at its cell', async (cell) => {
    expect(await refused(table('Habilidades', cell))).toContain('roster-skill 2 4');
  });
});
