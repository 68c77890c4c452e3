import { randomBytes } from 'node:crypto';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { until } from '../../../testing/channel-contract.js';
import { hashOf, png } from '../../../testing/pictures.js';
import { linkIn, openRoom, RELAYS } from '../../../testing/room/rooms.js';
import { hurt, PASS, skirmish } from '../../../testing/server.js';
import * as keys from './keys.js';
import { FRESH_BYTES, headerOf, readHeader, sealOf, topics } from './packets.js';
import { VERSION } from './version.js';

const hp = (phone) => phone.view.state.combatants[0].hp;
const pass = (phone) => phone.device.send({ type: 'answer', decision: phone.view.decision.id, order: PASS });
const toHost = ({ topic }) => topic.endsWith('/h');
const toDevice = ({ topic }) => topic.endsWith('/d');
const settled = () => new Promise((done) => setTimeout(done, 50));

function withFakeClock() {
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'performance', 'Date'],
    shouldAdvanceTime: true,
    advanceTimeDelta: 2,
  });
  onTestFinished(() => vi.useRealTimers());
}

async function playing(encounter = skirmish({ name: 'Ana' }, { tactic: 'passive' }), options?) {
  const room = await openRoom(encounter, options);
  const seat = await room.seat('ana');
  return Object.assign(room, { ana: seat, anas: await room.seatedPhone(seat.link) });
}

describe('a relay', () => {
  test('sees no name, token, key or picture, and no packet over 4 kB', async () => {
    const face = png(200, 200, 0);
    const room = await openRoom(skirmish({ name: 'Anastasia', portrait: hashOf(face) }));
    await room.host.pictures.add(face);
    const seat = await room.join('Anastasia');
    const phone = await room.seatedPhone(seat.link);
    await pass(phone);
    expect((await phone.device.readPicture(hashOf(face), 'original')).size).toBe(face.length);

    const all = Buffer.concat(room.relays.seen.flatMap(({ topic, bytes }) => [Buffer.from(topic), bytes]));
    const { key } = linkIn(room.host.room.view.links[0]);
    const secrets = [
      'Anastasia',
      'Skirmish',
      '"type"',
      room.id,
      seat.id,
      seat.token,
      hashOf(face),
      key,
      'IHDR',
    ];
    for (const secret of [
      ...secrets,
      Buffer.from(seat.token, 'hex'),
      Buffer.from(key, 'base64url').subarray(32),
    ])
      expect(all.includes(secret), String(secret)).toBe(false);
    expect(Math.max(...room.relays.seen.map(({ bytes }) => bytes.length))).toBeLessThanOrEqual(4096);
  });

  test("that forges, alters, reflects and repeats closes nothing, and spends none of a seat's rate", async () => {
    const { relays, host, anas, command } = await playing();
    await pass(anas);
    await settled();
    const recorded = [...relays.seen];
    const [up, down] = [recorded.find(toHost).topic, recorded.find(toDevice).topic];
    const counted = vi.spyOn(host.sessions, 'allowsMessage');
    const news = anas.news.length;
    for (let round = 0; round < 10; round++)
      for (const { bytes } of recorded)
        for (const topic of [up, down]) {
          const at = (round * 37) % bytes.length;
          const sameHeader = Uint8Array.from([...bytes.subarray(0, 58), ...randomBytes(200)]);
          for (const junk of [
            bytes,
            bytes.with(at, bytes[at] ^ 1),
            bytes.slice(0, at),
            sameHeader,
            new Uint8Array(60_000),
          ])
            relays.inject(topic, junk);
        }
    await settled();
    expect([counted.mock.calls.length, anas.news.length]).toEqual([0, news]);
    await command(hurt('ana', 3));
    await until(() => expect(anas.news.slice(news)).toEqual(['view']));
  });

  test.each([
    ['at once', () => {}],
    ['a minute later', () => vi.advanceTimersByTimeAsync(60_000)],
    ['after a restart', (room) => room.restart()],
  ])('that replays a whole conversation %s opens no session, and makes no request', async (_, wait) => {
    withFakeClock();
    const room = await playing();
    const visitor = await room.visit();
    await visitor.askFor('Ana');
    await pass(room.anas);
    const recorded = room.relays.seen.filter(toHost);
    visitor.withdraw();
    await until(() => expect(room.host.room.view.requests).toEqual([]));
    visitor.close();
    room.anas.device.stop();
    await settled();
    await wait(room);
    const opened = vi.spyOn(room.host.sessions, 'open');
    await settled();
    for (const { topic, bytes } of recorded) room.relays.inject(topic, bytes);
    await settled();
    expect([opened.mock.calls, room.host.room.view.requests]).toEqual([[], []]);
  });

  test("that replays the host's side of an old conversation shows a device nothing", async () => {
    const room = await playing();
    const recorded = room.relays.seen.filter(toDevice);
    room.stop();
    await until(() => expect(room.anas.news.at(-1)).toBe('offline'));
    await settled();
    for (const { topic, bytes } of recorded) room.relays.inject(topic, bytes);
    await settled();
    expect(room.anas.news).toEqual(['view', 'offline']);
  });

  test('that drops, repeats and reorders costs no connection, and each tap counts once', async () => {
    withFakeClock();
    const room = await playing(undefined, { mischief: { drop: 0.4, repeat: 0.3, delayMs: 30 } });
    const commands = vi.spyOn(await room.host.tables.get(room.id), 'command');
    for (let tap = 0; tap < 10; tap++) await pass(room.anas);
    expect(commands).toHaveBeenCalledTimes(10);
    expect(room.anas.news).toEqual(Array(11).fill('view'));
  });

  test('that loses the last packet delays it by under two seconds', async () => {
    withFakeClock();
    const { relays, anas, command } = await playing();
    relays.mischief.lose = toDevice;
    await command(hurt('ana', 3));
    await vi.advanceTimersByTimeAsync(50);
    expect(hp(anas)).toBe(500);
    relays.mischief.lose = () => false;
    await vi.advanceTimersByTimeAsync(1900);
    expect([hp(anas), anas.news]).toEqual([497, ['view', 'view']]);
  });

  test('that holds a picture back does not hold play back', async () => {
    const face = png(200, 200, 0);
    const room = await playing(skirmish({ portrait: hashOf(face) }));
    await room.host.pictures.add(Buffer.from(face));
    const large = randomBytes(500_000);
    vi.spyOn(room.host, 'picture').mockResolvedValue({ bytes: large, mediaType: 'image/png' });
    const isFull = ({ bytes }) => bytes.length > 3800;
    room.relays.mischief.lose = isFull;
    const picture = room.anas.device.readPicture(hashOf(face), 'original');
    await until(() => expect(room.relays.seen.some(isFull)).toBe(true));
    await pass(room.anas);
    room.relays.mischief.lose = () => false;
    expect(Buffer.from(await (await picture).arrayBuffer()).equals(large)).toBe(true);
  });

  test('cannot make the host agree on keys, and a holder of the link can only so often', async () => {
    const { relays, host } = await openRoom();
    const { key } = linkIn(host.room.view.links[0]);
    const hello = (tableKey) => {
      const { caller, secret } = keys.visitorIdentity(tableKey, keys.newPrivateKey());
      return sealOf(secret, headerOf(caller, randomBytes(FRESH_BYTES.device)), 'device').seal('hello');
    };
    const [guessed, held] = [
      [hello(`${key.slice(0, 44)}${'A'.repeat(20)}`)],
      Array.from({ length: 60 }, () => hello(key)),
    ];
    const agree = vi.spyOn(keys, 'visitorSecret');
    vi.spyOn(performance, 'now').mockReturnValue(performance.now());
    onTestFinished(() => vi.restoreAllMocks());
    for (const [packets, agreements] of [
      [guessed, 0],
      [held, 30],
    ]) {
      for (const packet of packets) relays.inject(topics.host(key.slice(0, 12)), packet);
      await settled();
      expect(agree).toHaveBeenCalledTimes(agreements);
    }
  });
});

describe('another player', () => {
  test("opens none of a seat's packets with their own key, and is not heard under that seat's name", async () => {
    const room = await playing(
      skirmish({}, { control: 'person' }, { id: 'ben', team: 'crew', control: 'person' }),
    );
    const { secret } = keys.seatIdentity((await room.seat('ben')).token);
    const recorded = room.relays.seen.filter(({ bytes }) => readHeader(bytes));
    const opens = (key) =>
      recorded.filter(({ bytes }) =>
        ['host', 'device'].some((end) => sealOf(key, readHeader(bytes).header, end).open(bytes)),
      );
    expect(opens(keys.seatIdentity(room.ana.token).secret)).toEqual(recorded);
    expect(opens(secret)).toEqual([]);

    const { header } = readHeader(recorded.at(-1).bytes);
    room.relays.inject(recorded.find(toHost).topic, sealOf(secret, header, 'device').seal('cut'));
    room.relays.inject(recorded.find(toDevice).topic, sealOf(secret, header, 'host').seal('cut'));
    await room.command(hurt('ana'));
    await until(() => expect(room.anas.news).toEqual(['view', 'view']));
  });

  test("who has the table's link cannot read another's grant, nor answer as the game master", async () => {
    const room = await openRoom();
    const { key } = linkIn(room.host.room.view.links[0]);
    await room.join('Ana');
    await settled();
    const grant = room.relays.seen.filter(toDevice);
    const { caller, header } = readHeader(grant.at(-1).bytes);
    const mine = keys.newPrivateKey();
    // Both things that they can work out: their own secret, and what a host with their key would share with the other.
    for (const secret of [keys.visitorIdentity(key, mine).secret, keys.visitorSecret(caller, key, mine)])
      expect(grant.filter(({ bytes }) => sealOf(secret, header, 'device').open(bytes))).toEqual([]);
    const { hostKey } = (await room.host.store.readDocument('rooms', 'room')).data;
    expect(
      sealOf(keys.visitorSecret(caller, key, hostKey), header, 'device').open(grant.at(-1).bytes),
    ).toBeDefined();
  });
});

test('under fog, two fights that differ only in who is hidden give a phone the same views, and a relay the same count of packets', async () => {
  withFakeClock();
  const lurker = { id: 'lurker', team: 'orcs', hidden: true, tactic: 'passive', at: [9, 9] };
  const told = [];
  for (const others of [[], [lurker]]) {
    const fight = skirmish({ at: [1, 1] }, { at: [2, 1], tactic: 'passive' }, ...others);
    const room = await playing({ ...fight, map: { size: [12, 12], fog: true } });
    await settled();
    room.relays.seen.length = 0;
    for (const { id } of others) await room.command(hurt(id));
    await room.command(hurt('ana'));
    await until(() => expect(hp(room.anas)).toBe(499));
    const { state, fog } = room.anas.view;
    told.push([state, fog.eyes, room.anas.events, room.anas.news, room.relays.seen.length]);
  }
  expect(told[1]).toEqual(told[0]);
});

describe('a device', () => {
  test('plays on while one relay works, and tells having none from having no game master', async () => {
    withFakeClock();
    const room = await playing();
    const { anas, relays } = room;
    relays.stop(RELAYS[0]);
    await pass(anas);
    expect([anas.seen.reach, anas.news]).toEqual(['connected', ['view', 'view']]);
    relays.stop(RELAYS[1]);
    expect([anas.seen.reach, anas.news.at(-1)]).toEqual(['no-relay', 'offline']);
    room.stop();
    relays.start(RELAYS[0]);
    await vi.advanceTimersByTimeAsync(5000);
    expect(anas.seen.reach).toBe('no-master');

    // By now it tries twice a minute, and yet is back as soon as the host is.
    await vi.advanceTimersByTimeAsync(120_000);
    const before = relays.seen.length;
    await vi.advanceTimersByTimeAsync(60_000);
    expect(relays.seen.length - before).toBe(2);
    await room.restart();
    await vi.advanceTimersByTimeAsync(100);
    expect(anas.seen.reach).toBe('connected');
    await until(() => expect(anas.view.id).toBe(room.id));
  });

  test('is back at once after a host that died without a word', async () => {
    const room = await playing();
    room.relays.mischief.lose = () => true;
    room.stop();
    room.relays.mischief.lose = () => false;
    await room.restart();
    await room.command(hurt('ana', 4));
    await vi.waitFor(() => expect(hp(room.anas)).toBe(496), 5000);
  });

  test('costs twelve packets a minute while idle, and none once it has vanished', async () => {
    withFakeClock();
    const { relays, anas, host, ana, command } = await playing();
    const sentInAMinute = async () => {
      const before = relays.seen.length;
      await vi.advanceTimersByTimeAsync(60_000);
      return (relays.seen.length - before) / RELAYS.length;
    };
    await vi.advanceTimersByTimeAsync(5000);
    expect(await sentInAMinute()).toBe(12);
    relays.mischief.lose = () => true;
    anas.device.stop();
    await sentInAMinute();
    expect(host.sessions.devicesOf(ana.id)).toEqual([]);
    await command(hurt('ana'));
    expect(await sentInAMinute()).toBe(0);
  });

  test.each([
    [VERSION + 1, 'update-page'],
    [VERSION - 1, 'update-master'],
  ])('that finds a host of version %i says %s', async (version, reach) => {
    const room = await openRoom();
    const { link, token } = await room.seat('ana');
    room.stop();
    const phone = room.phone(link);
    await until(() => expect(room.relays.seen.some(toHost)).toBe(true));
    const { header, device } = readHeader(room.relays.seen.find(toHost).bytes);
    const seal = sealOf(keys.seatIdentity(token).secret, header, 'host');
    room.relays.inject(topics.device(device), seal.seal('welcome', Buffer.from(JSON.stringify({ version }))));
    await until(() => expect(phone.seen.reach).toBe(reach));
  });
});
