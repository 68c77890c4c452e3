/**
 * What every channel must do, with a real `Session` at one end and a real `Device` at the other. `serve` is given an
 * open data folder, and gives back how to make a dialer for a seat.
 */
import { expect, onTestFinished, test, vi } from 'vitest';
import { operationsOf } from '../host/operations.js';
import { Device } from '../host/session/device.js';
import { PROBE_MS } from '../host/session/session.js';
import { InputError, problem } from '../schema/problem.js';
import { openData } from '../server/storage/open-data.js';
import { temporaryFolder } from './folder.js';
import { hashOf, png } from './pictures.js';
import { hurt, PASS, skirmish } from './server.js';

export const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 5 });
const codesOf = (asking) =>
  asking.then(
    () => [],
    ({ problems }) => problems.map(({ code }) => code),
  );

/** A device, and the view and log that its news add up to. */
export function follow(dialer, followsCampaign = false) {
  const phone = { news: [], pointed: [], campaigns: [], view: undefined, events: [], refusal: undefined };
  const device = new Device(
    dialer,
    (news) => {
      if (news.type === 'campaign') return void phone.campaigns.push(news.campaign ?? news.problems[0].code);
      phone.news.push(news.type);
      if (news.type === 'pointed') return void phone.pointed.push(news);
      phone.view = news.view;
      phone.refusal = news.type === 'offline' ? phone.refusal : news.problems?.[0].code;
      if (news.view) phone.events = [...phone.events.slice(0, news.keep), ...news.events];
    },
    followsCampaign,
  );
  onTestFinished(() => device.stop());
  return Object.assign(phone, { device });
}

/** One connection with no device behind it. */
function connect(dialer) {
  const raw = { heard: [], closed: undefined };
  const connection = dialer.connect({
    hear: (text) => raw.heard.push(text),
    closed(reason) {
      raw.closed ??= reason || 'cut off';
    },
  });
  onTestFinished(() => connection.close());
  return Object.assign(raw, connection);
}

/** A host with one fight, in which a seat plays Ana. */
export async function seated(serve, encounter = skirmish()) {
  const onFault = vi.fn();
  const data = await openData(temporaryFolder(), { onFault, addresses: () => [] });
  onTestFinished(() => {
    data.close();
    expect(onFault.mock.calls).toEqual([]);
  });
  const { host, tokens } = data;
  const dialerFor = await serve(data);
  const master = operationsOf(host);
  const { id } = await master.startFight({ body: encounter });
  const seat = await master.addSeat({ id, body: { combatants: ['ana'] } });
  const whenIn = async (each, isIn) => until(() => expect(isIn(each)).toBeTruthy()).then(() => each);
  return {
    host,
    tokens,
    master,
    id,
    seat,
    dialerFor,
    follow: () => whenIn(follow(dialerFor(seat)), ({ view }) => view),
    connect: () => whenIn(connect(dialerFor(seat)), ({ heard }) => heard[0]),
    devices: async () => (await master.listSeats({ id })).seats[0].devices,
    seen: async () =>
      JSON.parse(JSON.stringify(await (await host.join(host.seats.find(seat.id), id)).look())),
  };
}

export function testChannel(serve) {
  test('shows a command before it acknowledges it, and refuses it the second time', async () => {
    const table = await seated(serve);
    const phone = await table.follow();
    const answer = { type: 'answer', decision: phone.view.decision.id, order: PASS };
    await phone.device.send(answer);
    expect(phone.view.decision.id).not.toBe(answer.decision);
    expect(phone).toMatchObject(await table.seen());
    expect(await codesOf(phone.device.send(answer))).toEqual(['stale-decision']);
    expect(await codesOf(phone.device.send(hurt('orc')))).toEqual(['not-allowed']);
  });

  test('carries a story once it is shared', async () => {
    const { master, id, ...table } = await seated(serve);
    const phone = await table.follow();
    await master.command({ id, body: hurt('orc', 500) });
    expect(await codesOf(phone.device.readStory(id))).toEqual(['not-found']);
    await master.shareStory({ id });
    await until(() => expect(phone.view.story).toBeTruthy());
    const story = await phone.device.readStory(id);
    expect(story).toMatchObject({ recap: { fallen: ['orc'] }, reel: { events: phone.events } });
  });

  test('carries pointing both ways', async () => {
    const mapped = skirmish();
    const combatants = mapped.combatants.map((one, x) => ({ ...one, at: [x, 0] }));
    const { master, id, ...table } = await seated(serve, { ...mapped, combatants });
    const phone = await table.follow();
    await phone.device.send({ type: 'point', at: [3, 4] });
    await master.command({ id, body: { type: 'point', at: [5, 6] } });
    await until(() =>
      expect(phone.pointed).toEqual([
        { type: 'pointed', at: [3, 4], role: 'seat', by: 'ana' },
        { type: 'pointed', at: [5, 6], role: 'master' },
      ]),
    );
  });

  test('keeps the log in step through an undo, and catches up whole after a loss', async () => {
    const { master, id, ...table } = await seated(serve);
    const phone = await table.follow();
    for (const body of [hurt('ana', 5), hurt('ana', 7), { type: 'undo' }]) await master.command({ id, body });
    await until(async () => expect(phone).toMatchObject(await table.seen()));

    const sent = codesOf(phone.device.send({ type: 'answer', decision: 0, order: PASS }));
    phone.device.reconnect(50);
    expect(await sent).toEqual(['unconfirmed']);
    expect(await codesOf(phone.device.send(hurt('orc')))).toEqual(['server-unreachable']);
    await master.command({ id, body: hurt('ana', 20) });
    await until(() => expect(phone.view.state.combatants[0].hp).toBe(475));
    expect(phone).toMatchObject(await table.seen());
    phone.device.stop();
    await until(async () => expect(await table.devices()).toBe(0));
  });

  test('says that a fight is deleted, returns when it is restored, and follows its seat until that is revoked', async () => {
    const { master, id, seat, ...table } = await seated(serve);
    const [phone, raw] = [await table.follow(), await table.connect()];
    await master.deleteFight({ id });
    await until(() => expect([phone.refusal, raw.closed]).toEqual(['not-found', 'deleted']));
    await master.restoreFight({ id });
    await until(() => expect(phone.view.id).toBe(id));
    const next = await master.startFight({ body: skirmish(), after: id });
    await until(() => expect(phone.view.id).toBe(next.id));
    await master.revokeSeat({ id: next.id, seat: seat.id });
    await until(() => expect(phone.refusal).toBe('bad-token'));
  });

  test('sends a member its campaign when what it sees of it changes, and calls it into the next', async () => {
    const { master, dialerFor } = await seated(serve);
    const { ruleset, combatants } = skirmish();
    const [ana, orc] = combatants;
    const file = {
      ruleset,
      name: 'Saga',
      party: [ana],
      encounters: [{ combatants: [{ member: 'ana' }, orc] }],
    };
    const { id } = await master.addCampaign({ body: file });
    const phone = follow(dialerFor(await master.addLink({ id, member: 'ana' })), true);
    await until(() => expect(phone.refusal).toBe('between-fights'));
    const first = { campaign: 'Saga', state: { combatants: [{ id: 'ana' }] } };
    await until(() => expect(phone.campaigns).toMatchObject([first]));
    for (const changes of [{ notes: 'A secret' }, { name: 'Epic' }])
      await master.changeCampaign({ id, body: { changes } });
    await until(() => expect(phone.campaigns).toMatchObject([first, { campaign: 'Epic' }]));
    phone.device.reconnect();
    await until(() => expect(phone.campaigns).toHaveLength(3));
    expect(await codesOf(phone.device.send(hurt('orc')))).toEqual(['between-fights']);

    const [encounter] = (await master.readCampaign({ id })).encounters;
    const fight = await master.startCampaignFight({ id, encounter });
    await until(() => expect(phone.view.id).toBe(fight.id));
    await master.deleteFight(fight);
    await until(() => expect(phone.refusal).toBe('between-fights'));
    await master.restoreFight(fight);
    await until(() => expect(phone.view.id).toBe(fight.id));
  });

  test('tells a seat nothing of an error that is not on the allow-list', async () => {
    const table = await seated(serve);
    const phone = await table.connect();
    const secret = new InputError([
      problem('unknown-member', { id: 'spy', values: ['hive-queen'] }, ['spy']),
    ]);
    for (const asked of ['campaignOf', 'picture', 'join'])
      vi.spyOn(table.host, asked).mockRejectedValue(secret);
    phone.send('{"type":"campaign","ref":1}');
    phone.send('{"type":"picture","ref":2,"hash":"abc"}');
    await until(() => expect(phone.heard).toHaveLength(4));
    expect(phone.heard.slice(1)).toEqual([
      '{"type":"campaign","problems":[{"code":"withheld"}]}',
      '{"type":"ack","ref":1}',
      '{"type":"ack","ref":2,"problems":[{"code":"withheld"}]}',
    ]);
    const late = connect(table.dialerFor(table.seat));
    await until(() => expect(late.heard).toEqual(['{"type":"refused","problems":[{"code":"withheld"}]}']));
  });

  test('brings a picture in pieces of at most 64 kB, if the seat may see it', async () => {
    const [face, secret] = [png(500, 500, 0), png(2, 2)];
    const table = await seated(serve, skirmish({ portrait: hashOf(face) }));
    for (const bytes of [face, secret]) await table.host.pictures.add(bytes);
    const { device } = await table.follow();
    const picture = await device.readPicture(hashOf(face), 'token');
    expect([picture.type, hashOf(Buffer.from(await picture.arrayBuffer()))]).toEqual([
      'image/png',
      hashOf(face),
    ]);
    expect(await codesOf(device.readPicture(hashOf(secret), 'token'))).toEqual(['not-allowed']);

    const raw = await table.connect();
    raw.send(JSON.stringify({ type: 'picture', ref: 1, hash: hashOf(face) }));
    await until(() => expect(JSON.parse(raw.heard.at(-1))).toMatchObject({ type: 'ack', ref: 1 }));
    expect(Math.max(...raw.heard.map((text) => text.length))).toBeLessThanOrEqual(64_000);
  });

  test('refuses a malformed message, and closes on one that is too large', async () => {
    const table = await seated(serve);
    const raw = await table.connect();
    for (const text of ['{', '{"type":"what","ref":3}', '{"type":"ping"}']) raw.send(text);
    await until(() =>
      expect(raw.heard.slice(1).map((text) => JSON.parse(text))).toMatchObject([
        { ref: -1, problems: [{ code: 'not-json' }] },
        { ref: -1, problems: [{ code: 'bad-message' }] },
        { type: 'pong' },
      ]),
    );
    // Two bytes each.
    const text = 'ñ'.repeat(33_000);
    raw.send(text);
    await until(() => expect(raw.closed).toBeDefined());
    expect(raw.heard).toHaveLength(4);
    const { device } = await table.follow();
    expect(await codesOf(device.send({ type: 'answer', text }))).toEqual(['body-too-large']);
  });

  test('closes on a seat that sends too fast', async () => {
    const raw = await (await seated(serve)).connect();
    for (let sent = 0; sent < 1000; sent++) raw.send('{"type":"ping"}');
    await until(() => expect(raw.closed).toBe('too-fast'));
  });

  test("replaces a seat's oldest device with its ninth", async () => {
    const table = await seated(serve);
    const all = [];
    while (all.length < 9) all.push(await table.connect());
    await until(() => expect(all.map(({ closed }) => closed)).toEqual(['cut off', ...Array(8)]));
    expect(await table.devices()).toBe(8);
  });

  test('keeps a device that has nothing to say, since its channel answers for it', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => vi.useRealTimers());
    const table = await seated(serve);
    const opened = vi.spyOn(table.host.sessions, 'open');
    const raw = await table.connect();
    const signsOfLife = vi.spyOn(opened.mock.results[0].value, 'noteAlive');
    for (const probes of [1, 2, 3]) {
      vi.advanceTimersByTime(PROBE_MS);
      await until(() => expect(signsOfLife).toHaveBeenCalledTimes(probes));
    }
    expect([raw.closed, await table.devices()]).toEqual([undefined, 1]);
  });
}
