import { describe, expect, test } from 'vitest';
import { until } from '../../testing/channel-contract.js';
import { hostWithRelays, linkIn, openRoom, RELAYS, SITE } from '../../testing/room/rooms.js';
import { hurt, rule, skirmish } from '../../testing/server.js';
import { DEFAULT_RELAYS } from './addresses.js';
import { isWhole, readLink, writeLink } from './links.js';
import { MOST_REQUESTS } from './lobby.js';

const OTHER = 'ws://127.0.0.1:4/mqtt';
const codeOf = (asking) =>
  asking.then(
    () => undefined,
    ({ problems }) => problems[0].code,
  );
const dialled = ({ relays }) => [...relays.ends].flatMap((end) => end.relays.map(({ address }) => address));
const offered = ({ standing }) => standing.offer.characters.map(({ name }) => name);
const crew = (...others) =>
  skirmish({ name: 'Ana' }, { name: 'Orc' }, { id: 'ben', name: 'Ben', team: 'crew' }, ...others);

describe('a room', () => {
  test("dials nothing until it is opened, and strangers' relays only with consent", async () => {
    const room = await hostWithRelays();
    expect(await room.master.readRoom()).toMatchObject({ isOpen: false, needsConsent: true, links: [] });
    expect(await codeOf(room.master.changeRoom({ body: { open: true } }))).toBe('consent-needed');
    await room.master.changeRoom({ body: { open: true, isLocal: true } });
    expect(await codeOf(room.master.changeRoom({ body: { isLocal: false } }))).toBe('consent-needed');
    expect(dialled(room)).toEqual([]);

    const { links } = await room.master.changeRoom({ body: { isLocal: false, consent: true } });
    expect(links).toEqual([expect.stringMatching(/^http:\/\/127.0.0.1:3\/#join=[\w-]{64}&via=1&via=2$/)]);
    await room.restart();
    expect([dialled(room), room.host.room.view.links]).toEqual([DEFAULT_RELAYS, links]);
    await room.master.changeRoom({ body: { open: false } });
    expect(dialled(room)).toEqual([]);
    expect(dialled(await room.restart())).toEqual([]);
  });

  test('started with relays uses those alone, and the next start forgets them', async () => {
    const room = await hostWithRelays({ relays: [OTHER] });
    await room.master.changeRoom({ body: { open: true } });
    expect(dialled(room)).toEqual([OTHER]);
    expect(await codeOf(room.master.changeRoom({ body: { relays: RELAYS } }))).toBe('relays-fixed');
    expect(dialled(await room.restart())).toEqual([]);
    await room.master.changeRoom({ body: { open: true, relays: RELAYS } });
    expect(dialled(await room.restart({ relays: [OTHER] }))).toEqual([OTHER]);
    expect(dialled(await room.restart())).toEqual(RELAYS);
  });

  test('listens once however often it is resumed, and not at all if it is stopped meanwhile', async () => {
    const room = await openRoom();
    const { room: own } = room.host;
    own.stop();
    await Promise.all([own.resume(), own.resume()]);
    expect(dialled(room)).toEqual(RELAYS);
    own.stop();
    const resuming = own.resume();
    own.stop();
    await resuming;
    expect(dialled(room)).toEqual([]);
  });

  test('that is changed while its page is put away is still open afterwards', async () => {
    const room = await openRoom();
    room.host.room.stop();
    await room.master.changeRoom({ body: { fight: room.id } });
    await room.host.room.resume();
    expect(dialled(room)).toEqual(RELAYS);
  });

  test('refuses a bad address, and changes nothing', async () => {
    const { master } = await openRoom();
    const before = await master.readRoom();
    for (const [body, code] of [
      [{ relays: ['ftp://x'] }, 'bad-relay'],
      [{ site: 'javascript:1', open: false }, 'bad-site'],
      [{ fight: 'gone' }, 'not-found'],
    ])
      expect(await codeOf(master.changeRoom({ body }))).toBe(code);
    expect(await master.readRoom()).toEqual(before);
    expect((await master.changeRoom({ body: { site: 'http://localhost/a' } })).site).toBe(
      'http://localhost/a',
    );
    expect((await master.changeRoom({ body: { site: '' } })).site).toBe(SITE);
  });

  test('takes its phones along to other relays, and tells them when it closes', async () => {
    const room = await openRoom();
    const phone = await room.seatedPhone((await room.seat('ana')).link);
    await room.master.changeRoom({ body: { relays: [OTHER] } });
    await room.command(hurt('ana', 5));
    await until(() => expect(phone.view.state.combatants[0].hp).toBe(495));
    expect([phone.seen.link.relays, dialled(room)]).toEqual([[OTHER], [OTHER, OTHER]]);

    await room.master.changeRoom({ body: { open: false } });
    await until(() => expect([phone.seen.reach, phone.view]).toEqual(['room-closed', undefined]));
    expect((await room.master.listSeats(room)).seats[0]).not.toHaveProperty('link');
    await room.master.changeRoom({ body: { open: true } });
    await until(() => expect([phone.seen.reach, phone.view.id]).toEqual(['connected', room.id]));
  });

  test('tells a seat that was revoked while it was away, even after a restart', async () => {
    const room = await openRoom();
    const seat = await room.join('Ana');
    await room.master.revokeSeat({ id: room.id, seat: seat.id });
    await room.restart();
    const phone = room.phone(seat.link);
    await until(() => expect([phone.refusal, phone.news]).toEqual(['bad-token', ['refused']]));
  });

  test('is in no backup', async () => {
    const room = await openRoom();
    const pieces = [];
    for await (const piece of room.host.backups.take()) pieces.push(piece);
    const { unzipSync } = await import('fflate');
    const all = Buffer.concat(Object.values(unzipSync(Buffer.concat(pieces)))).toString();
    const { hostKey, tableKeys } = (await room.host.store.readDocument('rooms', 'room')).data;
    expect(['Skirmish', hostKey, tableKeys[0]].map((text) => all.includes(text))).toEqual([
      true,
      false,
      false,
    ]);
  });
});

describe('a link', () => {
  test('is read as it was written, and known when it is cut short', () => {
    const link = {
      role: 'seat',
      token: 'ab12',
      room: 'A'.repeat(12),
      relays: [DEFAULT_RELAYS[1], 'wss://u:p%26@x.example/m?a=1&b=+'],
    };
    expect(readLink(writeLink(link))).toEqual(link);
    expect([link, readLink('#join=abc'), readLink('#seat=ab&room=A&via=1')].map(isWhole)).toEqual([
      true,
      false,
      false,
    ]);
    expect(readLink('#/fight/1')).toBeUndefined();
  });
});

describe("the table's link", () => {
  test('offers the players who are in sight, and looks the same whoever is hidden', async () => {
    const room = await openRoom(crew({ id: 'spy', name: 'Spy', team: 'crew', hidden: true }));
    const visitor = await room.visit();
    const anyone = { id: expect.not.stringMatching(/^(ana|ben)$/), isTaken: false };
    expect(visitor.standing).toEqual({
      step: 'choosing',
      offer: {
        kit: expect.objectContaining({ ruleset: 'espacio-salvaje' }),
        name: 'Skirmish',
        hasScreen: true,
        characters: [
          { ...anyone, name: 'Ana' },
          { ...anyone, name: 'Ben' },
        ],
      },
    });
    for (const id of ['spy', 'orc', 'ana']) {
      const before = visitor.standing;
      visitor.ask({ characters: [id] });
      await until(() => expect(visitor.standing).not.toBe(before));
      expect([visitor.standing.problem.code, room.host.room.view.requests]).toEqual(['offer-changed', []]);
    }
    await room.command(rule({ do: 'reveal', targets: ['spy'] }));
    await until(() => expect(offered(visitor)).toEqual(['Ana', 'Ben', 'Spy']));
  });

  test('tells the game master at once, with a code for each, and seats only the one let in', async () => {
    const room = await openRoom(crew());
    let requests = [];
    room.host.room.watch((view) => ({ requests } = view));
    const [one, other] = [await room.visit(), await room.visit()];
    const [first, second] = [await one.askFor('Ben'), await other.askFor('Ben')];
    expect(one.standing.code).not.toBe(other.standing.code);
    expect(requests).toMatchObject(
      [one, other].map(({ standing: { code } }) => ({ code, names: ['Ben'], taken: [] })),
    );

    const seat = await room.master.letIn({ request: first });
    expect(await codeOf(room.master.letIn({ request: first }))).toBe('request-gone');
    await until(() => expect(one.standing).toEqual({ step: 'seated', link: linkIn(seat.link) }));
    expect((await room.seatedPhone(seat.link)).view.seat).toEqual(['ben']);
    expect(requests).toMatchObject([{ id: second, taken: ['Ben'] }]);
    await room.master.turnAway({ request: second });
    await until(() => expect(other.standing.problem.code).toBe('turned-away'));
    expect([requests, one.memory.text]).toEqual([[], '']);
    expect((await room.seatedPhone((await room.join()).link)).view.role).toBe('screen');
  });

  test("keeps a request and its answer through the phone's reload and the host's", async () => {
    const room = await openRoom();
    const first = await room.visit();
    await first.askFor('Ana');
    first.close();
    const second = await room.visit(undefined, first.memory);
    expect(second.standing).toEqual(first.standing);
    await room.restart();
    await until(() => expect(room.host.room.view.requests).toMatchObject([{ names: ['Ana'] }]));
    second.close();
    await until(() => expect(room.host.room.view.requests[0].isPresent).toBe(false));
    const { token } = await room.master.letIn({ request: room.host.room.view.requests[0].id });
    await room.restart();
    expect((await room.visit(undefined, first.memory)).standing.link.token).toBe(token);
  });

  test("takes back a device's seat once it is let in to another, but no link that was handed out", async () => {
    const room = await openRoom(crew());
    const [own, handed] = [await room.join('Ana'), await room.seat('ana')];
    const ask = async ({ token }) => Object.assign(await room.visit(), { leaves: token }).askFor('Ben');
    const kept = () => [own, handed].map(({ id }) => room.host.seats.find(id) !== undefined);
    await room.master.turnAway({ request: await ask(own) });
    await room.master.letIn({ request: await ask(handed) });
    expect(kept()).toEqual([true, true]);
    await room.master.letIn({ request: await ask(own) });
    expect(kept()).toEqual([false, true]);
  });

  test('gives one seat for two taps, and none once the link is replaced', async () => {
    const room = await openRoom();
    const [first, second] = [
      await (await room.visit()).askFor('Ana'),
      await (await room.visit()).askFor('Ana'),
    ];
    const letIn = (request) => codeOf(room.master.letIn({ request }));
    expect(await Promise.all([letIn(first), letIn(first)])).toEqual([undefined, 'request-gone']);
    await room.master.replaceTableLink();
    expect([await letIn(second), room.host.seats.all().length]).toEqual(['request-gone', 1]);
  });

  test("keeps a tab's request when an older tab of that phone connects again", async () => {
    const room = await openRoom(crew());
    const older = await room.visit();
    await older.askFor('Ana');
    const newer = await room.visit(undefined, older.memory);
    await newer.askFor('Ben');
    newer.close();
    await room.restart();
    await until(() => expect(room.host.room.view.requests).toMatchObject([{ names: ['Ben'] }]));
  });

  test('is replaced without touching a seat', async () => {
    const room = await openRoom();
    const phone = await room.seatedPhone((await room.join('Ana')).link);
    const [old] = room.host.room.view.links;
    const waiting = await room.visit();
    await waiting.askFor('Ana');
    expect((await room.master.replaceTableLink()).requests).toEqual([]);
    await until(() => expect(waiting.standing).toEqual({ step: 'link-replaced' }));
    expect((await room.visit(old)).standing).toEqual({ step: 'link-replaced' });
    expect([offered(await room.visit()), phone.news]).toEqual([['Ana'], ['view']]);
  });

  test('takes only so many requests, and so often', async () => {
    const room = await openRoom();
    const eager = await room.visit();
    for (let times = 0; times < 6; times++) await eager.askFor('Ana');
    expect(eager.standing.problem.code).toBe('too-fast');
    const all = [];
    while (all.length <= MOST_REQUESTS) {
      all.push(await room.visit());
      await all.at(-1).askFor('Ana');
    }
    expect(all.at(-1).standing.problem.code).toBe('lobby-full');
    all[3].close();
    await until(() => expect(room.host.room.view.requests[3].isPresent).toBe(false));
    expect(await all.at(-1).askFor('Ana')).toBeDefined();
    expect(room.host.room.view.requests).toHaveLength(MOST_REQUESTS);
  });

  test('goes on to the next fight, where a request for the last one is not honoured', async () => {
    const room = await openRoom();
    const visitor = await room.visit();
    const request = await visitor.askFor('Ana');
    await room.master.startFight({ body: skirmish({ name: 'Eva' }), after: room.id });
    expect(await codeOf(room.master.letIn({ request }))).toBe('request-gone');
    await until(() =>
      expect([offered(visitor), visitor.standing.problem.code]).toEqual([['Eva'], 'offer-changed']),
    );
  });

  test("gives each of a member's devices its own seat, in every fight of the campaign", async () => {
    const room = await hostWithRelays();
    const { master } = room;
    const { ruleset, combatants } = crew({ id: 'spy', name: 'Spy', team: 'crew', hidden: true });
    const [ana, orc, ben, spy] = combatants;
    const encounters = [{ combatants: [{ member: 'ana' }, orc] }];
    const { id } = await master.addCampaign({
      body: { ruleset, name: 'Saga', party: [ana, ben, spy], encounters },
    });
    const [encounter] = (await master.readCampaign({ id })).encounters;
    await master.changeRoom({ body: { open: true, relays: RELAYS, campaign: id } });
    const visitor = await room.visit();
    expect([offered(visitor), visitor.standing.offer.hasScreen]).toEqual([['Ana', 'Ben'], true]);
    const screen = room.phone((await room.join()).link);
    await until(() => expect(screen.refusal).toBe('between-fights'));
    const early = await room.join('Ana');
    const phones = [room.phone(early.link)];
    await until(() => expect(phones[0].refusal).toBe('between-fights'));
    const request = await visitor.askFor('Ana');

    await master.startCampaignFight({ id, encounter });
    const late = await master.letIn({ request });
    const given = await master.addLink({ id, member: 'ana' });
    expect(new Set([early, late, given].map(({ token }) => token)).size).toBe(3);
    expect(await room.join('Ben')).toMatchObject({ kind: 'member', combatants: [] });
    phones.push(room.phone(late.link), room.phone(given.link));
    const next = await master.startCampaignFight({ id, encounter });
    await until(() => expect(phones.map(({ view }) => view.id)).toEqual(Array(3).fill(next.id)));
    await until(() => expect(screen.view).toMatchObject({ id: next.id, role: 'screen' }));
    expect(room.host.room.view.venue).toEqual({ campaign: id, fight: next.id });

    for (const link of [early.id, given.id]) await master.revokeLink({ id, link });
    await until(() =>
      expect(phones.map(({ refusal }) => refusal)).toEqual(['bad-token', undefined, 'bad-token']),
    );
  });
});
