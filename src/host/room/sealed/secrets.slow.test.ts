/** Pairs of seeded fights that differ only in secrets, each with a real host, relays and a phone. */
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { groundOf } from '../../../engine/battlefield/ground.js';
import { Improviser } from '../../../testing/random/commands.js';
import { battlefields, GAMES } from '../../../testing/random/encounters.js';
import { SIDE } from '../../../testing/random/maps.js';
import { openRoom } from '../../../testing/room/rooms.js';
import { rule } from '../../../testing/server.js';
import * as ids from '../../ids.js';

const [PAIRS, STEPS] = [10, 16];
const delivered = () => new Promise(setImmediate);

/** As the server's, it gives each text a number of its own; but the same numbers in both fights. */
function numbering() {
  const numbers = new Map();
  return (text) => numbers.get(text) ?? numbers.set(text, numbers.size).get(text);
}

async function watched(file) {
  // Both fights have one id, since two random ones may pack to different sizes.
  const sameId = vi.spyOn(ids, 'newId').mockReturnValue('0123456789ab');
  const room = await openRoom(file, { secretNumberFor: numbering() });
  sameId.mockRestore();
  const phone = await room.seatedPhone((await room.seat('a')).link);
  const { fight } = await room.host.tables.get(room.id);
  /** All that the phone has, and all that the relays have seen since the last time. */
  async function observe() {
    await delivered();
    const packets = room.relays.seen.splice(0).map(({ topic, bytes }) => `${topic.at(-1)} ${bytes.length}`);
    return { view: phone.view, events: phone.events, news: phone.news, packets };
  }
  await observe();
  return { ...room, fight, observe };
}

/** Moves each enemy that the party cannot see to another such place, and back. */
function unseenMoves({ state }, improviser) {
  const ground = groundOf(state);
  const party = state.combatants.filter(({ profile }) => profile.team === 'team0');
  const isUnseen = (place) => !party.some((eye) => ground.sees(eye, place));
  return state.combatants.flatMap((enemy) => {
    const place = {
      x: improviser.between(0, SIDE),
      y: improviser.between(0, SIDE),
      altitude: enemy.altitude,
    };
    if (party.includes(enemy) || enemy.out || !isUnseen(enemy)) return [];
    if (ground.faultAt(place) || ground.floorAt(place) !== enemy.floor || !isUnseen(place)) return [];
    return [place, enemy].map(({ x, y }) => rule({ do: 'move', target: enemy.id, to: [x, y] }));
  });
}

test.each(GAMES)(
  '%s: secrets change neither what a phone has, nor the count or sizes of packets',
  async (game) => {
    // No time passes, so that a slow machine resends nothing.
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
    onTestFinished(() => vi.useRealTimers());
    let [secrets, packets] = [0, 0];
    for (const [seed, drawn] of fc.sample(battlefields(game), { seed: 8, numRuns: PAIRS }).entries()) {
      const combatants = drawn.combatants.map((one) => ({ ...one, control: 'person' }));
      const file = { ...drawn, seed, map: { ...drawn.map, fog: true }, combatants };
      const noted = combatants.map((one) => ({ ...one, notes: 'Works for the enemy. '.repeat(50) }));
      const lurker = {
        ...combatants[0],
        id: 'lurker',
        name: 'Lurker',
        team: 'team1',
        hidden: true,
        arrives: 99,
      };
      const plain = await watched(file);
      const haunted = await watched({ ...file, combatants: [...noted, lurker] });
      const improviser = new Improviser(plain.fight, seed);
      for (let step = 0; step < STEPS && plain.fight.decision; step++) {
        const unseen = [
          rule({ do: 'edit', targets: ['lurker'], changes: { name: `Lurker ${step}` } }),
          ...unseenMoves(haunted.fight, improviser),
        ];
        for (const command of unseen) await haunted.command(command);
        secrets += unseen.length;
        const order = improviser.legalOrder();
        for (const { command, fight } of [plain, haunted])
          await command({ type: 'answer', decision: fight.decision.id, order });
        // The fight with the lurker goes on until it is beaten too.
        if (plain.fight.state.outcome) break;
        const expected = await plain.observe();
        expect(await haunted.observe(), `fight ${seed}, step ${step}`).toEqual(expected);
        packets += expected.packets.length;
      }
      for (const room of [plain, haunted]) room.stop();
    }
    expect(Math.min(secrets, packets)).toBeGreaterThan(10 * PAIRS);
  },
);
