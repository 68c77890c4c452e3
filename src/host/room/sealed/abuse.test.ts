/** Callers who have a genuine key, and a page of their own making. */
import { randomBytes } from 'node:crypto';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { until } from '../../../testing/channel-contract.js';
import { linkIn, openRoom, RELAYS } from '../../../testing/room/rooms.js';
import { hurt } from '../../../testing/server.js';
import { fromText, newPrivateKey, seatIdentity, visitorIdentity } from './keys.js';
import { FRESH_BYTES, headerOf, sealOf, topics } from './packets.js';

const PROBE = 2;
const delivered = () => new Promise(setImmediate);

/** No time passes in it unless a test says so. */
async function stillRoom() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  onTestFinished(() => vi.useRealTimers());
  const room = await openRoom();
  const { key } = linkIn(room.host.room.view.links[0]);
  const post = (packet) => room.relays.inject(topics.host(key.slice(0, 12)), packet);

  /** Undefined if it is not welcomed. */
  async function call({ caller, secret }) {
    const fresh = randomBytes(FRESH_BYTES.device);
    const answers = () =>
      room.relays.seen.filter(({ topic, relay }) => topic === topics.device(fresh) && relay === RELAYS[0]);
    const greeting = sealOf(secret, headerOf(caller, fresh), 'device');
    post(greeting.seal('hello'));
    await delivered();
    if (answers().length === 0) return undefined;
    const welcome = JSON.parse(Buffer.from(greeting.open(answers()[0].bytes).bytes));
    const { seal } = sealOf(secret, headerOf(caller, fresh, fromText(welcome.fresh)), 'device');
    let frames = 0;
    /** It acknowledges nothing. */
    function frame(kind, { serial = 0, lane = 0, bytes = [] } = {}) {
      const head = Buffer.alloc(12);
      head.writeUInt32BE(frames++);
      head.writeUInt32BE(serial, 8);
      post(seal('frame', Uint8Array.from([...head, lane, kind, ...bytes])));
    }
    return { answers, frame, raw: (bytes) => post(seal('frame', bytes)) };
  }

  return Object.assign(room, { call, newVisitor: () => visitorIdentity(key, newPrivateKey()) });
}

test('one that ignores its goodbye and goes on talking cannot keep a closed room on the relays', async () => {
  const room = await stillRoom();
  const line = await room.call(room.newVisitor());
  line.frame(PROBE);
  await delivered();
  await room.master.changeRoom({ body: { open: false } });
  for (let second = 0; second < 10; second++) {
    expect(room.relays.ends.size).toBe(1);
    line.frame(PROBE);
    await vi.advanceTimersByTimeAsync(1000);
  }
  expect([room.relays.ends.size, vi.getTimerCount()]).toEqual([0, 0]);
});

test("a revoked seat's hellos get only so many answers, however new each is", async () => {
  const room = await stillRoom();
  const seat = await room.seat('ana');
  await room.master.revokeSeat({ id: room.id, seat: seat.id });
  const lines = [];
  while (lines.length < 120) lines.push(await room.call(seatIdentity(seat.token)));
  expect(lines.filter(Boolean)).toHaveLength(100);
  await room.seatedPhone((await room.seat('ana')).link);
});

test('the visitors of one link share its rate of new connections', async () => {
  const room = await stillRoom();
  const received = vi.spyOn(room.host.room.lobby, 'receive');
  for (const visitor of [room.newVisitor(), room.newVisitor()])
    for (let times = 0; times < 20; times++) (await room.call(visitor)).frame(PROBE);
  await delivered();
  expect(received).toHaveBeenCalledTimes(30);
});

test('a connection has only so many parts acknowledged at once', async () => {
  const room = await stillRoom();
  const line = await room.call(room.newVisitor());
  for (let serial = 0; serial < 300; serial++) line.frame(PROBE, { serial });
  await delivered();
  expect(line.answers()).toHaveLength(1 + 200);
});

test('a request for a picture with an endless name is refused, not kept in the queue', async () => {
  const room = await stillRoom();
  const { device } = await room.seatedPhone((await room.seat('ana')).link);
  vi.spyOn(room.host, 'picture').mockReturnValue(new Promise(() => {}));
  device.readPicture('slow', 'phone').catch(() => {});
  await expect(device.readPicture('a'.repeat(60_000), 'phone')).rejects.toMatchObject({
    problems: [{ code: 'not-found' }],
  });
});

test("a seat's malformed frames fault nothing, and cost its other device nothing", async () => {
  const room = await stillRoom();
  const seat = await room.seat('ana');
  const phone = await room.seatedPhone(seat.link);
  const frames = fc.array(
    fc.record({ kind: fc.nat(7), serial: fc.nat(3), lane: fc.nat(2), bytes: fc.uint8Array() }),
    { minLength: 20 },
  );
  for (const some of fc.sample(frames, { seed: 1, numRuns: 5 })) {
    const line = await room.call(seatIdentity(seat.token));
    for (const frame of some) line.frame(frame.kind, frame);
    for (const { bytes } of some) line.raw(bytes);
  }
  await room.command(hurt('ana', 3));
  await until(() => expect([phone.view.state.combatants[0].hp, phone.news]).toEqual([497, ['view', 'view']]));
});
