import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { commandLine } from '../../testing/command-line.js';

/** The orc has 12 hit points, and has taken 1 (roll 4, once a 4) and 3. The players were last sent the 4. */
function ford() {
  const cli = commandLine();
  cli.write('ford.json', readFileSync('fixtures/format-2/12plus.save.json'));
  return cli;
}
const orcIn = ({ combatants }) => combatants.find(({ id }) => id === 'orco').hp;

test('a roll is found, previewed and corrected, but not from an old listing', () => {
  const { run, json, refused, read } = ford();
  const { revision, lines } = json('post past ford.json --round 1');
  const [{ id }] = lines.find(({ text }) => text.startsWith('Orco takes')).rolls;
  const before = read('ford.json');
  expect(run(`post correct ford.json ${id} 12 --preview`)).toMatch(/Orco: 8 → 0 HP.*No longer applies/s);
  expect(read('ford.json')).toBe(before);
  expect(orcIn(json(`post correct ford.json ${id} 5 --revision ${revision}`))).toBe(12 - 5 - 3);
  expect(refused(`post correct ford.json ${id} 6 --revision ${revision}`)).toContain('has changed');
});

test('a post says once what it retells, and has declarations only if asked', () => {
  const { run } = ford();
  expect(run('log ford.json --players --peek --declarations')).toContain('Orco declares');
  const post = run('log ford.json --players --new');
  expect(post).toMatch(/retold from round 1.*Orco takes 1 damage/s);
  expect(post).not.toContain('declares');
  expect(run('log ford.json --players --new')).not.toMatch(/retold|takes/);
});

test('going back keeps what came after beside the save', () => {
  const { json } = ford();
  const { line } = json('post past ford.json').lines.find(({ text }) => text.startsWith('Orco takes'));
  expect(orcIn(json(`post back ford.json ${line}`))).toBe(12 - 1);
  expect(orcIn(json('post show ford.to-round-2.json'))).toBe(12 - 1 - 3);
});
