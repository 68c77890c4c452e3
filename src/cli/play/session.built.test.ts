import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { afterAll, expect, it, vi } from 'vitest';
import { openSave } from '../../formats/saves/save.js';

const folder = mkdtempSync(join(tmpdir(), 'asalto-'));
afterAll(() => rmSync(folder, { recursive: true }));

// Pipes that claim to be a terminal: the menus are the real ones, on any system.
const AS_TERMINAL = `
process.stdin.isTTY = process.stdout.isTTY = true;
process.stdin.setRawMode = () => {};
process.stdout.hasColors = () => false;
process.stdout.columns = 200;
process.stdout.rows = 60;`;

// Dies with half of its second save written.
const DYING = `
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
const write = fs.writeFileSync;
fs.writeFileSync = (file, text) => {
  if (!text.includes('"by":"person"')) return write(file, text);
  write(file, text.slice(0, text.length / 2));
  process.kill(process.pid, 'SIGKILL');
};
syncBuiltinESMExports();`;

function play(args, preload = '') {
  const script = join(folder, `preload-${preload.length}.mjs`);
  writeFileSync(script, preload + AS_TERMINAL);
  const command = [
    '--import',
    pathToFileURL(script).href,
    resolve('dist/cli/main.js'),
    'play',
    '--lang',
    'en',
    ...args,
  ];
  const child = spawn(process.execPath, command, { cwd: folder });
  const ended = once(child, 'exit');
  let screen = '';
  child.stdout.on('data', (chunk) => {
    screen += stripVTControlCharacters(String(chunk));
  });
  const sees = (text) => vi.waitFor(() => expect(screen).toContain(text), { timeout: 30_000, interval: 5 });
  const press = (keys) => {
    screen = '';
    child.stdin.write(keys);
  };
  return {
    ended,
    sees,
    async answers(question, typed = '') {
      await sees(question);
      press(`${typed}\r`);
    },
    async chooses(label) {
      // The answer to the last menu may have the same words.
      const menu = () => /◆ {2}[^◆◇]*$/.exec(screen)?.[0] ?? '';
      await vi.waitFor(() => expect(menu()).toContain(label), { timeout: 30_000, interval: 5 });
      const entries = menu().match(/[●○◻◼] .*/g);
      press(`${'\x1b[B'.repeat(entries.findIndex((entry) => entry.includes(label)))}\r`);
    },
    async interrupts() {
      press('\x03');
      child.stdin.end();
      await ended;
    },
    async leaves() {
      await this.chooses('Leave');
      await sees('To resume');
      child.stdin.end();
      await ended;
    },
  };
}

writeFileSync(
  join(folder, 'duel.yaml'),
  `ruleset: espacio-salvaje
combatants:
  - { id: uno, team: a, actions: 2, vac: 5, vdc: 6, hp: 20, weapons: [sword] }
  - { id: dos, team: b, actions: 2, vac: 4, vdc: 7, hp: 20, tactic: passive, script: { rolls: { defense: [10] } } }`,
);
const saved = (name) => openSave(readFileSync(join(folder, name), 'utf8'));

it('takes real dice, refuses an impossible total, resumes between hit and damage, and undoes', async () => {
  const first = play(['duel.yaml', '--auto', 'b', '--dice', 'real']);
  await first.chooses('Attack (sword) against dos —');
  await first.answers('roll 3d6: attack', '19');
  await first.answers('from 3 to 18', '\x7f5');
  await first.sees('(15 + 5) − (10 + 7) = +3');
  await first.answers('roll 1d6: damage');
  await first.leaves();
  expect(saved('duel.asalto.json').decision).toMatchObject({ kind: 'roll', purpose: 'damage' });

  const second = play(['duel.asalto.json']);
  await second.answers('roll 1d6: damage', '6');
  await second.sees('dos takes 7 damage');
  await second.chooses('Undo');
  await second.answers('roll 1d6: damage', '2');
  await second.sees('dos takes 3 damage');
  await second.leaves();
  expect(saved('duel.asalto.json').state.combatants[1].hp).toBe(17);
});

it('corrects a roll after a preview, and goes back keeping a copy', async () => {
  const session = play(['duel.yaml', '--auto', 'b', '--dice', 'real', '--save', 'mended.asalto.json']);
  await session.chooses('Attack (sword) against dos —');
  await session.answers('roll 3d6: attack', '15');
  await session.answers('roll 1d6: damage', '6');
  await session.chooses('Correct a roll');
  await session.chooses('uno, damage (1d6): 6');
  await session.answers('Right sum', '2');
  await session.sees('dos: 13 → 17 HP');
  await session.chooses('Yes, correct it');
  await session.chooses('Go back');
  await session.chooses('uno declares');
  await session.sees('Let the tactics go on');
  await session.leaves();
  expect(saved('mended.asalto.json').state.combatants[1].hp).toBe(20);
  expect(saved('mended.to-round-1.asalto.json').state.combatants[1].hp).toBe(17);
});

it("takes a game master's ruling by its menus", async () => {
  const session = play(['duel.yaml', '--auto', 'b', '--save', 'ruled.asalto.json']);
  await session.chooses("Game master's ruling");
  await session.chooses('Damage');
  await session.answers('Who', ' ');
  await session.answers('Amount', '25');
  await session.answers('Stuns');
  await session.answers('Ignores protection');
  await session.answers('Piercing');
  await session.answers('Reason');
  await session.sees('Victory for b');
  await session.leaves();
  expect(saved('ruled.asalto.json').state.outcome.winner).toBe('b');
});

it('stops at "Something else" for a ruling, and goes on when told', async () => {
  const duel = readFileSync(join(folder, 'duel.yaml'), 'utf8');
  writeFileSync(join(folder, 'ask.yaml'), `houseRules: { askMaster: true }\n${duel}`);
  const session = play(['ask.yaml', '--auto', 'b', '--dice', 'app']);
  await session.chooses('Something else');
  await session.answers('?', 'a grenade');
  await session.sees('Rule on what happens');
  expect(saved('ask.asalto.json').decision).toMatchObject({ kind: 'ruling', text: 'a grenade' });
  await session.chooses('Go on');
  await session.sees('second 12');
  await session.leaves();
});

it('leaves the last whole save when it is killed in the middle of one', async () => {
  const session = play(['duel.yaml', '--auto', 'b', '--save', 'killed.asalto.json'], DYING);
  await session.chooses('Pass');
  const [status] = await session.ended;
  expect(status).not.toBe(0);
  expect(saved('killed.asalto.json').decision).toMatchObject({ kind: 'order', by: 'uno', second: 6 });
});

it('does not write over what another command has stored, and goes on from there', async () => {
  const session = play(['duel.yaml', '--auto', 'b', '--save', 'shared.asalto.json']);
  await session.sees('Pass');
  const ruling = [resolve('dist/cli/main.js'), 'post', 'rule', 'shared.asalto.json', 'damage', 'dos', '5'];
  expect(await once(spawn(process.execPath, ruling, { cwd: folder, stdio: 'ignore' }), 'exit')).toEqual([
    0,
    null,
  ]);
  await session.chooses('Pass');
  await session.sees('15/20');
  await session.chooses('Pass');
  await session.leaves();
  const { state, events } = saved('shared.asalto.json');
  expect(state.combatants[1].hp).toBe(15);
  expect(events.filter(({ type, by }) => type === 'declared' && by === 'uno')).toHaveLength(1);
});

it('on a map, throws a blast with nobody in sight, opens a door and asks where a gallop heads', async () => {
  writeFileSync(
    join(folder, 'yard.yaml'),
    `ruleset: 12plus
map: { size: [60, 20], walls: [[[12, 0], [12, 5]], [[12, 7], [12, 20]]], doors: [{ line: [[12, 5], [12, 7]] }] }
combatants:
  - { id: uno, from: knight, team: a, reflexes: 40, at: [11, 6], weapons: [{ id: flask, skill: 5, damage: 7, range: 20, blast: 2 }] }
  - { id: dos, from: orc, team: b, tactic: passive, at: [50, 19] }`,
  );
  const session = play(['yard.yaml', '--auto', 'b', '--dice', 'app']);
  await session.chooses('Attack (flask)…');
  await session.answers('Position', '3; 15');
  await session.chooses('No need');
  await session.chooses('Open door 1');
  await session.chooses('No need');
  await session.sees('uno opens door 1.');
  await session.chooses('Gallop…');
  await session.chooses('To a place');
  await session.answers('3; -4.5', '5; 6');
  await session.sees('what do you do?');
  await session.interrupts();
  const { events, state } = saved('yard.asalto.json');
  expect(events.find(({ type }) => type === 'blast').at).toMatchObject({ x: 3, y: 15 });
  expect(state.combatants[0]).toMatchObject({ x: 5, y: 6 });
});

it("changes the players' team among the rulings", async () => {
  const session = play(['duel.yaml', '--auto', 'b', '--save', 'sides.asalto.json']);
  await session.chooses("Game master's ruling");
  // It is the last entry, and the menu wraps round.
  await session.answers('What is your ruling?', '\x1b[A');
  await session.answers("Which is the players' team?", '\x1b[B ');
  await session.leaves();
  expect(saved('sides.asalto.json').players).toEqual(['a', 'b']);
});

it('takes orders ahead, and asks again for a line that it cannot read', async () => {
  const session = play(['duel.yaml', '--auto', 'b', '--dice', 'app', '--save', 'ahead.asalto.json']);
  await session.chooses('Give orders ahead');
  await session.answers('Who does what?', 'uno: paso dos vece');
  await session.answers('"dos vece" does not fit', 's');
  await session.sees('Round 2');
  await session.leaves();
  const orders = saved('ahead.asalto.json').events.filter(
    ({ type, by }) => type === 'declared' && by === 'uno',
  );
  expect(orders.map((event) => event.do)).toEqual(['pass', 'pass']);
});

it('offers an ability with its mean healing, and asks for its dice', async () => {
  const duel = readFileSync(join(folder, 'duel.yaml'), 'utf8');
  const hurt = 'wounds: 12, abilities: [{ name: Potion, heals: 2d6, uses: 1 }], weapons:';
  writeFileSync(join(folder, 'potion.yaml'), duel.replace('weapons:', hurt));
  const session = play(['potion.yaml', '--auto', 'b', '--dice', 'real']);
  await session.chooses('Use Potion — heals 7 on average');
  await session.answers('roll 2d6: healing (Potion)', '9');
  await session.sees('uno recovers 9 HP');
  await session.leaves();
  expect(saved('potion.asalto.json').state.combatants[0].hp).toBe(17);
});
