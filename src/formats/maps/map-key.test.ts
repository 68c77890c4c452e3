import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseEncounterFile } from '../../cli/files.js';
import { startState } from '../../engine/core/replay.js';
import { rulesetOf } from '../../games/index.js';
import { temporaryFolder } from '../../testing/folder.js';
import { hashOf, png } from '../../testing/pictures.js';
import { fileOf } from '../encounters/encounter-of-save.js';
import { parseEncounter } from '../encounters/encounter-text.js';
import { fileText } from '../encounters/file-text.js';

const encounter = (map, at = '[1, 1]') => `ruleset: espacio-salvaje
${map}
combatants:
  - { id: a, team: A, actions: 2, vac: 5, vdc: 5, hp: 9, at: ${at} }
  - { id: b, team: B, actions: 2, vac: 5, vdc: 5, hp: 9, at: [2, 2], waits: true }
`;

function faultsOf(read) {
  try {
    read();
  } catch (error) {
    return error.problems.map(({ code, path, line }) => `${code} ${path.join('.')} line ${line}`);
  }
  return [];
}

const SQUARE = '[[4, 4], [8, 4], [8, 8], [4, 8]]';

test('a map reads the same in Spanish, and survives being written out', () => {
  const english = parseEncounter(
    encounter(`map: { size: [20, 10], walls: [[[3, 0], [3, 5]]], doors: [{ line: [[3, 5], [3, 7]], locked: true }],
  areas: [{ kind: raised, height: 6, outline: ${SQUARE} }], wallHeight: 4, fog: true, setting: country }`),
  );
  const spanish = parseEncounter(
    encounter(`mapa: { tamaño: [20, 10], muros: [[[3, 0], [3, 5]]], puertas: [{ línea: [[3, 5], [3, 7]], con llave: sí }],
  zonas: [{ tipo: elevada, altura: 6, contorno: ${SQUARE} }], altura de los muros: 4, niebla: sí, ambiente: campo }`),
  );
  expect(spanish.encounter).toEqual(english.encounter);
  expect(english.encounter.map.doors).toMatchObject([{ id: 'door-1', open: false, locked: true }]);
  for (const file of [english.file, fileOf(english.encounter)])
    expect(parseEncounter(fileText(file)).encounter).toEqual(english.encounter);
});

test('B6: whoever starts in a raised area stands at its height', () => {
  const read = parseEncounter(
    encounter(`map: { size: [20, 10], areas: [{ kind: raised, height: 6, outline: ${SQUARE} }] }`, '[5, 5]'),
  );
  const { combatants } = startState(rulesetOf('espacio-salvaje'), read.encounter);
  expect(combatants.map(({ altitude }) => altitude)).toEqual([6, 0]);
});

test.each([
  ['{ fog: true }', '[1, 1]', 'missing map.size line 2'],
  ['{ size: [0, 10] }', '[1, 1]', 'map-side map.size line 2'],
  ['{ size: [9, 9], walls: [[[1, 1], [1, 1]]] }', '[1, 1]', 'map-few-points map.walls.0 line 2'],
  [
    `{ size: [9, 9], areas: [{ kind: raised, outline: ${SQUARE} }] }`,
    '[1, 1]',
    'area-height map.areas.0.height line 2',
  ],
  ['{ size: [9, 9], image: hold.webp }', '[1, 1]', 'path-in-terminal map.image line 2'],
  ['{ file: crypt.dd2vtt }', '[1, 1]', 'path-in-terminal map.file line 2'],
  ['{ size: [9, 9] }', '[10, 1]', 'off-the-map combatants.0.at line 4'],
  [
    `{ size: [9, 9], areas: [{ kind: impassable, outline: ${SQUARE} }] }`,
    '[5, 5]',
    'in-impassable combatants.0.at line 4',
  ],
])('%s with someone at %s is refused', (map, at, fault) => {
  expect(faultsOf(() => parseEncounter(encounter(`map: ${map}`, at)))).toEqual([fault]);
});

test("the terminal opens a map beside the encounter's file, and other keys add to it", () => {
  const folder = temporaryFolder();
  const wall = [
    { x: 2, y: 0 },
    { x: 2, y: 3 },
  ];
  const drawn = { resolution: { map_size: { x: 10, y: 5 } }, line_of_sight: [wall] };
  writeFileSync(join(folder, 'crypt.dd2vtt'), JSON.stringify(drawn));
  const open = (map) => parseEncounterFile(encounter(`map: ${map}`), join(folder, 'fight.yaml'));
  const { map } = open('{ file: crypt.dd2vtt, metresPerSquare: 2, walls: [[[9, 0], [9, 1]]] }').encounter;
  expect(map.size).toEqual([20, 10]);
  expect(map.walls.map(String)).toEqual(['4,10,4,4', '9,0,9,1']);
  writeFileSync(join(folder, 'bare.dd2vtt'), JSON.stringify({ ...drawn, image: 'crypt.webp' }));
  expect(open('{ file: bare.dd2vtt }').warnings()).toMatchObject([{ code: 'map-picture-apart' }]);
  expect(faultsOf(() => open('{ file: lost.dd2vtt }'))).toEqual(['file-unreadable map.file line 2']);
  expect(faultsOf(() => open('{ size: [9, 9], image: crypt.dd2vtt }'))).toEqual([
    'picture-kind map.image line 2',
  ]);
});

test('a path starts from the file that it is written in, with either kind of slash', () => {
  const folder = temporaryFolder();
  const [ana, orc] = [png(8, 8), png(9, 9)];
  mkdirSync(join(folder, 'scenes/art'), { recursive: true });
  writeFileSync(join(folder, 'ana.png'), ana);
  writeFileSync(join(folder, 'scenes/art/orc.png'), orc);
  writeFileSync(
    join(folder, 'ours.yaml'),
    'ruleset: 12plus\ngrupo: [{ id: ana, from: knight, team: a, retrato: ana.png }]',
  );
  const { encounter, carried } = parseEncounterFile(
    'campaña: ..\\ours.yaml\ncombatants: [{ member: ana }, { from: orc, team: b, portrait: art\\orc.png }]',
    join(folder, 'scenes/ford.yaml'),
  );
  expect(encounter.entrants.map(({ profile }) => profile.portrait)).toEqual([ana, orc].map(hashOf));
  expect(Object.keys(carried())).toEqual([ana, orc].map(hashOf));
});
