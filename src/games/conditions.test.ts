import { describe, expect, test } from 'vitest';
import { runUnattended } from '../engine/core/run.js';
import { readEncounter } from '../formats/encounters/encounter-file.js';
import { openSave, saveText } from '../formats/saves/save.js';
import { playersVersion } from '../testing/players-version.js';
import { refusalOf, Scene } from '../testing/scene.js';
import { tagsOf } from '../text/combat/tags.js';
import { tellAll } from '../text/narrate.js';
import { rulesetOf } from './index.js';
import { speakerFor } from './texts.js';

/** In either game `ana` acts before `bo`, and a shot from close by hits on a total of 12. */
const GAMES = {
  'espacio-salvaje': {
    ana: { actions: 2, vac: 7, vdc: 5, hp: 20 },
    bo: { actions: 1, vac: 0, vdc: 5, hp: 20, armor: { protection: 3 } },
  },
  '12plus': {
    ana: { reflexes: 2, constitution: 5, power: 9, hp: 20, script: { rolls: { initiative: [12] } } },
    bo: {
      reflexes: 1,
      constitution: 5,
      power: 5,
      hp: 20,
      protection: 3,
      script: { rolls: { initiative: [1] } },
    },
  },
};

const POISON = { id: 'poisoned', name: 'Envenenado', damage: 2, rounds: 3 };
const SHOT = { do: 'attack', target: 'bo' };
const dart = (more = {}) => ({
  weapons: [{ id: 'dart', damage: '1d6', range: 30, inflicts: 'poisoned', ...more }],
});
const on = (target, more) => ({ do: 'condition', targets: [target].flat(), name: 'Mal', ...more });
const story = ({ state, events }, language = 'en') =>
  tellAll(speakerFor(language, state), events).map(({ text }) => text);
const ticks = (scene) => scene.all('damage').filter(({ cause }) => cause === 'condition');

const fileOf = (ruleset, ana = {}, bo = {}, more = {}) => ({
  ruleset,
  catalogue: { conditions: [POISON] },
  combatants: [
    { id: 'ana', team: 'crew', control: 'person', dice: 'real', ...GAMES[ruleset].ana, ...ana },
    { id: 'bo', team: 'foes', tactic: 'passive', ...GAMES[ruleset].bo, ...bo },
    ...(more.combatants ?? []),
  ],
  objectives: more.objectives,
  houseRules: more.houseRules,
});

/** Everyone passes until that round begins, or the fight ends. */
function passTo(scene, round) {
  while (scene.fight.decision && scene.fight.state.round < round) scene.play('pass');
  return scene;
}

function shoot(scene, damage, order = SHOT) {
  while (scene.awaited !== 'ana order') scene.play('pass');
  scene.play(order);
  while (scene.awaited.endsWith('order')) scene.play('pass');
  return scene.play(12, damage);
}

describe.each(Object.keys(GAMES))('in %s', (ruleset) => {
  const fight = (...parts) => new Scene(fileOf(ruleset, ...parts));
  const unattended = (...parts) =>
    runUnattended(rulesetOf(ruleset), readEncounter(fileOf(ruleset, ...parts)).encounter, 1);

  test('A4: three rounds act three times, through protection, and then lapse', () => {
    const scene = passTo(fight().rule(on('bo', { name: 'envenenado' })), 6);
    expect(ticks(scene).map(({ round, left }) => [round, left])).toEqual([
      [1, 18],
      [2, 16],
      [3, 14],
    ]);
    expect(scene.last('condition-ended').round).toBe(3);
    expect(story(scene.fight)).toContain('bo takes 2 damage from "Envenenado": 18 HP left.');
  });

  test('A4: the app rolls even for one with real dice, and undo and a save give the same', () => {
    const scene = passTo(fight().rule(on('ana', { damage: '1d4' })), 2);
    const { hp } = scene.who('ana');
    expect(hp).toBe(20 - ticks(scene)[0].roll.total);
    scene.fight.undo();
    expect(scene.who('ana').hp).toBe(20);
    expect(passTo(scene, 2).who('ana').hp).toBe(hp);
    expect(openSave(saveText(scene.fight)).state).toEqual(JSON.parse(JSON.stringify(scene.fight.state)));
  });

  test('A4: a corrected tick is the only thing that changes', () => {
    const scene = passTo(fight().rule(on('bo', { damage: '1d4' })), 3);
    const [first, second] = ticks(scene).map(({ amount }) => amount);
    const total = (first % 4) + 1;
    scene.fight.correct(scene.fight.rolls().find(({ purpose }) => purpose === 'condition').id, total);
    expect(scene.who('bo').hp).toBe(20 - total - second);
  });

  test('A4: healing stops at the maximum, and does nothing to one who is out', () => {
    const fallen = { id: 'cy', team: 'foes', ...GAMES[ruleset].bo, script: undefined, wounds: 20 };
    const scene = fight({ wounds: 5 }, {}, { combatants: [fallen] }).rule(on(['ana', 'cy'], { heals: 3 }));
    passTo(scene, 4);
    expect(scene.each('healed', 'amount')).toEqual([3, 2, 0]);
    expect(scene.who('cy')).toMatchObject({ hp: 0, out: 'felled' });
    expect(story(scene.fight, 'es')).toContain('ana recupera 3 PV por «Mal».');
  });

  test('A4: it decides the fight in that round, and a heal reopens it with no second tick', () => {
    const scene = passTo(fight().rule(on('bo', { damage: 20 })), 2);
    expect(scene.fight.state).toMatchObject({ round: 1, outcome: { winner: 'crew' } });
    scene.rule({ do: 'heal', targets: ['bo'], amount: 5 });
    expect(scene.fight.state).toMatchObject({ round: 2, outcome: null });
    expect(scene.who('bo').hp).toBe(5);
  });

  test('A4: the last two falling at one round’s end draw', () => {
    const scene = passTo(fight().rule(on(['ana', 'bo'], { damage: 20 })), 2);
    expect(scene.fight.state).toMatchObject({ round: 1, outcome: { result: 'draw' } });
  });

  test('A4: whoever falls as the last round ends has not survived it', () => {
    const scene = fight({}, {}, { objectives: [{ team: 'crew', survive: 1 }] });
    expect(passTo(scene.rule(on('ana', { damage: 20 })), 2).fight.state.outcome.winner).toBe('foes');
  });

  test('A4: it acts before the round limit does', () => {
    const ana = { ...dart({ damage: 4, inflicts: { name: 'Cicuta', damage: 30 } }), tactic: 'aggressive' };
    const script = { rolls: { ...GAMES[ruleset].ana.script?.rolls, attack: [12] } };
    const report = unattended({ ...ana, script }, {}, { houseRules: { maxRounds: 1 } });
    expect(report).toMatchObject({ winner: 'crew', rounds: 1 });
  });

  test('A4: the helpless are asked nothing until it lapses', () => {
    const scene = fight().rule(on('bo', { helpless: true, rounds: 2 }));
    expect(passTo(scene, 3).asked).not.toContain('bo order');
    expect(passTo(scene, 4).asked).toContain('bo order');
  });

  test('A4: helpless until its own turn, it has that turn', () => {
    const scene = passTo(fight().rule(on('bo', { helpless: true, untilTurnOf: 'bo' })), 2);
    expect(scene.asked).toContain('bo order');
  });

  test.each([{}, { damage: 1, heals: 1 }])('A4: with everyone helpless for good (%j), play stops', (more) => {
    const scene = fight().rule(on(['ana', 'bo'], { helpless: true, ...more }));
    expect(scene.fight.state.outcome.result).toBe('undecided');
    expect(scene.rule({ do: 'end-condition', target: 'ana', name: 'mal' }).awaited).toBe('ana order');
  });

  test('A5: it takes 1 damage past protection, and the poisoner is credited', () => {
    const scene = shoot(fight(dart()), 3);
    expect(scene.all('condition-set')).toEqual([]);
    passTo(shoot(passTo(scene, 2), 4), 3);
    expect(ticks(scene)).toMatchObject([{ by: 'ana', round: 2, left: 20 - 1 - 2 }]);
    expect(tagsOf(speakerFor('es', scene.fight.state), scene.who('bo'))).toContain(
      'Envenenado (2 de daño por asalto, quedan 2 asaltos)',
    );
  });

  test('A5: the same again starts afresh, and does not add up', () => {
    const scene = shoot(passTo(shoot(fight(dart()), 4), 2), 4);
    expect(ticks(passTo(scene, 7)).map(({ round }) => round)).toEqual([1, 2, 3, 4]);
  });

  test('A5: a blast inflicts on each whom it hurts', () => {
    const bare = {
      id: 'cy',
      team: 'foes',
      ...GAMES[ruleset].bo,
      script: undefined,
      armor: undefined,
      protection: undefined,
    };
    const scene = shoot(fight(dart({ blast: 3 }), {}, { combatants: [bare] }), 2, { ...SHOT, also: ['cy'] });
    expect(scene.each('condition-set', 'target')).toEqual(['cy']);
  });

  test('an unknown condition is refused, and ours go by either language', () => {
    expect(refusalOf(() => fight(dart({ inflicts: 'poisonned' })))).toBe('unknown-item');
    const scene = shoot(fight(dart({ inflicts: 'veneno de vibora' })), 4);
    expect(story(scene.fight)).toContain('bo: Viper venom (1d4 damage a round, until the end of round 3).');
    scene.rule(
      { do: 'end-condition', target: 'bo', name: 'Veneno de víbora' },
      on('ana', { name: 'Deep stupor' }),
    );
    expect(scene.fight.state.conditions).toMatchObject([
      { target: 'ana', name: 'deep-stupor', helpless: true },
    ]);
  });

  test('players know the numbers of their own condition, and not who set it', () => {
    const scene = fight({}, { ...dart({ damage: 4 }), dice: 'real' });
    while (scene.awaited !== 'bo order') scene.play('pass');
    scene.play({ do: 'attack', target: 'ana' });
    while (scene.awaited.endsWith('order')) scene.play('pass');
    scene.play(ruleset === '12plus' ? 12 : 18).rule(on('bo', { damage: '1d4+7' }));
    const { state, events } = playersVersion(passTo(scene, 3).fight, ['crew']);
    const told = events.filter(({ type, condition }) => condition || type === 'condition-set');
    expect(told.filter(({ by }) => by)).toEqual([]);
    expect(told.find(({ condition }) => condition === 'Envenenado')).toMatchObject({
      roll: { dice: '2' },
      left: 14,
    });
    expect(state.conditions[0]).toMatchObject({ target: 'ana', damage: '2' });
    expect(JSON.stringify([state, events])).not.toContain('1d4+7');
  });
});

describe('in Espacio Salvaje', () => {
  const fight = (...parts) => new Scene(fileOf('espacio-salvaje', ...parts));

  test('A4: the helpless cannot parry, and lose an action already declared', () => {
    const sleep = { id: 'club', damage: 4, inflicts: { name: 'Sueño', helpless: true } };
    const scene = fight(
      { actions: 12, weapons: [sleep] },
      { dice: 'real', parries: 'ask' },
      { houseRules: { declaration: 'round' } },
    );
    while (scene.awaited.endsWith('order'))
      scene.play(scene.awaited === 'bo order' ? { do: 'attack', target: 'ana' } : SHOT);
    expect(scene.play(18, 3).awaited).toBe('bo parry');
    expect(scene.play('no-parry', 18, 3).awaited).toBe('ana rolls attack 3d6');
    for (let hit = 0; hit < 10; hit++) scene.play(18, 3);
    expect(scene.each('attack', 'by')).not.toContain('bo');
    expect(scene.each('action-taken', 'by')).toEqual(['bo']);
  });

  test('E11: stun is Voluntad + Resistencia unless it is given, and formulas may name Voluntad', () => {
    const sheet = (ana, houseRules) => fight(ana, { stun: 1 }, { houseRules }).who('ana').sheet;
    expect(sheet({ voluntad: 12, endurance: 9 }).stun).toBe(21);
    expect(sheet({ will: 12, endurance: 9, stun: 5 }).stun).toBe(5);
    expect(sheet({ will: 12 }).stun).toBeUndefined();
    expect(sheet({ will: 12, endurance: 9 }, { formulas: { stun: 'voluntad*2' } }).stun).toBe(24);
  });
});

describe('in 12Plus', () => {
  const fight = (...parts) => new Scene(fileOf('12plus', ...parts));

  test('A5: a mount takes no condition, and its own attack can inflict one', () => {
    expect(
      shoot(fight(dart(), { mount: 'horse' }), 6, { ...SHOT, aim: 'mount' }).all('condition-set'),
    ).toEqual([]);
    const mount = { groundSpeed: 9, attack: { damage: '1d6', inflicts: 'poisoned' } };
    const scene = shoot(fight({ mount }), 6, { do: 'mount-attack', target: 'bo' });
    expect(scene.each('condition-set', 'target')).toEqual(['bo']);
  });

  test('A4: it hurts a pilot, not the aircraft', () => {
    const scene = passTo(fight({}, { aircraft: 'biplane' }).rule(on('bo', { damage: 4 })), 2);
    expect(scene.who('bo')).toMatchObject({ hp: 16, aircraftHp: 30 });
  });

  test.each([{ damage: 20 }, { helpless: true }])('A4: a rider with %j lets its victim go', (effect) => {
    const friend = { id: 'cy', team: 'crew', ...GAMES['12plus'].bo, script: { rolls: { initiative: [2] } } };
    const scene = fight({ mount: 'griffin', altitude: 1 }, {}, { combatants: [friend] });
    scene.play({ do: 'mount-grab', target: 'bo' }, 12);
    expect(scene.who('bo').status.heldBy).toBe('ana');
    passTo(scene.rule(on('ana', effect)), 2);
    expect(scene.who('bo').status.heldBy).toBeNull();
    expect(scene.who('ana').status.mounted).toBe(true);
  });

  test('A4: a gallop is lost with the turn', () => {
    const scene = fight({ mount: 'horse' })
      .play('gallop')
      .rule(on('ana', { helpless: true, rounds: 2 }));
    expect(passTo(scene, 3).who('ana').status).toMatchObject({ windup: null, gallop: null, mounted: true });
    expect(scene.last('windup-lost').reason.code).toBe('helpless');
  });
});
