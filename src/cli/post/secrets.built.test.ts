import { expect, test } from 'vitest';
import { commandLine } from '../../testing/command-line.js';

const SCENE = `ruleset: 12plus
combatants:
  - { name: Ana, from: guard, team: town, control: person }
  - { name: Orc, from: orc, team: horde, hp: 7717, tactic: passive }
  - { name: Lurker, from: orc, team: horde, hidden: true, tactic: passive }
`;

test("a log is the players' unless the game master's is asked for", () => {
  const { run, refused, write } = commandLine();
  write('a.yaml', SCENE);
  run('post start a.yaml s.json');
  expect(run('log s.json')).toBe(run('log s.json --players'));
  expect(run('log s.json')).not.toMatch(/Lurker|7,?717/);
  expect(run('log s.json --master')).toMatch(/7,?717.*Lurker/s);
  for (const flag of ['--players', '--party town'])
    expect(refused(`log s.json --master ${flag}`)).toContain('--master');
});

test('a fight by post draws a seed that players can neither guess nor read', () => {
  const { run, json, write } = commandLine();
  write('a.yaml', SCENE);
  const seeds = ['s', 't'].map((name) => json(`post start a.yaml ${name}.json`).seed);
  // Of 2⁴⁸ seeds, two are both under a thousand million once in 10¹¹ tries.
  expect(Math.max(...seeds)).toBeGreaterThan(1e9);
  expect(run('log s.json').replaceAll(',', '')).not.toContain(String(seeds[0]));
});
