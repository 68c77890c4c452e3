/** What every `Store` must do. `open` gives a new one, and `reopen` the same data as a later start would find it. */
import { expect, test } from 'vitest';
import { saveOf } from '../formats/saves/save.js';
import { summaryOf } from '../host/fights/table.js';
import { fightFrom } from '../host/fights/tables.js';
import { skirmish } from './server.js';

const plain = (value) => JSON.parse(JSON.stringify(value));
const SETTINGS = { pause: 'asked', opened: ['orc'] };
const strike = (fight, amount: string) => fight.rule({ do: 'damage', targets: ['orc'], amount });

const writeOf = (id: string, fight, { unchanged = 0, updatedAt = 1000 } = {}) => ({
  save: saveOf(fight),
  unchanged,
  settings: SETTINGS,
  summary: summaryOf(id, fight, updatedAt),
});

/** For a store of one fight too. `savedIn` reads the fight's save back. */
export function testFightWriter(open, savedIn) {
  test('keeps a fight as it grows, is undone, and takes another course', async () => {
    const store = await open();
    const fight = fightFrom(skirmish({ name: 'Ñandú 🐉' }));
    const steps = [
      [0, () => {}],
      [1, () => ['1', '2', '3'].map((amount) => strike(fight, amount))],
      [4, () => [fight.undo(), fight.undo()]],
      [2, () => strike(fight, '7')],
      [0, () => {}],
    ];
    for (const [unchanged, act] of steps) {
      act();
      await store.writeFight(writeOf('a', fight, { unchanged }));
      expect(await savedIn(store, 'a')).toEqual(plain(saveOf(fight)));
    }
    expect(fightFrom(await savedIn(store, 'a')).state.combatants[1].hp).toBe(500 - 1 - 7);
  });
}

export function testStore(open, reopen) {
  testFightWriter(open, async (store, id) => (await store.readFight(id)).save);

  test('lists fights from the latest back, and the last added first among equals', async () => {
    const store = await open();
    const fight = fightFrom(skirmish());
    for (const [id, updatedAt] of Object.entries({ b: 2000, c: 1000, a: 1000 }))
      await store.writeFight(writeOf(id, fight, { updatedAt }));
    const later = await reopen(store);
    const known = {
      name: 'Skirmish',
      ruleset: 'espacio-salvaje',
      round: 1,
      teams: ['crew', 'orcs'],
      outcome: null,
    };
    expect(await later.listFights()).toEqual([
      { ...known, id: 'b', updatedAt: 2000 },
      { ...known, id: 'a', updatedAt: 1000 },
      { ...known, id: 'c', updatedAt: 1000 },
    ]);
    expect((await later.readFight('a')).settings).toEqual(SETTINGS);
    expect(await later.readFight('z')).toBeUndefined();
  });

  test('keeps each shelf apart, and a document as it was when written', async () => {
    const store = await open();
    const data = { ruleset: '12plus', name: "Dragón'); --" };
    await store.writeDocument('encounters', { id: 'a', updatedAt: 1, data: {} });
    await store.writeDocument('encounters', { id: 'b', updatedAt: 2, data: {} });
    await store.writeDocument('library', { id: 'a', updatedAt: 3, data: { sheet: true } });
    await store.writeDocument('encounters', { id: 'a', updatedAt: 4, data });
    const written = { id: 'a', updatedAt: 4, data: { ...data } };
    data.name = 'changed afterwards';
    const later = await reopen(store);
    expect(await later.listDocuments('encounters')).toEqual([written, { id: 'b', updatedAt: 2, data: {} }]);
    expect((await later.readDocument('library', 'a')).data).toEqual({ sheet: true });
    expect(await later.readDocument('library', 'b')).toBeUndefined();
  });

  test('hides what is deleted, even from a late write, until it is brought back', async () => {
    const store = await open();
    const write = writeOf('a', fightFrom(skirmish()));
    const document = { id: 'a', updatedAt: 1, data: {} };
    await store.writeFight(write);
    await store.writeDocument('library', document);
    const mark = (deleted) =>
      Promise.all(['fights', 'library', 'encounters'].map((kind) => store.setDeleted(kind, 'a', deleted)));
    const found = () =>
      Promise.all([
        store.listFights(),
        store.readFight('a'),
        store.listDocuments('library'),
        store.readDocument('library', 'a'),
      ]);
    const before = await found();
    expect(await mark(true)).toEqual([true, true, false]);
    await store.writeFight(write);
    expect(await found()).toEqual([[], undefined, [], undefined]);
    await mark(false);
    expect(await found()).toEqual(before);
  });

  test('lists what is deleted, and purges nothing else', async () => {
    const store = await open();
    const portrait = 'a'.repeat(64);
    const fight = fightFrom(skirmish());
    fight.rule({ do: 'edit', targets: ['orc'], changes: { portrait } });
    for (const id of ['a', 'b']) {
      await store.writeFight(writeOf(id, fight));
      await store.writeDocument('library', { id, updatedAt: 1, data: { portrait } });
    }
    const start = Date.now();
    for (const kind of ['fights', 'library']) await store.setDeleted(kind, 'a', true);
    const deleted = await store.listDeleted();
    expect(deleted).toMatchObject([
      { kind: 'fights', id: 'a', updatedAt: 1000, data: { name: 'Skirmish', round: 1 } },
      { kind: 'library', id: 'a', updatedAt: 1, data: { portrait } },
    ]);
    for (const { kind, deletedAt } of deleted) {
      expect(deletedAt).toBeGreaterThanOrEqual(start);
      expect([...(await store.purge(kind, 'a'))]).toEqual([portrait]);
      expect([...(await store.purge(kind, 'b'))]).toEqual([]);
      expect(await store.setDeleted(kind, 'a', false)).toBe(false);
    }
    const later = await reopen(store);
    expect(await later.listDeleted()).toEqual([]);
    expect((await later.readFight('b')).save).toEqual(plain(saveOf(fight)));
    expect(await later.listDocuments('library')).toMatchObject([{ id: 'b' }]);
  });

  test('purges a picture, in every size, once nothing holds its hash', async () => {
    const store = await open();
    const hashes = [...'abcd'].map((letter) => letter.repeat(64));
    const [undone, binned, kept] = hashes;
    for (const hash of hashes)
      for (const size of ['original', 'token']) await store.writePicture(hash, size, Uint8Array.of(1));
    const fight = fightFrom(skirmish());
    fight.rule({ do: 'edit', targets: ['orc'], changes: { portrait: undone } });
    fight.undo();
    await store.writeFight(writeOf('a', fight));
    await store.writeDocument('library', { id: 'a', updatedAt: 1, data: { portrait: binned } });
    await store.writeDocument('campaigns', { id: 'a', updatedAt: 1, data: { portrait: kept } });
    await store.setDeleted('library', 'a', true);
    const sizes = () => Promise.all(hashes.map(async (hash) => (await store.listPictureSizes(hash)).length));
    expect([await store.purgeUnusedPictures(), await sizes()]).toEqual([1, [2, 2, 2, 0]]);
    await store.setDeleted('fights', 'a', true);
    for (const kind of ['fights', 'library']) await store.purge(kind, 'a');
    expect([await store.purgeUnusedPictures(), await sizes()]).toEqual([2, [0, 0, 2, 0]]);
  });

  test('keeps the bytes of each size of a picture apart', async () => {
    const store = await open();
    await store.writePicture('a', 'original', Uint8Array.of(9, 0, 255, 128).subarray(1));
    await store.writePicture('a', 'token', Uint8Array.of(1));
    await store.writePicture('a', 'token', Uint8Array.of(2));
    const later = await reopen(store);
    expect((await later.listPictureSizes('a')).sort()).toEqual(['original', 'token']);
    expect([...(await later.readPicture('a', 'original'))]).toEqual([0, 255, 128]);
    expect([...(await later.readPicture('a', 'token'))]).toEqual([2]);
    expect([await later.readPicture('a', 'phone'), await later.listPictureSizes('b')]).toEqual([
      undefined,
      [],
    ]);
  });

  test('keeps seats in the order that they were last written', async () => {
    const store = await open();
    const seat = (id: string) => ({ kind: 'screen', id, token: `token-${id}`, fight: 'f' });
    const moved = {
      ...seat('a'),
      kind: 'member',
      campaign: 'c',
      members: ['ana'],
      fight: 'g',
      combatants: ['ana'],
      characters: [{ name: 'Ana', team: 'crew', dice: 'real' }],
    };
    for (const each of [seat('a'), seat('b'), seat('c'), moved]) await store.writeSeat(each);
    await store.deleteSeat('b');
    expect(await (await reopen(store)).listSeats()).toEqual([seat('c'), moved]);
  });
}
