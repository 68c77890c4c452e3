import { describe, expect, test } from 'vitest';
import { openSave, saveText } from '../../formats/saves/save.js';
import { speakerFor } from '../../games/texts.js';
import { tried } from '../../schema/problem.js';
import { plusFile, salvajeFile } from '../../testing/casts.js';
import { playersVersion } from '../../testing/players-version.js';
import { refusalOf, Scene } from '../../testing/scene.js';
import { tell } from '../../text/narrate.js';
import { Fight } from '../history/fight.js';

const CLIMBER = { dice: 'app', skills: { Trepar: 5, Percepción: -1 } };
const salvaje = (a = {}) =>
  new Scene(salvajeFile({ a: { ...CLIMBER, strength: 13, ...a }, b: { dice: 'app' } }));
const plus = (a = {}) => new Scene(plusFile({ a: { ...CLIMBER, ...a }, b: { dice: 'app' } }));
const check = (skill, more = {}) => ({ do: 'check', targets: ['a'], skill, ...more });
const ask = (more = {}) => ({
  do: 'ask-check',
  targets: ['a', 'b'],
  skill: 'trepar',
  difficulty: 12,
  ...more,
});
const told = (scene, language) => tell(speakerFor(language, scene.fight.state), scene.fight.events.at(-1));

describe('a check', () => {
  test('is 3d6 or 1d12 plus the skill, and succeeds on equalling the difficulty', () => {
    for (const [scene, dice] of [
      [salvaje(), '3d6'],
      [plus(), '1d12'],
    ]) {
      scene.rule(
        check('Trepar', { difficulty: 12, total: 7 }),
        check('Trepar', { difficulty: 12, total: 6 }),
      );
      expect(scene.all('checked')).toMatchObject([
        { roll: { dice }, total: 12, success: true },
        { total: 11, success: false },
      ]);
    }
  });

  test.each([
    ['PERCEPCION', { skill: 'Percepción', bonus: -1 }],
    ['fuerza', { statistic: 'strength', bonus: 13 }],
    ['Strength', { statistic: 'strength', bonus: 13 }],
    ['Agilidad', { statistic: 'agility', bonus: 0 }],
    ['Nadar', { skill: 'Nadar', bonus: 0 }],
  ])('finds %s on the sheet, or counts 0', (name, found) => {
    expect(salvaje().rule(check(name)).last('checked')).toMatchObject(found);
  });

  test("a skill goes before a statistic of its name, and Saltar is the sheet's jump", () => {
    const bonus = (scene, name) => scene.rule(check(name)).last('checked').bonus;
    expect(bonus(salvaje({ skills: { Fuerza: 2 } }), 'fuerza')).toBe(2);
    expect(bonus(plus({ jump: 6 }), 'saltar')).toBe(6);
    const jumper = plus({ jump: 6, skills: { saltar: 8 } });
    expect([bonus(jumper, 'Jump'), jumper.who('a').sheet.jump]).toEqual([8, 8]);
  });

  test('is told with its arithmetic and its exact chance', () => {
    // 7 to 12 on a d12.
    const scene = plus({ name: 'Ana' }).rule(check('trepar', { difficulty: 12, total: 9 }));
    expect(told(scene, 'en')).toMatchObject({
      text: 'Ana rolls Trepar, difficulty 12: gets 14. Success.',
      math: '1d12 [9] + 5 = 14; the chance was 50%',
    });
  });

  test('refuses a total that the dice cannot show, or one for several', () => {
    expect(refusalOf(() => plus().rule(check('Trepar', { total: 13 })))).toBe('impossible-total');
    expect(refusalOf(() => plus().rule(check('Trepar', { targets: ['a', 'b'], total: 3 })))).toBe(
      'one-total-each',
    );
  });

  test("leaves the awaited decision and the fight's dice as they were", () => {
    const [plain, checked] = [plus(), plus()];
    checked.rule(check('Trepar'), ask(), { do: 'roll', dice: '9d6' });
    expect(checked.fight.decision).toEqual(plain.fight.decision);
    for (const { fight } of [plain, checked]) fight.advance(3);
    expect(plain.all('attack').length).toBeGreaterThan(0);
    expect(checked.all('attack')).toEqual(plain.all('attack'));
  });

  test('is undone by itself, and comes out the same when rolled again', () => {
    const scene = salvaje().play('pass');
    const before = [...scene.fight.events];
    const first = scene.rule(check('Trepar')).last('checked');
    scene.fight.undo();
    expect(scene.fight.events).toEqual(before);
    expect(scene.rule(check('Trepar')).last('checked')).toEqual(first);
  });

  test('shows every face of its die about as often', () => {
    const scene = plus().rule(...Array.from({ length: 600 }, () => check('Nadar')));
    const totals = scene.each('checked', 'total');
    const counts = [...new Set(totals)].map((face) => totals.filter((total) => total === face).length);
    // 50 each, give or take four standard deviations.
    expect(counts.filter((count) => Math.abs(count - 50) < 27)).toHaveLength(12);
  });

  test('can be corrected, and the others keep their dice', () => {
    const scene = plus().rule(
      check('Trepar', { difficulty: 12, total: 2 }),
      check('Nadar', { targets: ['a', 'b'] }),
    );
    const [, ...others] = scene.each('checked', 'total');
    scene.fight.correct(scene.fight.rolls().find(({ purpose }) => purpose === 'check').id, 7);
    expect(scene.each('checked', 'total')).toEqual([12, ...others]);
    expect(scene.all('checked')[0].success).toBe(true);
  });
});

describe('a request', () => {
  test('is answered by rolling its skill, once, and keeps the results through a save', () => {
    const scene = plus().rule(ask(), check('TREPAR', { total: 7 }), check('Trepar', { total: 1 }));
    expect(scene.each('checked', 'success')).toEqual([true, undefined]);
    scene.rule({ do: 'answer-check', targets: ['a', 'b'] });
    expect(scene.each('checked', 'by')).toEqual(['a', 'a', 'b']);
    expect(openSave(saveText(scene.fight)).state.checks).toMatchObject([
      { target: 'a', result: { total: 12, success: true } },
      { target: 'b', result: { total: scene.last('checked').roll.total } },
    ]);
    expect(refusalOf(() => scene.rule({ do: 'answer-check', targets: ['b'] }))).toBe('no-check-asked');
  });

  test('is not answered by a secret roll, and can be dropped', () => {
    const scene = plus().rule(ask(), check('Trepar', { secret: true }));
    expect(scene.fight.state.checks.map(({ result }) => result)).toEqual([undefined, undefined]);
    expect(scene.rule({ do: 'close-checks' }).fight.state.checks).toBeUndefined();
  });
});

describe('free dice', () => {
  const roll = (more) => ({ do: 'roll', dice: '2d6+fuerza/2', target: 'a', ...more });

  test("add the roller's statistics", () => {
    expect(told(salvaje({ name: 'Ana' }).rule(roll({ total: 5 })), 'es')).toMatchObject({
      text: 'Ana · Tirada: 11.',
      math: '2d6+fuerza/2 = 2d6 [5] + 6 = 11',
    });
  });

  test('say which statistic, or whose, is missing', () => {
    expect(refusalOf(() => salvaje().rule(roll({ target: undefined })))).toBe('whose-statistics');
    const { problems } = tried(() => salvaje().rule(roll({ target: 'b' })));
    expect(speakerFor('es').problem(problems[0])).toMatch(/^La fórmula 2d6\+fuerza.* necesita «fuerza»/);
  });

  test('that an older save holds stay secret, through a correction too', () => {
    const { fight } = salvaje({ control: 'person' }).rule({ do: 'roll', dice: '1d6', total: 2 });
    const seen = (some) => playersVersion(some).events.filter(({ type }) => type === 'rolled');
    expect(seen(fight)).toHaveLength(1);
    const older = JSON.stringify(fight.journal, (key, value) => (key === 'secret' ? undefined : value));
    const opened = new Fight(fight.ruleset, JSON.parse(older));
    opened.correct(opened.rolls().at(-1).id, 5);
    expect(seen(opened)).toEqual([]);
  });
});
