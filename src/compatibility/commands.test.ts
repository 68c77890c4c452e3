/** Every command and flag, as the first release's docs gave them. */
import { expect, it } from 'vitest';
import { commandLine } from '../testing/command-line.js';
import { released } from '../testing/released.js';
import { sheetXml, workbook } from '../testing/workbook.js';

const [TEXT, NUMBER, LIST] = [String, Number, Array].map((type) => expect.any(type));

/** The command line, in a folder with the release's own examples. */
function withExamples() {
  const asalto = commandLine();
  for (const name of ['duel', 'joust', 'boarding'])
    asalto.write(`${name}.yaml`, released(1).text(`encounters/${name}.yaml`));
  return asalto;
}

it('run, odds, check, examples and catalogue', () => {
  const { run, json, refused, write } = withExamples();
  expect(run('--version')).toMatch(/^\d+\.\d+\.\d+/);
  expect(json('run duel --seed 5 --rounds 1')).toMatchObject({
    seed: 5,
    rounds: 1,
    ruleset: 'espacio-salvaje',
    events: LIST,
  });
  expect(run('run joust.yaml --seed 1 --lang es')).toContain('Asalto 1');
  expect(
    json('odds joust.yaml --by blue --target red --do gallop-attack --weapon sword --aim mount'),
  ).toMatchObject({
    hit: NUMBER,
    meanDamage: NUMBER,
    meanDamageOnHit: NUMBER,
    fell: NUMBER,
    exact: expect.anything(),
  });
  write(
    'bows.yaml',
    'ruleset: 12plus\ncombatants: [{ id: a, team: a, from: archer }, { id: b, team: b, from: orc }]',
  );
  expect(json('odds bows.yaml --by a --target b --weapon bow --distance 30').hit).toBeGreaterThan(0);
  write('mine.yaml', run('examples ambush'));
  expect(json('check mine.yaml').ok).toBe(true);
  write('bad.yaml', 'ruleset: chess');
  expect(refused('check bad.yaml')).toMatch(/^bad\.yaml:1:\d+: ruleset: /m);
  expect(JSON.stringify(json('examples'))).toContain('lost-colony');
  expect(JSON.stringify(json('catalogue'))).toContain('griffin-rider');
});

it('simulate, sweep, balance and advise', () => {
  const { run, json, read, write } = withExamples();
  const few = '--fights 10 --seed 1 --workers 1';
  expect(json(`simulate joust.yaml ${few}`)).toMatchObject({
    fights: 10,
    seed: 1,
    teams: [{ team: 'Azules', chance: NUMBER }, {}],
  });
  for (const file of ['second.json', 'hp.csv']) write(file, 'to be replaced');
  run('simulate joust.yaml --seed 1 --replay 2 --save second.json --force');
  expect(json('advise second.json --fights 2 --seed 1 --workers 1').options[0]).toMatchObject({
    order: { do: TEXT },
    chance: NUMBER,
  });
  const vary = `joust.yaml --vary red.hp --values 10..20:5 --team Rojos ${few}`;
  expect(json(`sweep ${vary} --csv hp.csv --force`).points.map(({ value }) => value)).toEqual([10, 15, 20]);
  expect(read('hp.csv').trim().split('\n')).toHaveLength(1 + 3 * 2);
  expect(json(`balance ${vary} --chance 50 --tolerance 50 --csv hp.csv --force`)).toMatchObject({
    team: 'Rojos',
    chance: 0.5,
    tolerance: 0.5,
    value: NUMBER,
  });
});

it('post and log', () => {
  const { run, json, refused, read, write } = withExamples();
  write(
    'airlock.yaml',
    `ruleset: espacio-salvaje
combatants:
  - { name: Iria, from: corsair, team: Crew }
  - { name: Pirate, from: raider, team: Pirates, tactic: aggressive, hp: 200, parries: never }`,
  );
  write('fight.json', 'to be replaced');
  const { decision, options } = json(
    'post start airlock.yaml fight.json --people Crew --dice real --seed 4 --force',
  );
  expect([decision.by, options]).toEqual(['iria', LIST]);
  const attack = 'post answer fight.json attack pirate weapon=boarding-sabre --decision';
  refused(`${attack} ${decision.id + 1}`);
  const roll = json(`${attack} ${decision.id}`).decision;
  expect(roll.kind).toBe('roll');
  expect(json(`post answer fight.json ${roll.max}`).events).toContainEqual(
    expect.objectContaining({ type: 'attack', hit: true }),
  );
  run('post standing fight.json iria always');
  const pirateAfter = (words) => json(`post ${words}`).combatants[1].hp;
  const left = pirateAfter('answer fight.json auto');
  expect(pirateAfter('rule fight.json damage iria,pirate 2 ignoreProtection=true')).toBe(left - 2);
  expect(pirateAfter('undo fight.json')).toBe(left);
  expect(pirateAfter('redo fight.json')).toBe(left - 2);
  expect(pirateAfter('show fight.json')).toBe(left - 2);

  const news = run('log fight.json --party Crew --peek');
  expect(run('log fight.json --players --new')).toBe(news);
  expect(run('log fight.json --players --new')).not.toBe(news);
  expect(json('log fight.json --round 1 --format bbcode').messages[0]).toContain('[b]');
  run('log duel.yaml --seed 1 --format markdown --out fight.json --force');
  expect(read('fight.json')).toContain('**');
});

it('template, import and export', () => {
  const { run, json, read, write } = withExamples();
  for (const file of ['crew.csv', 'crew.yaml', 'page.html']) write(file, 'to be replaced');
  run('template --ruleset espacio-salvaje --lang es --out crew.csv --force');
  run('import crew.csv --ruleset espacio-salvaje -o crew.yaml --force');
  expect(json('check crew.yaml').ok).toBe(true);
  const sheet = (template) =>
    sheetXml([
      ['Plantilla', 'Nombre'],
      [template, 'Uno'],
    ]);
  write('book.xlsx', workbook({ First: sheet('orc'), Second: sheet('ogre') }));
  expect(json('import book.xlsx --ruleset 12plus --sheet Second --team Horde')).toMatchObject({
    combatants: [{ from: 'ogre', team: 'Horde' }],
  });
  // The words follow the language, and the delimiter the system's region.
  expect(run('export boarding.yaml --lang es')).toMatch(/^\uFEFF.*Nombre,/);
  write('fight.json', released(1).text('saves/12plus-order.save.json'));
  expect(run('export fight.json --format yaml')).toContain('name: El vado');
  run('export fight.json --out page.html --force');
  expect(read('page.html')).toMatch(/^<!doctype html>/i);
});

it('backup and restore', () => {
  const { run, json, write } = commandLine();
  write('backup.json', released(1).text('backup.json'));
  const everything = { fights: 3, encounters: 3, library: 2 };
  expect(json('restore backup.json --data one')).toMatchObject(everything);
  run('backup backup.json --data one --force');
  expect(json('restore backup.json --data two')).toMatchObject(everything);
});

// These two wait for people. The other files here start servers, and cli/play/ works the menus.
it.each([
  'serve joust --port 0 --data data --lan --public-url https://table.example --no-open',
  'play joust --seed 1 --auto Rojos --dice real --save fight.json',
])('%s has its flags', (line) => {
  const [command, ...words] = line.split(' ');
  const help = commandLine().run(`${command} --help`);
  for (const flag of words.filter((word) => word.startsWith('--'))) expect(help).toContain(`${flag} `);
});
