import { describe, expect, test } from 'vitest';
import { apart, HORSE, IN_MODE, on, plus, plusFile, salvaje, salvajeFile } from '../../testing/casts.js';
import { Scene } from '../../testing/scene.js';
import { aimOf, concealmentOf, doorsInSight, trailsOf } from './on-map.js';
import { OrderChoices } from './order-choices.js';

const choicesIn = ({ fight }) => new OrderChoices(fight.ruleset, fight.state, fight.decision);
const GRENADE = { id: 'grenade', damage: '2d6', range: 30, blast: 5 };
/** Two rooms, with a shut door in the wall between them. */
const ROOMS = {
  size: [40, 20],
  walls: [
    [
      [10, 0],
      [10, 9],
    ],
    [
      [10, 11],
      [10, 20],
    ],
  ],
  doors: [
    {
      id: 'hatch',
      line: [
        [10, 9],
        [10, 11],
      ],
    },
  ],
};
const movesTo = (choices, to) =>
  choices
    .options({ destination: { to } })
    .filter(({ order }) => choices.gaits.includes(order.do))
    .map(({ order, refusal }) => [order.do, order.to, refusal?.code]);

/** In both, `a` decides first and moves 6 m. */
describe.each([
  ['espacio-salvaje', salvajeFile, { actions: 3, speed: 6 }],
  ['12plus', plusFile, {}],
])('%s', (_game, fileOf, first) => {
  const choosing = (a, others, map?) =>
    choicesIn(new Scene({ ...fileOf({ a: { ...first, ...a }, ...others }), map }));
  const open = (a = {}) =>
    choosing({ at: [0, 0], ...a }, { b: { at: [20, 0] }, c: { team: 'red', at: [0, 9] } });
  const inRooms = (at, locked = false) =>
    choosing({ at }, { b: { at: [30, 10] } }, { ...ROOMS, doors: [{ ...ROOMS.doors[0], locked }] });

  test('a move that is too long is also offered as far as it can go', () => {
    expect(movesTo(open(), [0, -4])).toEqual([['move', [0, -4], undefined]]);
    expect(movesTo(open(), [0, -10]).slice(0, 2)).toEqual([
      ['move', [0, -6], undefined],
      ['move', [0, -10], 'move-too-long'],
    ]);
  });

  test('options that are at hand give the same menu as working them out', () => {
    const choices = open();
    const known = choices.options({ allies: true });
    expect(known.some(({ order }) => order.target === 'c')).toBe(true);
    for (const settled of [{}, { allies: true }, { destination: { to: [3, 0] }, when: 'moveAfter' }])
      expect(choices.options(settled, known)).toEqual(choices.options(settled));
  });

  test('a distance and more victims are typed only where there is no map', () => {
    const order = on('b', 'attack', { weapon: 'grenade' });
    const unmapped = choosing({ weapons: [GRENADE] }, { b: {}, c: {} });
    expect(Object.keys(unmapped.typedFields(order))).toEqual(['distance', 'also']);
    expect(open({ weapons: [GRENADE] }).typedFields(order)).toEqual({});
    expect(unmapped.filledIn({ order }, { also: ['c'] }).caught).toMatchObject([
      { target: 'b' },
      { target: 'c' },
    ]);
  });

  test('a blast at a point catches whoever is within its radius, of either side', () => {
    const choices = open({ weapons: [GRENADE] });
    const caught = (at) => choices.blastAt({ weapon: 'grenade' }, at, {}).caught.map(({ target }) => target);
    expect([caught([16, 0]), caught([14, 0]), caught([0, 4.5])]).toEqual([['b'], [], ['a', 'c']]);
  });

  test('a trail is allowed for one move, and there is none through a locked door', () => {
    expect(trailsOf(open(), undefined, { to: [0, -10] }).trails).toMatchObject([
      { length: 10, within: [{ y: 0 }, { y: -6 }], beyond: [{ y: -6 }, { y: -10 }] },
    ]);
    expect(trailsOf(inRooms([5, 10], true), undefined, { to: [12, 10] })).toMatchObject({
      trails: [],
      unreachable: [12, 10],
    });
  });

  test('a blast is on offer with nobody to aim at', () => {
    const choices = choosing(
      { at: [5, 10], weapons: [GRENADE] },
      { b: { at: [30, 10], hidden: true } },
      ROOMS,
    );
    const aimable = choices.options({}).filter(({ order }) => choices.canAimAtPoint(order));
    expect(aimable).toMatchObject([{ order: { do: 'attack', weapon: 'grenade' } }]);
  });

  test('a door is worked from beside it, and hides what is behind it', () => {
    expect(inRooms([9.5, 10]).doorOrder('hatch')).toEqual({ do: 'door', door: 'hatch', open: true });
    const { state, self } = inRooms([5, 10]);
    expect(inRooms([5, 10]).doorOrder('hatch')).toBeUndefined();
    expect(doorsInSight(state, self)).toMatchObject([{ id: 'hatch' }]);
    expect(concealmentOf(state, self, state.combatants[1])).toBe('screened');
  });
});

describe('12Plus', () => {
  test('running is offered where a plain move falls short', () => {
    expect(movesTo(choicesIn(plus(apart(20))), [0, 10]).at(-1)).toEqual(['run', [0, 10], undefined]);
  });

  test('a gallop on a map heads for someone or asks where', () => {
    const gallops = (b, settled = {}) =>
      choicesIn(plus({ a: { mount: HORSE, at: [0, 0] }, b, c: b }))
        .options(settled)
        .filter(({ order }) => order.do === 'gallop')
        .map(({ order, refusal }) => refusal?.code ?? order.toward ?? order.to);
    expect(gallops({ at: [50, 0] })).toEqual(['b', 'c']);
    expect(gallops({ at: [50, 0] }, { destination: { to: [0, 30] } })).toEqual([[0, 30]]);
    expect(gallops({ at: [1, 0] })).toEqual(['destination-missing']);
  });

  test('a door can go with the move that reaches it', () => {
    const scene = new Scene({ ...plusFile({ a: { at: [5, 10] }, b: { at: [30, 10] } }), map: ROOMS });
    const moveBefore = { to: [9.5, 10] };
    expect(choicesIn(scene).doorOrder('hatch', moveBefore)).toEqual({
      do: 'door',
      door: 'hatch',
      open: true,
      moveBefore,
    });
  });

  test("a modifier adds to the one already waiting, a twelfth a point, and leaves the fight's state alone", () => {
    const scene = plus().rule({ do: 'modify', target: 'a', modifier: 1 });
    const hit = (choices) => choices.options({})[0].odds.hit;
    expect(hit(choicesIn(scene).withAttackModifier(2)) - hit(choicesIn(plus()))).toBeCloseTo(3 / 12);
    expect(scene.fight.state.adjustments).toMatchObject([{ modifier: 1 }]);
  });

  test('a flyer is offered a whole climb and half of one, and a rider to dismount', () => {
    const ready = (a) => choicesIn(plus(apart(20, a))).readyMoves;
    expect(ready(IN_MODE.aerial)).toEqual([{ altitude: 13 }, { altitude: 7 }, { altitude: 0 }]);
    expect(ready({ mount: HORSE })).toEqual([{ mounted: false }]);
    expect(ready({})).toEqual([]);
  });

  test('a galloping rider may end its line from one move to four away', () => {
    const { ruleset, state, self } = choicesIn(
      plus(apart(90, { mount: HORSE }), { gallopTurns: 1 }).play('gallop', 'pass'),
    );
    expect(ruleset.previews.markings(state, self)).toContainEqual(
      expect.objectContaining({ kind: 'zone', near: 10, far: 40, turn: 90 }),
    );
    expect(ruleset.previews.looks(self)).toEqual({
      figure: 'beast',
      size: 2.5,
      marks: ['»'],
      mode: 'ground-mount',
    });
  });
});

describe('Espacio Salvaje', () => {
  test('a declared grenade shows where it will burst', () => {
    const choices = choicesIn(salvaje(apart(20, { weapons: [GRENADE] })).play(on('b')));
    expect(choices.intents().map((intent) => aimOf(choices.state, intent))).toMatchObject([
      { to: { id: 'b' }, blast: { centre: { x: 20, y: 0 }, radius: 5 } },
    ]);
  });
});
