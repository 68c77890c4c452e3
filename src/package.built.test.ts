/** Asalto as its users get it: packed, and installed in an empty folder. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { publint } from 'publint';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { sheetXml, workbook } from './testing/workbook.js';

const scratch = mkdtempSync(join(tmpdir(), 'asalto package '));
const home = join(scratch, 'home');
const installed = join(home, 'node_modules', 'asalto');
const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const bin = join(installed, manifest.bin.asalto);

function node(args, cwd = home) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  expect(status, `${stdout}${stderr}`).toBe(0);
  return stdout;
}

// npm names its own script to whatever it starts, and Node runs that on any system with no shell.
const npm = (args, cwd = home) => node([process.env.npm_execpath, ...args], cwd);

beforeAll(() => {
  // Some versions of npm run `prepare` despite --ignore-scripts, which would rebuild dist under the other tests.
  const stage = join(scratch, 'stage');
  for (const path of [...manifest.files.filter((each) => !each.startsWith('!')), 'LICENSE'])
    cpSync(path, join(stage, path), { recursive: true });
  writeFileSync(join(stage, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const tarball = npm(['pack', '--ignore-scripts', '--silent'], stage).trim();
  mkdirSync(home);
  writeFileSync(join(home, 'package.json'), '{ "private": true, "type": "module" }');
  // With no scripts, nothing can be compiled.
  npm(['install', join(stage, tarball), '--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund']);
}, 600_000);

afterAll(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

test('publint finds nothing, and the schema but no test or other edition is shipped', async () => {
  expect((await publint({ pkgDir: installed, pack: false, level: 'warning' })).messages).toEqual([]);
  expect(readdirSync(join(installed, 'schema'))).toEqual(['campaign.schema.json', 'encounter.schema.json']);
  expect(
    readdirSync(join(installed, 'dist'), { recursive: true }).filter((file) =>
      /\.test\.|^testing|^site|^asalto\.html/.test(file),
    ),
  ).toEqual([]);
});

test('run referees the worked example, through the command that npm links', () => {
  const { events } = JSON.parse(
    npm(['exec', '--no', '--', 'asalto', 'run', 'duel', '--rounds', '1', '--json']),
  );
  expect(events.filter(({ type }) => type === 'attack').map(({ margin }) => margin)).toEqual([3, -3, 5]);
});

test('simulate works with workers', () => {
  const { wins, draws, undecided } = JSON.parse(
    node([bin, 'simulate', 'joust', '--fights', '400', '--workers', '2', '--json']),
  );
  expect(Object.values(wins).reduce((sum, count) => sum + count, draws + undecided)).toBe(400);
});

test('import has its libraries', () => {
  writeFileSync(
    join(home, 'a.xlsx'),
    workbook({
      Hoja1: sheetXml([
        ['Plantilla', 'Bando'],
        ['Orco', 'a'],
      ]),
    }),
  );
  expect(node([bin, 'import', 'a.xlsx', '--ruleset', '12plus'])).toContain('from: orc');
});

/** Starts a command that serves the page, and gives what it printed of its address. */
async function serving(args, address) {
  const server = spawn(process.execPath, [bin, ...args], { cwd: home, stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(async () => void (server.kill() && (await once(server, 'exit'))));
  let link: RegExpExecArray | null = null;
  for await (const line of createInterface(server.stdout)) {
    link = address.exec(line);
    if (link) break;
  }
  const page = await (await fetch(link[1])).text();
  const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], link[1]));
  expect(script.headers.get('content-type')).toContain('javascript');
  return link;
}

test("relay gives the players' page", () => serving(['relay', '--port', '0'], /(http:\S+)/));

test('serve gives its page, and stores a fight', async () => {
  const args = ['serve', 'joust', '--port', '0', '--data', 'data', '--no-open'];
  const [, origin, token] = await serving(args, /(http:\S+)#token=([\w-]+)/);
  const fights = await fetch(`${origin}api/fights`, { headers: { authorization: `Bearer ${token}` } });
  expect(await fights.json()).toHaveLength(1);
});

test('the library imports with its types, and needs no others', () => {
  writeFileSync(
    join(home, 'use.ts'),
    `import { loadEncounter, type Order, type Report, type Ruling, runFight, simulate } from 'asalto';
import { startWorkers } from 'asalto/workers';
const combatants = [{ from: 'ogre', team: 'a' }, { from: 'villager', team: 'b', tactic: 'passive' }];
const encounter = loadEncounter({ ruleset: '12plus', combatants });
const report: Report = runFight(encounter, { seed: 1 });
// @ts-expect-error
const wrong: number = report.winner;
const ofEachGame: (Order | Ruling)[] = [{ do: 'parry' }, { do: 'evade' }, { do: 'give-action', targets: [] }, { do: 'end-hold', target: 'a' }];
// @ts-expect-error
const misspelt: Order = { do: 'atack' };
const workers = startWorkers(1);
const { fights } = await simulate(encounter, { fights: 10, workers });
await workers.close();
console.log(report.winner, fights);`,
  );
  node([
    resolve('node_modules/typescript/bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2023',
    'use.ts',
  ]);
  expect(node(['use.js']).trim()).toBe('a 10');
});
