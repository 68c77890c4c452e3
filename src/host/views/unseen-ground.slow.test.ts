import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readOrder } from '../../formats/commands/commands.js';
import { openSaveData, saveOf } from '../../formats/saves/save.js';
import { InputError } from '../../schema/problem.js';
import { spaceOf } from '../../space/battlefield.js';
import { Improviser } from '../../testing/random/commands.js';
import { battlefields, GAMES } from '../../testing/random/encounters.js';
import { SIDE } from '../../testing/random/maps.js';
import { Scene } from '../../testing/scene.js';
import { storyOf } from './exported-log.js';
import { PlayerView } from './player-view.js';
import { PublicError } from './refusal.js';

const copy = (value) => JSON.parse(JSON.stringify(value));
const at = (...numbers) => numbers.flatMap((x, index) => (index % 2 ? [] : [[x, numbers[index + 1]]]));

/** A fight with one seat for a whole team. Everyone else passes, or says the first thing that it may. */
class Seated extends Scene {
  private readonly view = new PlayerView();

  constructor(
    file,
    private readonly team,
    seed = 1,
  ) {
    super({ ...file, combatants: file.combatants.map((one) => ({ ...one, control: 'person' })) }, seed);
  }

  get party() {
    return this.fight.state.combatants.filter(({ profile }) => profile.team === this.team);
  }

  get received() {
    const own = this.party.map(({ id }) => id);
    return copy(this.view.look(this.fight, { own, teams: [this.team], opened: [] }));
  }

  /** As a seat's command goes. Returns what its player is told, if it is refused. */
  give(written) {
    const { fight, view } = this;
    const { state, decision } = this.received;
    const { id, by } = fight.decision;
    try {
      const order = view.realOrder(readOrder(fight.ruleset, state, decision.by, written));
      fight.answer(id, view.onSeenGround(fight, readOrder(fight.ruleset, fight.state, by, order)));
    } catch (error) {
      if (error instanceof PublicError) return error.problems;
      if (!(error instanceof InputError)) throw error;
      return error.problems.map((fault) => view.problem(fault, by));
    }
  }

  untilAsked() {
    const { fight } = this;
    while (fight.decision && fight.state.round < 9) {
      const { id, by, kind } = fight.decision;
      if (kind === 'order' && this.party.some((one) => one.id === by)) return true;
      const idle = { order: { do: 'pass' }, roll: { do: 'roll-for-me' } }[kind];
      fight.answer(
        id,
        idle && !fight.check(idle) ? idle : fight.options().find(({ refusal }) => !refusal).order,
      );
    }
    return false;
  }
}

/** Errs on the side of seen: from everywhere that the party has been, with every door open that ever was. */
function everSeen(scene, starts) {
  const { map } = scene.fight.encounter;
  const ids = scene.party.map(({ id }) => id);
  const moves = scene.all('moved').filter(({ by }) => ids.includes(by));
  const eyes = [...starts, ...scene.party, ...moves.flatMap(({ from, via = [], to }) => [from, ...via, to])];
  const opened = scene.each('door', 'door');
  const doors = map.doors.map((door) => ({ ...door, open: door.open || opened.includes(door.id) }));
  const ground = spaceOf({ ...map, doors });
  const places = [
    ...new Map(eyes.map(({ x, y, altitude }) => [`${x} ${y} ${altitude}`, { x, y, altitude }])).values(),
  ];
  return ([x, y]) =>
    places.some(
      (eye) =>
        eye.altitude > (map.wallHeight ?? Number.POSITIVE_INFINITY) ||
        at(0.12, 0, -0.12, 0, 0, 0.12, 0, -0.12).some(([east, north]) =>
          ground.sees(eye, { x: x + east, y: y + north, altitude: 0 }),
        ),
    );
}

/** The same map wherever it has been seen: elsewhere things come, go and grow longer, and every list is reordered. */
function withOtherUnseen(map, isSeen, standing, { between }) {
  const isUnseen = (line) =>
    line.slice(1).every(([toX, toY], index) => {
      const [x, y] = line[index];
      const steps = Math.ceil(Math.hypot(toX - x, toY - y) / 0.1);
      const points = Array.from({ length: steps + 1 }, (_, step) => [
        x + ((toX - x) * step) / steps,
        y + ((toY - y) * step) / steps,
      ]);
      return !points.some(isSeen);
    });
  const point = () => [between(2, 2 * SIDE - 6) / 2 + 0.2, between(2, 2 * SIDE - 6) / 2 + 0.2];
  const made = (make) => Array.from({ length: 8 }, () => make(...point())).filter(isUnseen);
  const lines = () => made((x, y) => at(x, y, x + between(1, 2), y + between(-1, 2)));
  const longer = ([start, end]) => {
    const further = end.map((metres, axis) => metres + (metres - start[axis]) / 4);
    return isUnseen([end, further]) ? [further, start] : [end, start];
  };
  const changed = (old) => [...lines(), ...old.filter((line) => !isUnseen(line)).map(longer)].reverse();
  const pits = made((x, y) => at(x, y, x + 1, y, x, y + 1, x, y)).filter(([[x, y]]) =>
    standing.every((one) => Math.hypot(one.x - x, one.y - y) > 2),
  );
  return {
    ...map,
    walls: changed(map.walls),
    windows: changed(map.windows),
    cover: changed(map.cover),
    doors: [
      ...lines().map((line) => ({ line, locked: true })),
      ...map.doors.filter(({ line }) => !isUnseen(line)),
    ],
    areas: [...pits.map((outline) => ({ kind: 'impassable', outline })), ...map.areas],
    labels: lines().map(([spot]) => ({ text: 'Treasure', at: spot })),
    image: 'b'.repeat(64),
  };
}

test.each(GAMES)(
  '%s: changing what the team has never seen changes nothing that a player receives',
  (game) => {
    const counts = { changed: 0, moved: 0, refused: 0 };
    const check = (drawn, seed) => {
      const file = { ...drawn, map: { ...drawn.map, fog: true, image: 'a'.repeat(64) } };
      const scene = new Seated(file, 'team0', seed);
      const [starts, standing] = [copy(scene.party), copy(scene.fight.state.combatants)];
      const improviser = new Improviser(scene.fight, seed);
      const orders = [];
      const inventing = (step) => {
        const { options, state, decision } = scene.received;
        const { x, y } = state.combatants.find(({ id }) => id === decision.by);
        const to = [x + improviser.between(-5, 5), y + improviser.between(-5, 5)];
        const door = `door-${improviser.between(1, 3)}`;
        const offered = options.filter(({ order }) => order.do !== 'withdraw').map(({ order }) => order);
        orders[step] = improviser.pick([
          { do: 'move', to },
          { do: 'move', to },
          { do: 'door', door },
          improviser.pick(offered),
        ]);
        return orders[step];
      };
      const played = (table, orderFor) => {
        const received = [];
        while (received.length < 8 && table.untilAsked())
          received.push([table.received, table.give(orderFor(received.length))]);
        const post = storyOf(table.fight, 'en', {
          version: 'players',
          party: table.party.map(({ id }) => id),
        });
        return { received, last: table.received, post: copy(post) };
      };
      const first = played(scene, inventing);
      const dice = { between: (min, max) => improviser.between(min, max) };
      const map = withOtherUnseen(file.map, everSeen(scene, starts), standing, dice);
      const other = new Seated({ ...file, map }, 'team0', seed);
      expect(played(other, (step) => orders[step])).toEqual(first);
      // Nor does redrawing it so in mid-fight, but for the picture: that is another one, wherever it differs.
      const stood = scene.fight.state.map.doors;
      const doors = map.doors.map(
        (door, index) =>
          stood.find(({ line }) => `${line}` === `${door.line}`) ?? { ...door, id: `new-${index}` },
      );
      if (scene.fight.decision && new Set(doors).size === doors.length) {
        scene.rule({ do: 'map', map: { ...map, doors, image: file.map.image } });
        expect(scene.received).toEqual(first.last);
      }
      counts.changed += Number(map.labels.length > 0);
      counts.moved += scene.all('moved').length;
      counts.refused += first.received.filter(([, refusal]) => refusal?.[0].code === 'ground-unseen').length;
    };
    fc.assert(fc.property(battlefields(game), fc.nat(), check), {
      seed: 20,
      numRuns: 15,
      endOnFailure: true,
    });
    expect(Math.min(...Object.values(counts))).toBeGreaterThan(3);
  },
);

describe.each(GAMES)('%s', (game) => {
  const from = { '12plus': 'orc', 'espacio-salvaje': 'soldier' }[game];
  const start = (map, place = [5, 10], enemy = [29, 1]) => {
    const combatants = [
      { id: 'a', team: 'red', from, at: place, speed: 30 },
      { id: 'b', team: 'blue', from, at: enemy },
    ];
    const scene = new Seated(
      { ruleset: game, map: { size: [30, 20], fog: true, ...map }, combatants },
      'red',
    );
    scene.untilAsked();
    return scene;
  };
  const ROOMS = {
    walls: [at(10, 0, 10, 9), at(10, 11, 10, 20), at(0, 14, 30, 14)],
    doors: [{ line: at(20, 3, 20, 5) }, { line: at(10, 9, 10, 11) }],
    labels: [
      { text: 'Hall', at: [2, 2] },
      { text: 'Vault', at: [15, 10] },
    ],
  };

  test('walls end where sight does, and doors are numbered as they are seen', () => {
    const scene = start(ROOMS);
    expect(scene.received.state.map).toEqual({
      size: [30, 20],
      fog: true,
      walls: [at(0, 14, 10, 14, 10, 11), at(10, 0, 10, 9)],
      doors: [{ id: 'door-1', line: at(10, 9, 10, 11), open: false, locked: false }],
      labels: [{ text: 'Hall', at: [2, 2] }],
      windows: [],
      cover: [],
      areas: [],
    });
    expect(scene.give({ do: 'move', to: [12, 10] })).toMatchObject([{ code: 'ground-unseen' }]);
    scene.rule({ do: 'move', target: 'a', to: [9, 10] });
    expect(scene.give({ do: 'door', door: 'door-1' })).toBeUndefined();
    scene.untilAsked();
    expect(scene.last('door').door).toBe('door-2');
    const { events, state } = scene.received;
    expect(events.findLast(({ type }) => type === 'door').door).toBe('door-1');
    // Through the doorway's corner at [10, 11], the eye at [9, 10] meets the long wall at [13, 14].
    expect(state.map.walls).toContainEqual(at(13, 14, 30, 14));
    expect(scene.give({ do: 'move', to: [12, 10] })).toBeUndefined();
  });

  test('of a pit, only what is seen through the doorway', () => {
    const areas = [{ kind: 'impassable', outline: at(15, 1, 25, 1, 25, 13, 15, 13) }];
    const { map } = start({ walls: ROOMS.walls, areas }).received.state;
    const faults = at(15.1, 10, 24.9, 10, 14.9, 10, 25.1, 10, 20, 3).map(([x, y]) =>
      spaceOf(map).faultAt({ x, y }),
    );
    expect(faults).toEqual(['impassable', 'impassable', undefined, undefined, undefined]);
  });

  test('no way is known to an enemy behind a window, whether or not there is one', () => {
    const glazed = { windows: [at(10, 9, 10, 11)], doors: [] };
    const tables = [[], [at(10, 14, 10, 20)]].map((more) =>
      start({ ...glazed, walls: [at(10, 0, 10, 9), at(10, 11, 10, 14, 3, 14), ...more] }, [8, 10], [16, 10]),
    );
    for (const scene of tables) {
      expect(scene.give({ do: 'move', to: [12, 10] })).toMatchObject([{ code: 'no-way' }]);
      scene.give({ do: 'move', toward: 'b' });
      scene.untilAsked();
    }
    expect(tables[0].who('a').x).toBeLessThan(10);
    expect(tables[0].who('a').at).toEqual(tables[1].who('a').at);
    expect(openSaveData(copy(saveOf(tables[0].fight))).state).toEqual(tables[0].fight.state);
  });

  test('a walk stops at a door that was locked out of sight', () => {
    const scene = start({ ...ROOMS, walls: [...ROOMS.walls, at(6, 6, 6, 14)] }, [12, 10]);
    scene.rule(
      { do: 'move', target: 'a', to: [8, 10] },
      { do: 'move', target: 'a', to: [8, 3] },
      { do: 'move', target: 'a', to: [3, 10] },
      { do: 'door', door: 'door-2', locked: true },
    );
    expect(scene.give({ do: 'move', to: [12, 10] })).toBeUndefined();
    scene.untilAsked();
    expect(scene.who('a').x).toBeCloseTo(9.8, 0);
    expect(scene.received.state.map.doors[0]).toMatchObject({ locked: true });
  });

  test('a wall taken out of a room that they have left shows nothing beyond it', () => {
    const scene = start(ROOMS).rule({ do: 'move', target: 'a', to: [15, 18] });
    scene.rule({ do: 'map', map: { ...ROOMS, size: [30, 20], fog: true, doors: [] } });
    expect(scene.received.state.map.labels.map(({ text }) => text)).not.toContain('Vault');
  });
});
