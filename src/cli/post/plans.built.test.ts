import { expect, test } from 'vitest';
import { commandLine } from '../../testing/command-line.js';

const SCENE = `ruleset: espacio-salvaje
seed: 1
combatants:
  - { name: Íñigo, team: crew, control: person, actions: 2, vac: 5, vdc: 5, hp: 500, parries: never }
  - { name: Bea, team: crew, control: person, actions: 2, vac: 5, vdc: 5, hp: 500, parries: never }
  - { name: Orco 1, team: orcs, tactic: passive, actions: 1, vac: 5, vdc: 5, hp: 500, parries: never }
`;

test('a round from the chat plays as far as it can, and a bad line changes nothing', () => {
  const { run, json, refused, read, write } = commandLine();
  write('a.yaml', SCENE);
  run('post start a.yaml s.json');
  const before = read('s.json');
  write('round.txt', 'inigo: atacar al orco 1; seguir\r\nBea: atacar orco 2\r\n');
  expect(refused('post plan s.json --from round.txt')).toMatch(/round\.txt:2.*orco 2/);
  expect(read('s.json')).toBe(before);
  const { rounds, decision, plans } = json(
    'post plan s.json inigo: atacar al orco 1; seguir Bea: pass; pass',
  );
  expect([rounds, decision.by, plans.inigo.repeat]).toEqual([2, 'bea', true]);
  run('post rule s.json damage inigo 1');
  run('post answer s.json pass');
  expect(run('post show s.json')).toMatch(/Íñigo's plan: Attack.*Orco 1; keep on\n.*Stopped\. Hurt/);
  expect(run('log s.json')).not.toContain('keep on');
});
