import { describe, expect, test } from 'vitest';
import { readEncounter } from '../../formats/encounters/encounter-file.js';
import { openSave, saveText } from '../../formats/saves/save.js';
import { rulesetOf } from '../../games/index.js';
import { playBatch } from '../../lab/trials/playout.js';
import { playersVersion } from '../../testing/players-version.js';
import { refusalOf, Scene } from '../../testing/scene.js';
import { runUnattended } from '../core/run.js';

const SHEETS = {
  'espacio-salvaje': { actions: 1, vac: 5, vdc: 5, hp: 20, weapons: ['sword'] },
  '12plus': { reflexes: 6, constitution: 6, power: 6, hp: 20, weapons: ['sword'] },
};

describe.each(Object.keys(SHEETS))('%s', (ruleset) => {
  const one = (id, team, more = {}) => ({ id, team, ...SHEETS[ruleset], ...more });
  const file = (combatants, more = {}) => ({ ruleset, combatants, ...more });
  const person = { control: 'person' };
  const passive = { tactic: 'passive' };
  const run = (data, rounds?) => runUnattended(rulesetOf(ruleset), readEncounter(data).encounter, 1, rounds);
  const roundsOf = ({ events }, id) =>
    events.filter(({ type, by }) => type === 'declared' && by === id).map(({ round }) => round);
  const fell = (...targets) => ({ do: 'damage', targets, amount: 99 });

  test('G10: surprise takes the first round, whenever that is', () => {
    const report = run(
      file([
        one('a', 'x', passive),
        one('b', 'y', { ...passive, surprised: true }),
        one('c', 'y', { ...passive, surprised: true, arrives: 2 }),
      ]),
      3,
    );
    expect(['a', 'b', 'c'].map((id) => roundsOf(report, id))).toEqual([[1, 2, 3], [2, 3], [3]]);
  });

  test('G10: a team is not beaten while it is still to come, and nobody can touch it', () => {
    const report = run(file([one('a', 'x'), one('b', 'y', { arrives: 3 })]), 3);
    expect(report.result).toBe('in-progress');
    expect(roundsOf(report, 'b')).toEqual([3]);
    expect(report.events.filter(({ target, round }) => target === 'b' && round < 3)).toEqual([]);
  });

  test('G10: players learn of a reinforcement when it arrives, and never if it is removed', () => {
    const scene = new Scene(
      file([
        one('a', 'x', person),
        one('b', 'y', person),
        one('late', 'y', { arrives: 2 }),
        one('never', 'z', { arrives: 2 }),
      ]),
    );
    const seen = () => JSON.stringify(playersVersion(scene.fight));
    scene.rule({ do: 'damage', targets: ['late'], amount: 1 }, { do: 'remove', targets: ['never'] });
    expect(seen()).not.toMatch(/"late"|"never"|"z"/);
    scene.passRound();
    expect(seen()).toMatch(/"late"/);
    expect(seen()).not.toMatch(/"never"/);
    expect(openSave(saveText(scene.fight)).state).toEqual(scene.fight.state);
  });

  test('G10: the game master can bring one in early', () => {
    const scene = new Scene(file([one('a', 'x', person), one('b', 'y', { ...person, arrives: 9 })]));
    scene
      .rule({ do: 'arrive', targets: ['b'] })
      .passRound()
      .passRound();
    expect(scene.each('declared', 'by')).toContain('b');
    expect(refusalOf(() => scene.rule({ do: 'arrive', targets: ['b'] }))).toBe('not-expected');
  });

  test.each([
    [9, 'in-progress'],
    [10, 'won'],
  ])('G10: with morale 0.5 and %i of 20 lost, the fight is %s', (wounds, result) => {
    expect(
      run(file([one('a', 'x', passive), one('b', 'y', { ...passive, morale: 0.5, wounds })]), 1).result,
    ).toBe(result);
  });

  test('G11: surviving wins as that round ends, even the last that is allowed', () => {
    const objectives = [
      { team: 'Y', survive: 3 },
      { team: 'x', survive: 3 },
    ];
    const report = run(
      file([one('a', 'x', passive), one('b', 'y', passive)], { objectives, houseRules: { maxRounds: 3 } }),
    );
    expect(report).toMatchObject({ result: 'won', winner: 'y', rounds: 3 });
    expect(roundsOf(report, 'a')).toEqual([1, 2, 3]);
  });

  test('G11: healing the defeated reopens the fight, and resuming drops the objective', () => {
    const scene = new Scene(
      file([one('a', 'x', person), one('boss', 'y', person), one('c', 'y', person)], {
        objectives: [{ team: 'x', defeat: 'boss' }],
      }),
    );
    expect(scene.rule(fell('boss')).fight.state.outcome).toMatchObject({ winner: 'x' });
    expect(scene.rule({ do: 'heal', targets: ['boss'], amount: 1 }).fight.state.outcome).toBeNull();
    expect(scene.rule(fell('boss'), { do: 'resume' }).fight.state).toMatchObject({
      outcome: null,
      objectives: [],
    });
  });

  test('G11: all who stand must be there', () => {
    const roster = [
      one('a', 'x', { ...person, at: [8, 0] }),
      one('b', 'x', { ...person, at: [7.9, 0] }),
      one('c', 'y', { ...person, at: [0, 0] }),
    ];
    const scene = new Scene(file(roster, { objectives: [{ team: 'x', reach: [10, 0] }] }));
    expect(scene.fight.state.outcome).toBeNull();
    expect(scene.rule(fell('b')).fight.state.outcome).toMatchObject({ winner: 'x' });
  });

  test('G11: players see their own objectives, once they can see whom they name', () => {
    const objectives = [
      { team: 'y', survive: 9 },
      { team: 'x', defeat: 'boss' },
      { team: 'x', survive: 7 },
    ];
    const scene = new Scene(
      file([one('a', 'x', person), one('b', 'y', person), one('boss', 'y', { ...person, hidden: true })], {
        objectives,
      }),
    );
    const seen = () => playersVersion(scene.fight).state.objectives;
    expect(seen()).toEqual([objectives[2]]);
    scene.rule({ do: 'reveal', targets: ['boss'] });
    expect(seen()).toEqual(objectives.slice(1));
  });

  test.each([
    [{ team: 'nobody', survive: 1 }, 'unknown-team'],
    [{ team: 'x' }, 'one-goal'],
    [{ team: 'x', survive: 1, defeat: 'b' }, 'one-goal'],
    [{ team: 'x', defeat: 'gone' }, 'unknown-combatant'],
    [{ team: 'x', reach: [1, 1] }, 'reach-needs-map'],
    [{ team: 'x', survive: 1, within: 1 }, 'within-needs-reach'],
  ])('G11: %j is refused', (objective, code) => {
    expect(
      refusalOf(() => readEncounter(file([one('a', 'x'), one('b', 'y')], { objectives: [objective] }))),
    ).toBe(code);
  });

  test.each([
    { team: 'x', survive: 6 },
    { team: 'x', reach: [-30, 0] },
    { team: 'x', defeat: 'boss' },
  ])('G11: for an outmatched side, smart wins by %j more often than aggressive does', (objective) => {
    const guards = one('guard', 'y', { count: 2, hp: 60, at: [3, 0], tactic: 'aggressive' });
    const boss = one('boss', 'y', { hp: 8, at: [4, 1], tactic: 'aggressive' });
    const wins = (tactic) => {
      const { encounter } = readEncounter(
        file([one('a', 'x', { tactic, hp: 25, speed: 8, at: [0, 0] }), guards, boss], {
          objectives: [objective],
        }),
      );
      const tally = playBatch(rulesetOf(ruleset), { scenario: { encounter }, seed: 1, first: 1, count: 100 });
      expect(tally.objectives[0].fights).toBe(tally.teams.get('x').wins.count);
      return tally.objectives[0].fights;
    };
    expect(wins('smart')).toBeGreaterThan(wins('aggressive') + 20);
  });
});

describe('G12', () => {
  const FILE = {
    ruleset: '12plus',
    houseRules: { mountsFightOn: true },
    combatants: [
      { id: 'orc', from: 'orc', team: 'y', control: 'person', reflexes: 99, at: [2, 0] },
      {
        id: 'ana',
        from: 'knight',
        team: 'x',
        control: 'person',
        at: [0, 0],
        mount: { id: 'warhorse', wounds: 4 },
      },
    ],
  };
  const unhorsed = (file = FILE) => new Scene(file).rule({ do: 'damage', targets: ['ana'], amount: 99 });

  test('the mount takes its rider’s turn, with its own attack and nothing else', () => {
    const scene = unhorsed().play('pass');
    expect(scene.awaited).toBe('ana-mount order');
    expect(scene.who('ana-mount')).toMatchObject({ hp: 30 - 4, mode: 'ground-mount', at: [0, 0] });
    expect(scene.refusal({ do: 'attack', target: 'orc' })).toBe('riderless');
    expect(scene.refusal({ do: 'move', mounted: false })).toBe('riderless');
    expect(scene.play({ do: 'mount-attack', target: 'orc' }).last('attack').attack.value).toBe(5);
  });

  test('a rider who is healed gets it back, with its wounds', () => {
    const scene = unhorsed().rule(
      { do: 'damage', targets: ['ana-mount'], amount: 6 },
      { do: 'heal', targets: ['ana'], amount: 5 },
    );
    expect(scene.who('ana-mount').out).toBe('removed');
    expect(scene.who('ana')).toMatchObject({ mode: 'foot', mountHp: 30 - 4 - (6 - 1) });
  });

  test('without the rule, or when its rider rides off, the fight ends', () => {
    expect(unhorsed({ ...FILE, houseRules: {} }).awaited).toBe('over');
    expect(new Scene(FILE).play('pass', 'withdraw').awaited).toBe('over');
  });

  test('a rider who withdraws on foot leaves it fighting', () => {
    const [orc, ana] = FILE.combatants;
    const scene = new Scene({ ...FILE, combatants: [orc, { ...ana, mounted: false }] });
    expect(scene.play('pass', 'withdraw', 'pass').awaited).toBe('ana-mount order');
  });

  test('the lab counts what it does', () => {
    const { encounter } = readEncounter({
      ...FILE,
      combatants: [
        { ...FILE.combatants[0], defense: 5, hp: 9, tactic: 'aggressive' },
        { ...FILE.combatants[1], hp: 1, tactic: 'aggressive' },
      ],
    });
    const tally = playBatch(rulesetOf('12plus'), { scenario: { encounter }, seed: 1, first: 1, count: 50 });
    // An aggressive rider never has its mount attack.
    expect(tally.teams.get('x').uses.get('mount-attack').damage).toBeGreaterThan(0);
  });
});
