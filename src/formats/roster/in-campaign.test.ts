/** Rosters and lists of gear are read by one reader of cells, with their campaign's catalogue and rules. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { rulesetFor, rulesetOf } from '../../games/index.js';
import { speakerFor } from '../../games/texts.js';
import { refusalProblems } from '../../testing/refusals.js';
import { byReference } from '../campaigns/references.js';
import { selfSufficient } from '../campaigns/self-sufficient.js';
import { finishedPart } from '../campaigns/unfinished.js';
import { readEncounter } from '../encounters/encounter-file.js';
import { parseEncounter } from '../encounters/encounter-text.js';
import { warningsOf } from '../encounters/warnings.js';
import { decode } from '../reading/decode.js';
import { readGearList } from './gear-list.js';
import { readRoster } from './read.js';
import { rosterCsv } from './write.js';

const file = (name) => readFileSync(`fixtures/rosters/awkward/${name}`);
const SALVAJE = rulesetOf('espacio-salvaje');
const campaignWith = (damage) => ({
  ruleset: 'espacio-salvaje',
  houseRules: { formulas: { hp: '2*strength' } },
  catalogue: {
    weapons: [{ id: 'gauss', name: 'Pistola', damage, range: 30, ammo: 6 }],
    armors: [{ id: 'leather', name: 'Cuero', protection: 2 }],
    combatants: [{ id: 'thug', name: 'Matón', from: 'raider', armor: 'leather' }],
  },
});
const CAMPAIGN = campaignWith('3d6');
const { ruleset, rules } = finishedPart(CAMPAIGN).setting;
const sheetsOf = ({ encounter }) => encounter.entrants.map(({ sheet }) => sheet);

describe('abilities and conditions in a spreadsheet', () => {
  const FEVER = { id: 'fever', name: 'Fiebre (leve)', damage: '1d4', helpless: true, rounds: 2 };
  const ill = rulesetFor({ ruleset: 'espacio-salvaje', catalogue: { conditions: [FEVER] } });
  const read = async (headings, cells, game = ill) =>
    sheetsOf(
      await readRoster(game, `Nombre;Bando;Plantilla;${headings}\nAna;A;Soldado;${cells}\nLeo;B;Soldado`),
    )[0];

  test('a plain heading goes with the weapon or the ability before it, and a 0 is nothing', async () => {
    const sheet = await read(
      'Arma;Daño;Inflige;Capacidad;Daño;Curación;Usos;Capacidad;Daño;Curación;Alcance',
      'Aguja;1d6;fiebre (leve);Rayo;3d6;0;2;Vendas;0;1d4;0',
    );
    expect(sheet.weapons).toMatchObject([{ name: 'Aguja', damage: '1d6', inflicts: FEVER }]);
    expect(sheet.abilities).toMatchObject([
      { name: 'Rayo', damage: '3d6', heals: undefined, uses: 2 },
      { name: 'Vendas', damage: undefined, heals: '1d4', range: undefined },
    ]);
  });

  test('columns in reverse order keep their meaning', async () => {
    const sheet = await read('Curación;Capacidad;Daño;Arma', '2d6;Vendas;1d6;Aguja');
    expect(sheet).toMatchObject({ weapons: [{ damage: '1d6' }], abilities: [{ damage: undefined }] });
  });

  test('a list names ready ones, and a column of other things is left alone', async () => {
    const sheet = await read('Objetos', 'Botiquín de campaña, antivenom');
    expect(sheet.abilities.map(({ id }) => id)).toEqual(['field-medkit', 'antivenom']);
    expect((await read('Objetos', 'cuerda, linterna')).abilities).toBeUndefined();
  });

  test('an unknown condition is refused at its cell', async () => {
    const { problems } = await read('Arma;Inflige', 'Cuchillo;Fiebe').catch((error) => error);
    expect(problems).toMatchObject([{ code: 'roster-unknown-condition', line: 2, column: 5 }]);
  });

  test.each(['es', 'en'])(
    'an export in %s is read back whole, outside its campaign too',
    async (language) => {
      const { file } = readEncounter({
        ruleset: 'espacio-salvaje',
        catalogue: { conditions: [FEVER] },
        combatants: [
          { from: 'soldier', team: 'A', weapons: [{ id: 'knife', inflicts: 'fever' }] },
          {
            from: 'raider',
            team: 'B',
            abilities: ['fire-flask', { name: 'Té', cures: 'fever', uses: 3, used: 1, refills: true }],
          },
        ],
      });
      const [ana, leo] = sheetsOf(await readRoster(SALVAJE, rosterCsv(ill, file.combatants, language)));
      const { id: _id, ...fever } = FEVER;
      expect(ana.weapons).toMatchObject([{ id: 'knife', inflicts: fever }]);
      expect(leo.abilities).toMatchObject([
        { id: 'fire-flask', blast: 2, inflicts: { id: 'chemical-fire' } },
        { name: 'Té', cures: fever, uses: 3, used: 1, refills: true },
      ]);
    },
  );

  test('lists of either go into the catalogue', async () => {
    const conditions = await readGearList(ill, 'conditions', 'Estado;Daño;Asaltos;Indefenso\nÁcido;1d6;2;no');
    expect(conditions.items).toMatchObject([{ name: 'Ácido', damage: '1d6', rounds: 2 }]);
    const abilities = await readGearList(
      ill,
      'abilities',
      'Objeto;Curación;Quita;Usos\nTisana;1d4;Fiebre (leve);2',
    );
    expect(abilities.items).toEqual([
      { id: 'tisana', name: 'Tisana', heals: '1d4', cures: { id: 'fever' }, uses: 2 },
    ]);
  });
});

describe('a roster in a campaign', () => {
  const ROSTER = `Nombre;Bando;Plantilla;Acciones;VAC;VDC;Fuerza;PV actuales;Armadura;Armas;Arma;Perforación
Ana;A;;2;5;5;7;10;Cuero;Pistola, Pistola
Leo;B;Matón;;;;;;;;Pistola;1`;

  test("takes the campaign's gear, ready combatants and formulas, and follows them", async () => {
    const roster = await readRoster(ruleset, ROSTER, { rules });
    const pistol = { kind: 'ranged', damage: '3d6', range: 30, ammo: 6 };
    expect(roster.encounter.entrants).toMatchObject([
      { wounds: 2 * 7 - 10, sheet: { hp: 2 * 7, protection: 2, weapons: [pistol, pistol] } },
      { sheet: { protection: 2, weapons: [{ ...pistol, piercing: 1 }] } },
    ]);
    const combatants = roster.file.combatants.map((line) => byReference(ruleset.sheetFields, line));
    const later = sheetsOf(readEncounter({ campaign: campaignWith('1d4'), combatants }));
    expect(later.flatMap(({ weapons }) => weapons.map(({ damage }) => damage))).toEqual([
      '1d4',
      '1d4',
      '1d4',
    ]);
  });

  test("a scene's spreadsheet reads back the same, inside its campaign and outside", async () => {
    const { combatants } = (await readRoster(ruleset, ROSTER, { rules })).file;
    const scene = readEncounter({ campaign: CAMPAIGN, combatants });
    const csv = rosterCsv(
      rulesetFor(scene.file),
      scene.file.combatants,
      'es',
      'es-ES',
      scene.encounter.rules,
    );
    const inside = await readRoster(ruleset, csv, { rules });
    expect(sheetsOf(inside)).toEqual(sheetsOf(scene));
    expect(inside.file.combatants[0].armor).toBe('leather');
    expect(sheetsOf(await readRoster(SALVAJE, csv))).toEqual(sheetsOf(scene));
  });

  test('a member kept in the library needs no campaign', () => {
    const member = { name: 'Ana', team: 'A', actions: 2, vac: 5, vdc: 5, strength: 7, armor: 'leather' };
    const kept = selfSufficient(ruleset, { ...member, weapons: [{ id: 'gauss' }] }, rules);
    expect(sheetsOf(readEncounter({ ruleset: SALVAJE.id, combatants: [kept] }))).toMatchObject([
      { hp: 2 * 7, protection: 2, weapons: [{ name: 'Pistola', damage: '3d6', ammo: 6 }] },
    ]);
  });

  test("an armour's name fills the cells left empty", async () => {
    const roster = await readRoster(SALVAJE, 'Plantilla,Bando,Armadura,Estorbo\nColono,a,Espacial,2');
    expect(sheetsOf(roster)).toMatchObject([{ protection: 5, encumbrance: 2 }]);
  });
});

describe('one reader of cells', () => {
  const weaponsOf = async (source) => (await readGearList(SALVAJE, 'weapons', source)).items;
  const onRoster = (cells) => `Plantilla;Bando;Arma;Daño;Alcance;Munición\nColono;a;${cells}`;
  const inList = (cells) => `Arma;Daño;Alcance;Munición\n${cells}`;

  test.each(['weapons-range-zero.csv', 'weapons-ammo-zero.csv'])('%s: 0 is none', async (name) => {
    expect((await weaponsOf(file(name)))[0]).toEqual({ id: 'porra', name: 'Porra', damage: '1d6' });
    const [{ weapons }] = sheetsOf(await readRoster(SALVAJE, onRoster('Porra;1d6;0;0')));
    expect(weapons).toMatchObject([{ kind: 'melee', range: undefined, ammo: undefined }]);
  });

  test.each([
    ['Honda;1d4;20;0', 'roster-no-shots', undefined],
    ...['2025-01-08', '2025-01-08 00:00:00', '2025-08-01T00:00:00Z', '08/01/2025', '1/8/25', '08.01.2025']
      .concat('8-ene', '01-ago', 'Jan-08', '8-Jan-25', '1 de agosto de 2025', '08-01', '1/8', '45665')
      .map((date) => [`Garfio;${date};;`, 'roster-date', '1d8']),
    ['Garfio;1d6;10-feb;', 'roster-date', undefined],
  ])('%s is refused', async (cells, code, suggestion) => {
    for (const read of [() => weaponsOf(inList(cells)), () => readRoster(SALVAJE, onRoster(cells))]) {
      const problems = await refusalProblems(read);
      expect(problems.map((fault) => [fault.code, fault.line, fault.params?.suggestion])).toEqual([
        [code, 2, suggestion],
      ]);
    }
  });

  test("a Markdown table's bold is no part of a name, and a list needs a row", async () => {
    expect(await weaponsOf(inList('**Porra**;1d6'))).toMatchObject([{ name: 'Porra' }]);
    expect(await refusalProblems(() => weaponsOf(inList('')))).toMatchObject([{ code: 'gear-list-empty' }]);
  });

  test('garbled accents get the same warning in a list and in an encounter', async () => {
    const { warnings } = await readGearList(SALVAJE, 'weapons', file('weapons-mac.csv'));
    expect(warnings).toMatchObject([{ code: 'garbled-accents', line: 2, column: 1 }]);
    const { encounter } = parseEncounter(decode(file('names-mac.yaml')));
    expect(warningsOf(encounter)).toMatchObject([{ code: 'garbled-accents' }]);
  });

  test('two of a weapon are two weapons, and read the same once written out', async () => {
    const [{ weapons }] = sheetsOf(await readRoster(SALVAJE, file('two-pistols.csv')));
    expect(weapons.map((weapon) => speakerFor('es', SALVAJE.id).item(weapon))).toEqual([
      'Pistola',
      'Pistola (2)',
    ]);
    const claw = { name: 'Claw', damage: '1d4' };
    const read = readEncounter({
      ruleset: '12plus',
      combatants: [{ from: 'orc', team: 'a', weapons: ['dagger', 'dagger', claw, claw] }],
    });
    expect(sheetsOf(read)[0].weapons.map(({ id }) => id)).toEqual(['dagger', 'dagger#2', 'Claw', 'Claw#2']);
    expect(readEncounter(read.file).file).toEqual(read.file);
  });

  test.each([
    ['espacio-salvaje', 'Name,Damage,Range\nSling,1d4,20', 'weapons'],
    ['espacio-salvaje', 'Nombre;Protección\nCuero;2', 'armors'],
    ['12plus', 'Montura;PV\nLobo;12', 'mounts'],
    ['12plus', 'Nombre;PV\nAna;12', undefined],
    ['espacio-salvaje', 'Name,Team,Weapon,Damage\nAna,a,Sling,1d4', undefined],
  ])('a list of gear is not taken for a roster: %s %j', async (game, source, section) => {
    const [fault] = await refusalProblems(() => readRoster(rulesetOf(game), source));
    expect([fault.code === 'is-a-gear-list', fault.params?.section]).toEqual([Boolean(section), section]);
  });
});
