import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { EXAMPLE_IDS, exampleText } from '../examples/index.js';
import { parseEncounter } from '../formats/encounters/encounter-text.js';
import { warningsOf } from '../formats/encounters/warnings.js';
import { EXAMPLES } from '../games/example-encounters.js';

import { commandLine } from '../testing/command-line.js';
import { temporaryFolder } from '../testing/folder.js';
import { serveApart } from '../testing/server.js';

const folder = mkdtempSync(join(tmpdir(), 'asalto-'));
afterAll(() => rmSync(folder, { recursive: true }));

function asalto(args, locale = 'C') {
  const env = { ...process.env, LC_ALL: locale };
  return spawnSync(process.execPath, [resolve('dist/cli/main.js'), ...args], {
    encoding: 'utf8',
    cwd: folder,
    env,
  });
}

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return name;
}

const DUEL = resolve('fixtures/cases/duel.yaml');
const fighter = (id, more = '') =>
  `  - { id: ${id}, team: ${id}, actions: 2, vac: 5, vdc: 5, hp: 9${more} }\n`;
const encounter = (...fighters) => `ruleset: espacio-salvaje\ncombatants:\n${fighters.join('')}`;

describe('run', () => {
  it("tells the page's duel with its arithmetic and chart, in the locale's language and with no colour in a pipe", () => {
    const { stdout, status } = asalto(['run', DUEL, '--rounds', '1'], 'es_ES.UTF-8');
    expect(status).toBe(0);
    expect(stdout.match(/\(\d.*= [+−]\d/g)).toEqual([
      '(15 + 5) − (10 + 7) = +3',
      '(11 + 4) − (12 + 6) = −3',
      '(16 + 7) − (10 + 5) = +8',
      '(18 + 5) − (11 + 7) = +5',
    ]);
    expect(stdout).toContain('dos detiene el golpe de uno');
    expect(stdout).toMatch(/uno +(· +){5}● +(· +){5}●/);
    expect(stdout).not.toContain('\x1b');
  });

  it('prints one JSON document, with the result and each combatant', () => {
    const report = JSON.parse(asalto(['run', DUEL, '--rounds', '1', '--seed', '7', '--json']).stdout);
    expect(report).toMatchObject({
      seed: 7,
      rounds: 1,
      ruleset: 'espacio-salvaje',
      result: 'in-progress',
      winner: null,
    });
    expect(report.combatants).toMatchObject([
      { id: 'uno', hp: 20, out: false },
      { id: 'dos', hp: 13 },
    ]);
  });

  it('draws the order of initiative, and takes an example by its Spanish name', () => {
    expect(asalto(['run', 'iniciativa', '--rounds', '1']).stdout).toMatch(
      /1\. C +14\n.*2\. A +10 \(18\)\n.*3\. B +10 \(11\)/,
    );
  });

  it('prints the seed that it drew, which repeats the fight', () => {
    const first = asalto(['run', 'boarding']).stdout;
    expect(asalto(['run', 'boarding', '--seed', /seed (\d+)/.exec(first)[1]]).stdout).toBe(first);
  });

  it('points at the line of a scripted total that the dice cannot show', () => {
    const script = ', script: { orders: [{ do: attack, target: b }], rolls: { attack: [19] } }';
    const { status, stderr, stdout } = asalto([
      'run',
      file('script.yaml', encounter(fighter('b'), fighter('a', script))),
    ]);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(
      /^script\.yaml:4:\d+: combatants\[1\]\.script\.rolls\.attack\[0\]: 3d6 shows .* 3 to 18/,
    );
  });

  it("keeps a name's escape codes from reaching the terminal", () => {
    const { stdout } = asalto([
      'run',
      file('escape.yaml', encounter(fighter('a', ', name: "\\e[2JAna"'), fighter('b'))),
    ]);
    expect(stdout).toContain('[2JAna');
    expect(stdout).not.toContain('\x1b');
  });
});

describe('odds', () => {
  it('counts an even attack and parry', () => {
    const even = file('even.yaml', encounter(fighter('a'), fighter('b')));
    const odds = JSON.parse(asalto(['odds', even, '--by', 'a', '--target', 'b', '--json']).stdout);
    expect(odds.hit).toBeCloseTo(21162 / 46656, 12);
    expect(odds.parry).toBeCloseTo(21162 / 46656, 12);
    expect(odds.meanDamage).toBeCloseTo((2.5 * 21162) / 46656, 12);
  });

  it('takes the weapon, the aim and the distance', () => {
    const { json, write } = commandLine();
    const weapons = [
      { id: 'club', skill: 5, damage: 2 },
      { id: 'sling', skill: 3, damage: 4, range: 30 },
    ];
    const mount = { groundSpeed: 9, defense: 10, protection: 1 };
    const combatants = [
      { id: 'a', team: 'a', from: 'orc', weapons },
      { id: 'b', team: 'b', from: 'knight', mount },
    ];
    write('a.json', JSON.stringify({ ruleset: '12plus', combatants }));
    // 1d12 + 3 reaches 10 on a 7 or more.
    expect(
      json('odds a.json --by a --target b --do attack --weapon sling --aim mount --distance 5'),
    ).toMatchObject({
      hit: 0.5,
      meanDamageOnHit: 4 - 1,
      meanDamage: 1.5,
      fell: 0,
    });
  });
});

it('lists the examples and the catalogue, and prints an example that is sound', () => {
  const { run, json, write } = commandLine();
  expect(JSON.stringify(json('examples'))).toContain('lost-colony');
  expect(JSON.stringify(json('catalogue'))).toContain('griffin-rider');
  write('mine.yaml', run('examples ambush'));
  expect(json('check mine.yaml').ok).toBe(true);
});

it('serves the fight that it is given, and invites players to the public address', async () => {
  const { client } = await serveApart(temporaryFolder(), 'joust', '--public-url', 'https://table.example');
  const [{ id, ruleset }] = await client.ok('GET /api/fights');
  expect(ruleset).toBe('12plus');
  expect((await client.ok(`GET /api/fights/${id}/seats`)).addresses).toEqual(['https://table.example']);
  expect(asalto(['serve', '--help']).stdout).toContain('--lan ');
});

describe('bad input', () => {
  it.each([
    [['rnu'], /no command "rnu".*"run"/],
    [['run', 'duel', '--sed', '1'], /no option "--sed".*--seed/],
    [['run', '--lang', 'es'], /Falta el argumento/],
    [['run', 'duel', '--seed', 'abc', '--rounds', '0'], /--seed: "abc".*\n--rounds: 0/],
    [['run', 'duel', '--lang', 'fr'], /--lang: "fr"/],
    [['run', 'bording'], /no such file.*"boarding"/],
    [['check', '.'], /cannot be read/],
    [['odds', 'duel', '--by', 'un', '--target', 'dos'], /--by: .*"uno"/],
    [
      ['odds', 'joust', '--by', 'blue', '--target', 'red', '--do', 'dive'],
      /--do: This mode \(Ground mount\) has no such manoeuvre/,
    ],
    [['play', 'duel'], /needs a terminal/],
  ])('%j exits with 2 and says why, with no stack trace', (args, message) => {
    const { status, stderr } = asalto(args);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(status).toBe(2);
  });

  it('is still one JSON document with --json', () => {
    const { status, stdout } = asalto([
      'check',
      file('bad.yaml', encounter(fighter('a', ', sped: 3'))),
      '--json',
    ]);
    expect(status).toBe(2);
    expect(JSON.parse(stdout)).toMatchObject({ ok: false, problems: [{ file: 'bad.yaml', line: 3 }] });
  });
});

it('has help in both languages, and a version', () => {
  expect(asalto(['run', '--help', '--lang', 'es']).stdout).toMatch(/^Uso: asalto run.*semilla/s);
  expect(asalto(['--help']).stdout).toMatch(/^Usage: asalto/);
  expect(asalto(['--version']).stdout.trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
});

it.each(EXAMPLE_IDS)('the example %s is sound, and every English name for it is used', (id) => {
  const [spanish, english] = ['es', 'en'].map(
    (language) => parseEncounter(exampleText(id, language)).encounter,
  );
  expect(warningsOf(spanish)).toEqual([]);
  expect(english.entrants.map((entrant) => entrant.id)).toEqual(
    spanish.entrants.map((entrant) => entrant.id),
  );
  for (const [original, name] of Object.entries(EXAMPLES[id].english)) {
    expect(exampleText(id, 'en')).toContain(`: ${name}`);
    expect(exampleText(id, 'en')).not.toMatch(new RegExp(`(name|team): ${original}\\b`));
  }
});
