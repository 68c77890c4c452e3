import { describe, expect, test, vi } from 'vitest';
import { toBase64 } from '../../formats/pictures/carried.js';
import { follow, until } from '../../testing/channel-contract.js';
import { hashOf, png } from '../../testing/pictures.js';
import { hostWithRelays, openRoom, RELAYS } from '../../testing/room/rooms.js';
import { hurt, rule, skirmish } from '../../testing/server.js';
import { blobOf, largeFileOf } from '../backups/large-file.js';
import { inPageDialer } from '../session/channels/in-page.js';

const STATISTICS = { actions: 2, vac: 5, vdc: 5, hp: 30 };
const RIFLE = { id: 'rifle-x', name: 'Rifle X', damage: '2d6', range: 50, ammo: 6, known: true };
const RAY = { id: 'death-ray', name: 'Death ray', damage: '9d6', range: 99, piercing: 7 };
const ANA = {
  id: 'ana',
  name: 'Ana',
  team: 'crew',
  ...STATISTICS,
  weapons: ['rifle-x'],
  notes: 'She is the traitor',
};
const ORC = { name: 'Orc', team: 'foes', control: 'person', ...STATISTICS };
const HERO = { sheet: { name: 'Bea', ...STATISTICS, weapons: [{ id: 'rifle-x' }] }, notes: 'Mine' };
const FACE = png(40, 40);

const problemsOf = (asking) =>
  asking.then(
    () => [],
    ({ problems }) => problems,
  );
const codesOf = async (asking) => (await problemsOf(asking)).map(({ code }) => code);

async function phoneAt(room, { id }) {
  const phone = follow(
    inPageDialer(async () => room.host, room.host.seats.find(id), 'current'),
    true,
  );
  await until(() => expect(phone.campaigns).not.toEqual([]));
  const own = () => phone.campaigns.at(-1).sheets[0];
  const tell = (type, rest) => phone.device.tellCampaign({ type, character: own().character, ...rest });
  const propose = (changes, before = own().sheet) =>
    tell('propose', { before, after: { ...before, ...changes } });
  return Object.assign(phone, { own, tell, propose });
}

async function saga({
  catalogue = { weapons: [RIFLE, RAY] },
  ana = ANA,
  ruleset = 'espacio-salvaje',
  orc = ORC,
  line,
  map,
} = {}) {
  const room = await hostWithRelays();
  const scene = { map, combatants: [{ member: 'ana', ...line }, orc] };
  const { id } = await room.master.addCampaign({
    body: { ruleset, catalogue, party: [ana], encounters: [scene, scene] },
  });
  await room.master.changeRoom({ body: { open: true, relays: RELAYS, campaign: id } });
  const link = await room.master.addLink({ id, member: 'ana' });
  const read = () => room.master.readCampaign({ id });
  return Object.assign(room, {
    id,
    link,
    read,
    member: async (at = 0) => (await read()).file.party[at],
    edit: async (changes) =>
      room.master.changeCampaign({
        id,
        body: { changes: { party: [{ ...(await room.member()), ...changes }] } },
      }),
    accept: (body = {}) =>
      room.master.acceptProposal({ proposal: room.host.room.view.proposals[0].id, body }),
    async fight(scene = 0) {
      const fight = await room.master.startCampaignFight({ id, encounter: (await read()).encounters[scene] });
      const command = (body) => room.master.command({ ...fight, body });
      const table = await room.host.tables.get(fight.id);
      return {
        ...fight,
        command,
        who: (one) => table.fight.state.combatants.find((each) => each.id === one),
      };
    },
  });
}

async function askWith(room, hero, more = {}) {
  const visitor = await room.visit();
  const before = visitor.standing;
  visitor.ask({ characters: [], hero, ...more });
  await until(() => expect(visitor.standing).not.toBe(before));
  return visitor;
}

const letIn = (room) => room.master.letIn({ request: room.host.room.view.requests[0].id });

test.each(['no', 'an earlier', 'a later'])(
  'a player with real dice and %s unused link is asked for the opening initiative',
  async (link) => {
    const sheet = { from: 'guard', team: 'crew' };
    const room = await saga({
      ruleset: '12plus',
      catalogue: {},
      ana: { id: 'ana', name: 'Ana', ...sheet },
      orc: { ...sheet, team: 'foes' },
    });
    if (link !== 'an earlier') await room.host.links.revoke(room.id, room.link.id);
    const visitor = await room.visit();
    visitor.ask({ characters: [visitor.standing.offer.characters[0].id], dice: 'real' });
    await until(() => expect(room.host.room.view.requests).toHaveLength(1));
    await letIn(room);
    if (link === 'a later') await room.master.addLink({ id: room.id, member: 'ana' });
    const { fight } = await room.host.tables.get((await room.fight()).id);
    expect(fight.decision).toMatchObject({ kind: 'roll', by: 'ana', purpose: 'initiative' });
  },
);

describe('a new hero', () => {
  test('rolls the real dice that its player chose between fights too, before one and after it', async () => {
    const room = await saga();
    await askWith(room, HERO, { dice: 'real' });
    const seat = await letIn(room);
    const roll = async (total) => {
      const phone = await phoneAt(room, seat);
      expect(phone.campaigns.at(-1).state.combatants[0].profile.dice).toBe('real');
      await phone.device.tellCampaign(rule({ do: 'roll', dice: '2d6', target: 'bea', total }));
      await until(() => expect(phone.campaigns.at(-1).rolls.at(-1).event.roll.total).toBe(total));
    };
    await roll(11);
    await (await room.fight()).command(rule({ do: 'end' }));
    await roll(3);
  });

  test('joins the party, the fight under way and the scenes to come with one tap, and takes its wounds home', async () => {
    const room = await saga({ line: { at: [3, 4] }, orc: { ...ORC, at: [9, 9] } });
    const fight = await room.fight();
    await askWith(room, { ...HERO, photo: toBase64(FACE), counters: { Gold: 3 } });
    expect(room.host.room.view.requests).toMatchObject([{ names: ['Bea'], hero: HERO }]);
    const phone = await phoneAt(room, await letIn(room));
    expect(await room.member(1)).toEqual({
      id: 'bea',
      ...HERO.sheet,
      team: 'crew',
      control: 'person',
      portrait: hashOf(FACE),
      counters: { Gold: 3 },
    });
    expect([phone.view.seat, phone.own().notes]).toEqual([['bea'], 'Mine']);
    expect(fight.who('bea')).toMatchObject({ sheet: { weapons: [{ damage: '2d6' }] } });
    await fight.command(hurt('bea', 7));
    await fight.command(rule({ do: 'end' }));
    await room.master.returnToParty({ id: room.id, fight: fight.id });
    expect((await room.fight(1)).who('bea').hp).toBe(23);
  });

  test.each([
    [[3, 4], undefined],
    [[-30, -4], undefined],
    [
      [3, 4],
      {
        size: [20, 20],
        walls: [
          [
            [0, 4.6],
            [20, 4.6],
          ],
        ],
      },
    ],
  ])('stands near a friend at %j, on a spot of its own, now and in the next scene', async (at, map) => {
    const room = await saga({ line: { at }, orc: { ...ORC, at: [9, 9] }, map });
    const first = await room.fight();
    await askWith(room, HERO);
    await letIn(room);
    for (const { x, y } of [first.who('bea'), (await room.fight(1)).who('bea')]) {
      expect(Math.hypot(x - at[0], y - at[1])).toBeGreaterThanOrEqual(1.5);
      expect(Math.hypot(x - at[0], y - at[1])).toBeLessThan(3);
      if (map) expect(y).toBeLessThan(4.6);
    }
  });

  test("enters a loose fight, with Asalto's own items, and can change there", async () => {
    const room = await openRoom();
    const [weapon] = (await room.visit()).standing.offer.kit.catalogue.weapons;
    await askWith(room, { sheet: { ...HERO.sheet, weapons: [{ id: weapon.id }] }, notes: 'Mine' });
    const seat = await letIn(room);
    await (await phoneAt(room, seat)).propose({ vac: 9, name: 'Beatriz' });
    await room.restart();
    const [{ id: proposal }] = room.host.room.view.proposals;
    await room.master.acceptProposal({ proposal, body: { trusted: true } });
    const phone = await phoneAt(room, seat);
    expect(phone.own()).toMatchObject({
      sheet: { name: 'Beatriz', vac: 9 },
      notes: 'Mine',
      answer: 'accepted',
      trusted: true,
    });
    expect(phone.view.state.combatants.at(-1)).toMatchObject({
      profile: { team: 'crew' },
      sheet: { vac: 9, weapons: [{ id: weapon.id }] },
    });
    expect(room.host.room.view.trusted).toEqual([{ home: seat.id, character: 'Beatriz' }]);
  });

  test.each([
    [{ sheet: { name: 'Bea' } }, 'missing-or'],
    [{ sheet: { ...HERO.sheet, team: 'foes' } }, 'unknown-key'],
    [{ ...HERO, photo: toBase64(png(600, 600, 9)).slice(0, 400) }, 'picture-too-wide'],
    [{ ...HERO, photo: btoa('<svg onload="">') }, 'picture-kind'],
  ])('that cannot be played never reaches the game master: %#', async (hero, code) => {
    const room = await saga();
    expect((await askWith(room, hero)).standing.problem.code).toBe(code);
    expect(room.host.room.view.requests).toEqual([]);
  });
});

describe('a proposal', () => {
  test("is a change: wounds, shots and the game master's edits stay, in the party and in the fight", async () => {
    const room = await saga({ ana: { ...ANA, wounds: 4, weapons: [{ id: 'rifle-x', spent: 1 }] } });
    const fight = await room.fight();
    const phone = await phoneAt(room, room.link);
    await phone.propose({
      hp: 40,
      weapons: [
        { id: 'rifle-x', range: 60 },
        { name: 'Club', damage: '1d6' },
      ],
    });
    await room.edit({
      vdc: 8,
      weapons: [
        { id: 'rifle-x', spent: 1 },
        { name: 'Gift', damage: '1d4' },
      ],
    });
    await fight.command(hurt('ana', 6));
    await fight.command(rule({ do: 'ammo', target: 'ana', weapon: 'rifle-x', shots: 2 }));
    expect(room.host.room.view.proposals).toMatchObject([
      { name: 'Ana', before: { hp: 30, vdc: 8 }, after: { hp: 40, vdc: 8 } },
    ]);
    await room.accept();
    expect(await room.member()).toMatchObject({
      hp: 40,
      vdc: 8,
      wounds: 4,
      notes: ANA.notes,
      weapons: [{ id: 'rifle-x', range: 60, spent: 1 }, { name: 'Club' }, { name: 'Gift' }],
    });
    expect(fight.who('ana')).toMatchObject({
      hp: 30,
      magazines: [{ shots: 2 }],
      sheet: { hp: 40, weapons: [{ range: 60 }, { name: 'Club' }] },
    });
    await until(() => expect(phone.own()).toMatchObject({ answer: 'accepted', sheet: { hp: 40 } }));
    await fight.command(rule({ do: 'end' }));
    await room.master.returnToParty({ id: room.id, fight: fight.id });
    expect(await room.member()).toMatchObject({ wounds: 10, weapons: [{ spent: 4 }, {}, {}] });
  });

  test("keeps a mount's wounds and the uses that are gone", async () => {
    const body = { reflexes: 6, constitution: 6, power: 6 };
    const abilities = [{ name: 'Salve', heals: '1d4', uses: 3, used: 2 }];
    const ana = {
      id: 'ana',
      team: 'crew',
      ...body,
      abilities,
      mount: { name: 'Nag', groundSpeed: 9, hp: 20, wounds: 2 },
    };
    const room = await saga({
      ruleset: '12plus',
      catalogue: {},
      ana,
      orc: { name: 'Orc', team: 'foes', control: 'person', ...body },
    });
    const fight = await room.fight();
    await fight.command(rule({ do: 'damage', targets: ['ana'], aim: 'mount', amount: 5 }));
    const phone = await phoneAt(room, room.link);
    await phone.propose({
      mount: { name: 'Nag', groundSpeed: 12, hp: 20 },
      abilities: [{ name: 'Balm', heals: '2d4', uses: 3 }],
    });
    await room.accept();
    expect(await room.member()).toMatchObject({
      mount: { groundSpeed: 12, wounds: 2 },
      abilities: [{ name: 'Balm', used: 2 }],
    });
    expect(fight.who('ana')).toMatchObject({
      status: { mountWounds: 7 },
      sheet: { mount: { groundSpeed: 12 } },
    });
  });

  test('that was replaced, withdrawn or answered cannot be accepted', async () => {
    const room = await saga();
    const phone = await phoneAt(room, room.link);
    const decline = (proposal) => room.master.declineProposal({ proposal });
    for (const end of [() => phone.propose({ vac: 99 }), () => phone.tell('withdraw-proposal'), decline]) {
      await phone.propose({ vac: 6 });
      expect(phone.own().proposed.vac).toBe(6);
      const [{ id: proposal }] = room.host.room.view.proposals;
      await end(proposal);
      expect(await codesOf(room.master.acceptProposal({ proposal, body: {} }))).toEqual(['proposal-gone']);
    }
    await until(() => expect(phone.own()).toMatchObject({ answer: 'declined', sheet: { vac: 5 } }));
  });

  test('needs no answer while its player is trusted', async () => {
    const room = await saga();
    const phone = await phoneAt(room, room.link);
    for (const [trusted, vac] of [
      [true, 7],
      [false, 8],
    ]) {
      await room.master.trustPlayer({ body: { home: room.id, character: 'ana', trusted } });
      await phone.propose({ vac });
    }
    expect(phone.own()).toMatchObject({ sheet: { vac: 7 }, proposed: { vac: 8 } });
  });

  test('can take away what comes from a ready combatant', async () => {
    const catalogue = {
      weapons: [RIFLE],
      combatants: [{ id: 'ranger', ...STATISTICS, weapons: ['rifle-x'] }],
    };
    const room = await saga({ catalogue, ana: { id: 'ana', team: 'crew', from: 'ranger' } });
    await (await phoneAt(room, room.link)).propose({ weapons: [] });
    await room.accept();
    expect(await room.member()).toEqual({ id: 'ana', team: 'crew', ...STATISTICS });
  });

  test("outlasts a restart, a campaign's file and a backup, with its player's notes", async () => {
    const room = await saga();
    const phone = await phoneAt(room, room.link);
    await phone.propose({ vac: 6 });
    await phone.tell('personalize', { notes: 'Owes me 5' });
    await room.restart();
    await room.master.addCampaign({
      body: JSON.parse(JSON.stringify(await room.master.exportCampaign(room))),
    });
    const other = await hostWithRelays();
    await other.host.backups.restore(largeFileOf(await blobOf(room.host.backups.take())), 'en');
    const { proposals } = other.host.room.view;
    expect(proposals).toMatchObject([{ after: { vac: 6 } }, { after: { vac: 6 } }]);
    await other.master.acceptProposal({ proposal: proposals[1].id, body: {} });
    expect(other.host.room.view.proposals).toEqual([proposals[0]]);
    for (const { file } of await other.master.listCampaigns())
      expect(file).toMatchObject({ players: [{ notes: 'Owes me 5' }], party: [{ notes: ANA.notes }] });
  });
});

describe('with no campaign', () => {
  const notesOf = async (room, seat) =>
    (await room.host.campaignOf(room.host.seats.find(seat.id))).sheets[0].notes;

  test('notes go on to the next fight, outlast their seat, and are in a backup', async () => {
    const room = await openRoom();
    const seat = await room.seat('ana');
    await (await phoneAt(room, seat)).tell('personalize', { notes: 'Owes me 5' });
    await room.master.deleteFight(room);
    const { id } = await room.master.startFight({ body: skirmish({ id: 'hero', name: 'Ana' }) });
    await room.master.moveSeat({ id, seat: seat.id });
    await room.master.emptyBin();
    await room.master.revokeSeat({ id, seat: seat.id });
    const other = await hostWithRelays();
    await other.host.backups.restore(largeFileOf(await blobOf(room.host.backups.take())), 'en');
    for (const each of [room, other]) {
      const seatFor = (one) => each.master.addSeat({ id, body: { combatants: [one] } });
      expect(await notesOf(each, await seatFor('hero'))).toBe('Owes me 5');
      expect(await notesOf(each, await seatFor('orc'))).toBeUndefined();
    }
  });

  test("a hero who has another's name keeps its notes", async () => {
    const room = await openRoom();
    await askWith(room, { sheet: { ...STATISTICS, name: 'Ana' }, notes: 'Mine' });
    expect(await notesOf(room, await letIn(room))).toBe('Mine');
    expect(await notesOf(room, await room.seat('ana'))).toBeUndefined();
  });

  test('a proposal goes into the bin with its fight, and comes back with it', async () => {
    const room = await openRoom();
    await (await phoneAt(room, await room.seat('ana'))).propose({ vac: 9 });
    await room.master.deleteFight(room);
    expect(room.host.room.view.proposals).toEqual([]);
    await room.master.restoreFight(room);
    expect(room.host.room.view.proposals).toMatchObject([{ after: { vac: 9 } }]);
  });
});

test("whoever gets a deleted member's id gets nothing of its player's, in a copy either", async () => {
  const room = await saga();
  await (await phoneAt(room, room.link)).tell('personalize', { notes: 'Mine' });
  await room.master.trustPlayer({ body: { home: room.id, character: 'ana', trusted: true } });
  const withParty = async (id, party) =>
    (await room.master.changeCampaign({ id, body: { changes: { party } } })).file;
  const file = await withParty(room.id, []);
  const copy = await room.master.copyCampaign({ id: room.id, body: file });
  expect((await withParty(room.id, [ANA])).players).toMatchObject([{ notes: 'Mine', trusted: true }]);
  await withParty(room.id, []);
  for (const { id } of [room, copy])
    expect((await withParty(id, [{ ...ANA, name: 'Anabel' }])).players).toEqual([]);
});

test("emptying the bin a day later keeps a player's photo", async () => {
  const [party, loose] = [await saga(), await openRoom()];
  for (const [room, seat] of [
    [party, party.link],
    [loose, await loose.seat('ana')],
  ]) {
    await (await phoneAt(room, seat)).tell('personalize', { photo: toBase64(FACE) });
    await room.host.store.writeDocument('holds', { id: 'all', updatedAt: 1, data: [] });
    await room.master.emptyBin();
    expect(await room.host.pictures.sizesOf(hashOf(FACE))).toEqual(['original']);
  }
});

test('a proposal accepted twice at once, or again after a kill between its writes, counts once', async () => {
  const room = await saga({ ana: { ...ANA, weapons: [{ id: 'rifle-x', spare: 4 }] } });
  const fight = await room.fight();
  const weapons = [
    { id: 'rifle-x', spare: 10 },
    { name: 'Club', damage: '1d6' },
  ];
  await (await phoneAt(room, room.link)).propose({ weapons });
  vi.spyOn(room.host.store, 'writeDocument').mockRejectedValueOnce(new Error('killed'));
  await expect(room.accept()).rejects.toThrow('killed');
  expect(await Promise.all([room.accept(), room.accept()].map(codesOf))).toEqual([[], ['proposal-gone']]);
  await fight.command(rule({ do: 'end' }));
  await room.master.returnToParty({ id: room.id, fight: fight.id });
  expect([fight.who('ana').sheet.weapons, (await room.member()).weapons]).toMatchObject([weapons, weapons]);
});

test('a portrait and counters change at once, and a counter changed in a fight counts once', async () => {
  const room = await saga();
  const phone = await phoneAt(room, room.link);
  await phone.tell('personalize', { photo: toBase64(FACE), counters: { Gold: 10, Luck: 1 } });
  expect((await phone.device.readPicture(hashOf(FACE), 'token')).size).toBe(FACE.length);
  phone.device.stop();
  const fight = await room.fight();
  const again = await phoneAt(room, room.link);
  await again.tell('personalize', { photo: null, counters: { gold: 7, Luck: null } });
  expect([again.own().counters, fight.who('ana').profile.portrait]).toEqual([{ Gold: 7 }, undefined]);
  await fight.command(rule({ do: 'end' }));
  await again.tell('personalize', { counters: { Loot: 2 } });
  await room.master.returnToParty({ id: room.id, fight: fight.id });
  expect((await room.member()).counters).toEqual({ Gold: 7, Loot: 2 });
});

test("a player's counters outlast the game master's Undo and Redo, and go home once", async () => {
  const room = await saga({ ana: { ...ANA, counters: { Gold: 10 } } });
  const fight = await room.fight();
  const phone = await phoneAt(room, room.link);
  const after = async (type) => {
    await fight.command({ type });
    return [fight.who('ana').hp, fight.who('ana').profile.counters.Gold];
  };
  for (const [wounds, Gold] of [
    [3, 20],
    [4, 30],
  ]) {
    await fight.command(hurt('ana', wounds));
    await phone.tell('personalize', { counters: { Gold } });
  }
  expect([await after('undo'), await after('undo')]).toEqual([
    [27, 30],
    [30, 30],
  ]);
  await phone.tell('personalize', { counters: { Gold: 40 } });
  await room.master.trustPlayer({ body: { home: room.id, character: 'ana', trusted: true } });
  await phone.propose({ vac: 9 });
  expect(phone.own()).toMatchObject({ sheet: { vac: 5 }, proposed: { vac: 9 } });
  expect([await after('redo'), await after('redo')]).toEqual([
    [27, 40],
    [23, 40],
  ]);
  await fight.command(rule({ do: 'end' }));
  await room.restart();
  await room.master.returnToParty({ id: room.id, fight: fight.id });
  expect(await room.member()).toMatchObject({ wounds: 7, counters: { Gold: 40 } });
});

test("Undo takes back the game master's own change to the counters, and Redo brings the player's with it", async () => {
  const room = await saga();
  const fight = await room.fight();
  await fight.command(rule({ do: 'edit', targets: ['ana'], changes: { counters: { Luck: 1 } } }));
  await (await phoneAt(room, room.link)).tell('personalize', { counters: { Gold: 2 } });
  await fight.command({ type: 'undo' });
  expect(fight.who('ana').profile.counters).toEqual({});
  await fight.command({ type: 'redo' });
  expect(fight.who('ana').profile.counters).toEqual({ Luck: 1, Gold: 2 });
});

test('a seat cannot fill a save with changes', async () => {
  const room = await saga();
  const { fight } = await room.host.tables.get((await room.fight()).id);
  for (let Gold = 0; Gold < 300; Gold++)
    fight.ruleAside({ do: 'edit', targets: ['ana'], changes: { counters: { Gold } } });
  const phone = await phoneAt(room, room.link);
  expect(await codesOf(phone.tell('personalize', { counters: { Gold: 1 } }))).toEqual(['too-many-changes']);
});

test('two campaigns that differ only in secrets tell a player the same, whatever is tried', async () => {
  const scout = { id: 'pathfinder', ...STATISTICS, known: true };
  const secrets = {
    weapons: [RIFLE, RAY],
    conditions: [{ id: 'doom', damage: '9d6' }],
    abilities: [{ id: 'wish', text: 'Anything' }],
    combatants: [
      { ...scout, notes: 'A spy' },
      { id: 'queen', ...STATISTICS },
    ],
  };
  const told = [];
  for (const given of [
    { catalogue: secrets },
    { catalogue: { weapons: [RIFLE], combatants: [scout] }, ana: { ...ANA, notes: 'Loyal' } },
  ]) {
    const room = await saga(given);
    const phone = await phoneAt(room, room.link);
    const tries = [
      { weapons: ['death-ray'] },
      { weapons: ['deth-ray'] },
      { weapons: [{ name: 'Death ray' }] },
      { from: 'queen' },
      { abilities: ['wish'] },
      { weapons: [{ id: 'rifle-x', inflicts: 'doom' }] },
    ];
    const refusals = [];
    for (const each of tries) refusals.push(await problemsOf(phone.propose(each)));
    expect(refusals.every(({ length }) => length > 0)).toBe(true);
    await phone.propose({ weapons: [{ id: 'death-ray', damage: '1d4', range: 5 }] });
    await room.accept();
    await until(() => expect(phone.own().answer).toBe('accepted'));
    const { kit } = (await room.visit()).standing.offer;
    expect(
      Object.values(kit.catalogue)
        .flat()
        .map(({ id }) => id),
    ).toEqual(['rifle-x', 'pathfinder']);
    told.push([refusals, phone.campaigns, kit]);
  }
  expect(told[0]).toEqual(told[1]);
});

test('what a seat sends is bounded, and is for its own character alone', async () => {
  const room = await saga();
  await askWith(room, HERO);
  await letIn(room);
  const phone = await phoneAt(room, room.link);
  const counters = Object.fromEntries(Array.from({ length: 51 }, (_, index) => [`c${index}`, 1]));
  const before = await room.read();
  for (const [body, code] of [
    [{ character: 'bea', notes: 'Hers' }, 'not-allowed'],
    [{ notes: 'x'.repeat(10_001) }, 'text-too-long'],
    [{ notes: { html: '<b>' } }, 'expected-text'],
    [{ photo: 'A'.repeat(40_004) }, 'text-too-long'],
    [{ portrait: 'a'.repeat(64) }, 'unknown-key'],
    [{ counters }, 'too-many-items'],
  ])
    expect(await codesOf(phone.tell('personalize', body))).toEqual([code]);
  expect(await codesOf(phone.propose({ weapons: Array(21).fill('rifle-x') }))).toEqual(['too-many-items']);
  expect(await room.read()).toEqual(before);
  const photos = [];
  for (let side = 1; side <= 11; side++)
    photos.push(await codesOf(phone.tell('personalize', { photo: toBase64(png(side, side)) })));
  expect(photos.flat()).toEqual(['too-fast']);
});
