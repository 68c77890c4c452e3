import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { commandLine } from '../../testing/command-line.js';
import { sheetXml, workbook } from '../../testing/workbook.js';

test.each(['encounter-file', 'map-file', 'campaign-file', 'csv', 'terminal'])(
  'the commands in docs/%s.md work',
  (page) => {
    const { run, write } = commandLine();
    const text = readFileSync(`docs/${page}.md`, 'utf8');
    for (const [, name, content] of text.matchAll(/```yaml\n# (\S+)\n([^`]*)/g)) write(name, content);
    const commands = [...text.matchAll(/```sh\n([^`]*)/g)].flatMap(([, block]) => block.trim().split('\n'));
    expect(commands.length).toBeGreaterThan(0);
    for (const command of commands) run(command.replace(/^asalto /, ''));
  },
);

test('import gives an encounter or the faulty cell, and overwrites nothing', () => {
  const { json, refused, read, write } = commandLine();
  write('a.csv', readFileSync('fixtures/rosters/excel-es.csv'));
  expect(json('import a.csv --ruleset espacio-salvaje').combatants).toMatchObject([
    { name: 'Iria Muñoz' },
    { hp: 14 },
    { count: 3 },
  ]);
  write('mine.yaml', 'mine');
  expect(refused('import a.csv --ruleset espacio-salvaje --out mine.yaml')).toContain('--force');
  expect(read('mine.yaml')).toBe('mine');
  write('b.csv', 'Plantilla;Bando;PV\nOrco;a;x');
  expect(refused('import b.csv --ruleset 12plus')).toContain(
    'b.csv: row 2, column C (PV): "x" is not a number',
  );
});

test("import takes a workbook's sheet by its name, and a team for its rows", () => {
  const { json, write } = commandLine();
  const sheet = (template) =>
    sheetXml([
      ['Plantilla', 'Nombre'],
      [template, 'Uno'],
    ]);
  write('book.xlsx', workbook({ First: sheet('orc'), Second: sheet('ogre') }));
  expect(json('import book.xlsx --ruleset 12plus --sheet Second --team Horde').combatants).toMatchObject([
    { from: 'ogre', team: 'Horde' },
  ]);
});

test('--force replaces the file that each command writes', () => {
  const { run, read, write } = commandLine();
  write('empty.json', JSON.stringify({ asaltoBackup: 1, encounters: [], library: [], fights: [] }));
  run('restore empty.json --data data');
  for (const [command, file, content] of [
    ['template --ruleset espacio-salvaje --lang es --out', 'crew.csv', /^\uFEFF.*Nombre/],
    ['import crew.csv --ruleset espacio-salvaje -o', 'crew.yaml', /^ruleset: espacio-salvaje/m],
    ['post start joust --seed 1', 'fight.json', /^{"asaltoSave"/],
    ['log fight.json --format bbcode --out', 'post.txt', /\[b\]/],
    ['export fight.json --out', 'page.html', /^<!doctype html>/i],
    ['export fight.json --format yaml --out', 'left.txt', /^ruleset: 12plus/m],
    ['backup --data data', 'backup.zip', /^PK.*asalto-backup/s],
  ]) {
    write(file, 'to be replaced');
    run(`${command} ${file} --force`);
    expect(read(file), command).toMatch(content);
  }
});

test('a fight by post: orders, real dice, a standing instruction, a ruling and undo', () => {
  const { json, run, refused, read, write } = commandLine();
  write(
    'a.yaml',
    `ruleset: espacio-salvaje
combatants:
  - { name: Iria, team: a, actions: 3, vac: 6, vdc: 5, hp: 12, weapons: [{ damage: 2d6 }] }
  - { name: Pirata, team: b, actions: 2, vac: 4, vdc: 4, hp: 20, tactic: aggressive, script: { rolls: { defense: [10], attack: [12] } } }`,
  );
  const first = json('post start a.yaml s.json --people a --dice real --seed 1').decision;
  expect(first).toMatchObject({ kind: 'order', by: 'iria', second: 4 });
  const saved = read('s.json');
  expect(refused('post answer s.json attack iria')).toContain('its own target');
  expect(refused('post start a.yaml s.json')).toContain('exists already');
  expect(read('s.json')).toBe(saved);

  run('post standing s.json iria nunca');
  expect(json(`post answer s.json atacar Pirata --decision ${first.id}`).decision).toMatchObject({
    kind: 'roll',
    purpose: 'attack',
  });
  expect(refused(`post answer s.json 15 --decision ${first.id}`)).toContain('no longer awaited');
  expect(refused('post answer s.json 19')).toContain('from 3 to 18');
  // (15 + 6) − (10 + 4)
  expect(json('post answer s.json 15').events).toContainEqual(
    expect.objectContaining({ type: 'attack', margin: 7 }),
  );
  expect(json('post answer s.json 9').combatants[1].hp).toBe(11);
  // (12 + 4) − (3 + 5) hits, and nobody is asked about a parry.
  expect(json('post answer s.json 3').decision).toMatchObject({ kind: 'order', second: 8 });

  expect(json('post rule s.json damage pirata 11')).toMatchObject({
    result: 'won',
    winner: 'a',
    decision: null,
  });
  expect(json('post undo s.json').combatants[1].hp).toBe(11);
  expect(json('post redo s.json').result).toBe('won');
});

test('each version of the log goes on from its own last post', () => {
  const { run } = commandLine();
  run('post start ambush s.json --seed 3');
  expect(run('log s.json --players --new')).toContain('initiative');
  run('post rule s.json damage knight 9');
  expect(run('log s.json --party knight --peek')).toContain('takes 6 damage');
  const second = run('log s.json --players --new');
  expect(second).toContain('takes 6 damage');
  expect(second).not.toContain('initiative');
  expect(run('log s.json --master --new')).toContain('initiative');
});

test('a backup restores into another folder, once, beside what is there', () => {
  const { json, run, refused, read, write } = commandLine();
  run('post start joust s.json --seed 1');
  const fill = (data, name) => {
    const encounters = [{ ruleset: '12plus', name, combatants: [{ from: 'orc', team: 'a' }] }];
    const fights = data === 'one' ? [JSON.parse(read('s.json'))] : [];
    write('first.json', JSON.stringify({ asaltoBackup: 1, encounters, library: [], fights }));
    run(`restore first.json --data ${data}`);
  };
  fill('one', 'First');
  fill('two', 'Second');
  expect(json('backup b.zip --data one')).toMatchObject({ fights: 1, encounters: 1 });
  expect(json('restore b.zip --data two')).toMatchObject({ fights: 1, encounters: 1, skipped: 0 });
  expect(json('restore b.zip --data two')).toMatchObject({ fights: 0, encounters: 0, skipped: 2 });
  expect(json('backup c.zip --data two')).toMatchObject({ fights: 1, encounters: 2 });
  write('cut.zip', read('b.zip').slice(0, 200));
  expect(refused('restore cut.zip --data two')).toMatch(/cut.zip.*cut short/s);
  expect(refused('run b.zip')).toContain('This is a backup');
  expect(refused('backup d.zip --data nowhere')).toContain('no Asalto data');
});

test('a backup and a restore count their campaigns', () => {
  const { run, write } = commandLine();
  write('a.json', readFileSync('fixtures/format-2/backup.json'));
  expect(run('restore a.json --data one')).toContain('Added: 1 campaign and 1 fight.');
  expect(run('backup b.zip --data one --lang es')).toContain('b.zip: 1 campaña y 1 combate.');
});
