import { describe, expect, test } from 'vitest';
import { strokesBetween } from '../engine/battlefield/strokes.js';
import { runUnattended } from '../engine/core/run.js';
import { readEncounter } from '../formats/encounters/encounter-file.js';
import { openSave, saveText } from '../formats/saves/save.js';
import { scaledMap } from '../space/scale.js';
import { HORSE, on, plusFile, salvajeFile } from '../testing/casts.js';
import { refusalOf, Scene } from '../testing/scene.js';
import { describeOrder } from '../text/orders/describe.js';
import { rulesetOf } from './index.js';
import { speakerFor } from './texts.js';

const line = (x, y, toX, toY) => [
  [x, y],
  [toX, toY],
];
const box = (left, bottom, right, top) => [
  ...line(left, bottom, right, bottom),
  ...line(right, top, left, top),
];

/** Two rooms side by side, with a shut door from y = 9 to 11 in the wall between them. */
const ROOMS = {
  walls: [line(10, 0, 10, 9), line(10, 11, 10, 20)],
  doors: [{ id: 'hatch', line: line(10, 9, 10, 11) }],
};
const SEALED = { walls: [line(10, 0, 10, 20)] };
const RIVER = { areas: [{ kind: 'impassable', outline: box(9, -1, 12, 21) }] };
const TOWER = { areas: [{ kind: 'raised', height: 6, outline: box(10, 0, 14, 4) }] };
const GRENADE = { id: 'grenade', damage: '2d6', range: 30, blast: 5 };

const fileOn = (fileOf, map, a, b, houseRules) => ({
  ...fileOf({ a, b }, houseRules),
  map: { size: [40, 20], ...map },
});
const run = (file, seed = 1) => runUnattended(rulesetOf(file.ruleset), readEncounter(file).encounter, seed);

/** `a` acts first; in Espacio Salvaje it has second 4 to itself. */
describe.each([
  ['espacio-salvaje', salvajeFile, { actions: 3 }, 'pistol'],
  ['12plus', plusFile, {}, 'bow'],
])('%s', (_game, fileOf, first, gun) => {
  const file = (map, at, theirs, a = {}, b = {}, rules = {}) =>
    fileOn(fileOf, map, { ...first, at, ...a }, { at: theirs, ...b }, rules);
  const scene = (...given) => new Scene(file(...given));
  const shot = (played) =>
    played.fight.options().find(({ order }) => order.do === 'attack' && order.weapon === gun);
  const doorOf = (played) => played.fight.state.map.doors[0];

  test('B1, B6: nobody walks off the map, into a river or off a tower', () => {
    expect(scene({}, [1, 1], [30, 1]).refusal({ do: 'move', to: [-1, 1] })).toBe('off-the-map');
    expect(scene(RIVER, [8, 5], [30, 1]).refusal({ do: 'move', to: [10, 5] })).toBe('in-impassable');
    expect(scene(RIVER, [8, 5], [30, 1]).refusal({ do: 'move', to: [13, 5] })).toBe('no-way');
    expect(scene(TOWER, [11, 2], [30, 1]).refusal({ do: 'move', to: [9, 2] })).toBe('no-way');
    expect(
      scene(TOWER, [11, 2], [30, 1])
        .play({ do: 'move', to: [13, 2] })
        .who('a').altitude,
    ).toBe(6);
  });

  test('B2: a wall hides a target and a window does not', () => {
    const { refusal, warning } = shot(scene(SEALED, [5, 5], [15, 5]));
    expect((refusal ?? warning).code).toBe('behind-wall');
    const through = shot(scene({ windows: SEALED.walls }, [5, 5], [15, 5]));
    expect(through.refusal ?? through.warning).toBeUndefined();
  });

  test('B2: a wall shields from a blast', () => {
    const played = scene(SEALED, [1, 5], [11, 5], { weapons: [GRENADE], dice: 'app' });
    played.play({ do: 'attack', at: [9, 5] });
    expect(played.last('blast').victims).toEqual([]);
    expect(played.all('attack')).toEqual([]);
  });

  test('B3: the way round is what counts, and the event carries it', () => {
    const map = { walls: [line(10, 0, 10, 5)] };
    // Round the wall's end it is 2 × √(1² + 4²) = 8.2 m, and from a metre below the end 2.8 m.
    expect(scene(map, [9, 1], [30, 1]).refusal({ do: 'move', to: [11, 1] })).toBe('move-too-long');
    const { via, to } = scene(map, [9, 4], [30, 1])
      .play({ do: 'move', to: [11, 4] })
      .last('moved');
    expect(to).toEqual({ x: 11, y: 4, altitude: 0 });
    for (const bend of via) expect(Math.hypot(bend.x - 10, bend.y - 5)).toBeLessThan(0.2);
  });

  test('B4: a door opens for whoever walks through, by an order and by a ruling; all can be undone', () => {
    const walked = scene(ROOMS, [8, 10], [30, 1]).play({ do: 'move', to: [12, 10] });
    expect([doorOf(walked).open, walked.who('a').x]).toEqual([true, 12]);
    expect(openSave(saveText(walked.fight)).state.map).toEqual(walked.fight.state.map);
    walked.fight.undo();
    expect(doorOf(walked).open).toBe(false);

    expect(scene(ROOMS, [5, 10], [30, 1]).refusal({ do: 'door', door: 'hatch' })).toBe('door-out-of-reach');
    expect(doorOf(scene(ROOMS, [8, 10], [30, 1]).play({ do: 'puerta', puerta: 'hatch' })).open).toBe(true);

    const locked = scene(ROOMS, [8, 10], [30, 1]).rule({ do: 'door', door: 'hatch', locked: true });
    expect(locked.refusal({ do: 'door', door: 'hatch' })).toBe('door-locked');
    expect(locked.refusal({ do: 'move', to: [12, 10] })).toBe('no-way');
    locked.fight.undo();
    expect(locked.refusal({ do: 'move', to: [12, 10] })).toBeUndefined();
  });

  test("B4: a door's order says which it does, and does no other", () => {
    const played = scene({ ...ROOMS, doors: [{ line: line(10, 9, 10, 11) }] }, [9, 10], [30, 1]);
    const said = (language) => {
      const { order } = played.fight.options().find((option) => option.order.door);
      return describeOrder(speakerFor(language, played.fight.state), 'a', order);
    };
    expect(['es', 'en'].map(said)).toEqual(['Abrir la puerta 1', 'Open door 1']);
    played.rule({ do: 'door', door: 'door-1', open: true });
    expect(said('es')).toBe('Cerrar la puerta 1');
    expect(doorOf(played.play({ do: 'door', door: 'door-1', open: true })).open).toBe(true);
  });

  test('B4, B6: a redrawn map lifts whoever stands on new high ground, and strands nobody', () => {
    const played = scene({}, [11, 2], [30, 1]).rule({ do: 'map', map: { size: [40, 20], ...TOWER } });
    expect(played.who('a').altitude).toBe(6);
    expect(refusalOf(() => played.rule({ do: 'map', map: { size: [20, 20] } }))).toBe('redraw-strands');
    expect(played.rule({ do: 'move', target: 'a', to: [1, 1] }).who('a').altitude).toBe(0);
  });

  test('B4: strokes go on the map as it now stands, and a scale takes places along', () => {
    const played = scene(ROOMS, [8, 10], [30, 1]);
    const before = played.fight.state.map;
    const wall = line(40, 0, 40, 8);
    const strokes = strokesBetween(before, { ...scaledMap(before, 2), cover: [wall] }, 2);
    expect(strokes).toEqual({ scale: 2, draw: { cover: [wall] } });
    played.rule({ do: 'door', door: 'hatch', open: true }).rule({ do: 'map', strokes });
    expect(played.fight.state.map).toMatchObject({ size: [80, 40], cover: [wall], doors: [{ open: true }] });
    expect([played.who('a'), played.who('b')]).toMatchObject([
      { x: 16, y: 20 },
      { x: 60, y: 2 },
    ]);
    expect(openSave(saveText(played.fight)).state).toEqual(played.fight.state);
    played.fight.undo();
    expect(played.who('a')).toMatchObject({ x: 8, y: 10 });
    expect(refusalOf(() => played.rule({ do: 'map' }))).toBe('missing');
  });

  test('B5: cover is worth its house rule, in the odds and in the roll', () => {
    const map = { cover: [line(7, 0, 7, 9)] };
    const covered = scene(map, [1, 5], [8, 5]);
    const dodging = scene({}, [1, 5], [8, 5]).rule({
      do: 'condition',
      targets: ['b'],
      name: 'x',
      defense: 2,
    });
    expect(shot(covered)).toMatchObject({ cover: 2, odds: shot(dodging).odds });
    expect(shot(scene(map, [1, 5], [8, 5], {}, {}, { cover: 5 })).cover).toBe(5);
    expect(shot(scene(map, [5.5, 5], [8, 5])).cover).toBeUndefined();
    covered.play(on('b', 'attack', { weapon: gun }), 10);
    expect(covered.last('attack')).toMatchObject({ cover: 2, defense: { modifier: 2 } });
  });

  test.each(['aggressive', 'smart'])(
    'B7: %s walks round to a fight, and a sealed map is undecided at once',
    (tactic) => {
      const played = { tactic, dice: 'app' };
      expect(run(file(ROOMS, [2, 2], [18, 2], played, played)).result).not.toBe('undecided');
      expect(run(file(SEALED, [2, 2], [18, 2], played, played))).toMatchObject({
        result: 'undecided',
        rounds: 1,
      });
      expect(run(file(RIVER, [2, 2], [18, 2], played, played)).result).not.toBe('undecided');
    },
  );

  test('B7: one who waits does nothing until it has seen an enemy or been hurt', () => {
    const waiting = () => scene(ROOMS, [8, 10], [18, 10], { waits: true, tactic: 'aggressive' });
    expect(waiting().fight.suggestion().do).toBe('pass');
    const glimpsed = waiting().rule(...[true, false].map((open) => ({ do: 'door', door: 'hatch', open })));
    expect(glimpsed.fight.suggestion().do).not.toBe('pass');
    expect(
      waiting()
        .rule({ do: 'damage', targets: ['a'], amount: 1 })
        .fight.suggestion().do,
    ).not.toBe('pass');
  });

  test('B7: smart takes cover from a shooter', () => {
    const shooter = { weapons: [{ id: gun, damage: '1d6', range: 60 }], hp: 40 };
    const played = scene({ cover: [line(6, 7, 6, 9)] }, [4, 5], [36, 5], { ...shooter, speed: 4 }, shooter);
    const order = played.fight.suggestion();
    const [x, y] = (order.moveAfter ?? order).to;
    expect(Math.hypot(x - 6, y - 8)).toBeLessThan(1);
  });
});

test('B2: in Espacio Salvaje sight is judged when the attack resolves', () => {
  const played = new Scene(
    fileOn(salvajeFile, ROOMS, { at: [5, 10], actions: 1 }, { at: [11, 10], actions: 12 }),
  );
  played.rule({ do: 'door', door: 'hatch', open: true });
  while (played.awaited !== 'a order') played.play('pass');
  played.play(on('b', 'attack', { weapon: 'pistol' }), { do: 'door', door: 'hatch' });
  expect(played.last('wasted')).toMatchObject({ by: 'a', reason: { code: 'behind-door' } });
});

describe('12Plus', () => {
  const scene = (map, a, b) => new Scene(fileOn(plusFile, map, a, b));

  test('B3: a charge and a galloping line need a clear line', () => {
    expect(scene(RIVER, { at: [6, 5] }, { at: [16, 5] }).refusal(on('b', 'charge'))).toBe('line-blocked');
    const rider = scene({ walls: [line(20, 0, 20, 8)] }, { at: [2, 5], mount: HORSE }, { at: [38, 18] });
    rider.play('gallop', 'pass', 'pass');
    expect(rider.refusal({ do: 'move', to: [30, 5] })).toBe('line-blocked');
    expect(rider.play({ do: 'move', to: [30, 15] }).who('a').x).toBe(30);
  });

  test('B3: a push and a backing mount stop 0.25 m short of a wall', () => {
    expect(
      scene(SEALED, { at: [8, 5] }, { at: [9, 5] })
        .play(on('b', 'push'), 12)
        .who('b').x,
    ).toBeCloseTo(9.75);
    const rider = scene(SEALED, { at: [14, 5], mount: HORSE }, { at: [16, 5] });
    expect(rider.play(on('b', 'trample')).who('a').x).toBeCloseTo(10.25);
  });

  test('B6: on a tower it is on foot, and pushed off it falls 6 m', () => {
    const played = scene(TOWER, { at: [12, 2] }, { at: [13, 2] });
    expect(played.who('b').mode).toBe('foot');
    expect(played.play(on('b', 'push'), 12).awaited).toBe('b rolls fall 2d6');
    expect(played.who('b')).toMatchObject({ x: 15, altitude: 0 });
  });

  test('B6: a flyer crosses a river, and lands on top of a tower', () => {
    const flyer = { at: [8, 2], flySpeed: 12 };
    expect(
      scene(RIVER, flyer, { at: [30, 1] })
        .play({ do: 'move', to: [14, 2] })
        .who('a').x,
    ).toBe(14);
    expect(
      scene(TOWER, flyer, { at: [30, 1] })
        .play({ do: 'move', to: [12, 2] })
        .who('a'),
    ).toMatchObject({
      altitude: 6,
      mode: 'foot',
    });
  });
});
