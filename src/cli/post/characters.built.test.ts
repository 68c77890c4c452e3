import { expect, test } from 'vitest';
import { commandLine } from '../../testing/command-line.js';

const ENCOUNTER = `ruleset: 12plus
combatants:
  - { id: ana, team: a, from: guard, control: person, wounds: 20, skills: { Climb: 5 }, abilities: [{ name: Potion, heals: 2d6 }] }
  - { id: orc, team: b, from: guard, tactic: passive }`;

test('the odds of an ability with no target are for its user', () => {
  const { write, json } = commandLine();
  write('a.yaml', ENCOUNTER);
  expect(json('odds a.yaml --by ana --ability Potion')).toMatchObject({
    target: 'ana',
    healing: expect.closeTo(7),
  });
});

test('a check that has been asked for shows until it is rolled', () => {
  const { write, run } = commandLine();
  write('a.yaml', ENCOUNTER);
  run('post start a.yaml a.json');
  run('post rule a.json ask-check ana Climb difficulty=12');
  expect(run('post show a.json')).toContain('ana has yet to roll: Climb, difficulty 12');
  const rolled = run('post rule a.json answer-check ana total=7');
  expect(rolled).toContain('gets 12. Success.');
  expect(rolled).not.toContain('has yet to roll');
});
