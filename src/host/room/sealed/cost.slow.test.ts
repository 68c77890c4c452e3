import { expect, test } from 'vitest';
import { boarding, melee } from '../../../../e2e/support/crowded.js';
import { until } from '../../../testing/channel-contract.js';
import { openRoom, RELAYS } from '../../../testing/room/rooms.js';

test.each([boarding, melee])(
  'no move in $name costs a phone 5 kB, and its view stays exact',
  async (encounter) => {
    const room = await openRoom(encounter);
    const { host, id, relays } = room;
    const seat = await room.seat(encounter.combatants[0].id);
    await room.command({ type: 'pause' });
    const phone = await room.seatedPhone(seat.link);
    const player = await host.join(host.seats.find(seat.id), id);
    const { fight } = await host.tables.get(id);
    const costs = [];
    while (fight.decision && costs.length < 150) {
      relays.seen.length = 0;
      await room.command({ type: 'accept', decision: fight.decision.id });
      const expected = JSON.stringify(await player.look());
      await until(() =>
        expect(JSON.stringify({ view: phone.view, events: phone.events }) === expected).toBe(true),
      );
      costs.push(relays.seen.reduce((sum, { bytes }) => sum + bytes.length, 0) / RELAYS.length);
    }
    expect(costs.filter(Boolean).length).toBeGreaterThan(30);
    expect(Math.max(...costs)).toBeLessThan(5000);
  },
);
