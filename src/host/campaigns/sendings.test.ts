import 'fake-indexeddb/auto';
import { describe, expect, test, vi } from 'vitest';
import { readEncounter } from '../../formats/encounters/encounter-file.js';
import { rulesetOf } from '../../games/index.js';
import { speakerFor } from '../../games/texts.js';
import { applied } from '../../lab/knobs/turning.js';
import { resolveVariation } from '../../lab/knobs/variation.js';
import { InputError, problem } from '../../schema/problem.js';
import { standaloneTable } from '../../testing/editions.js';
import { BrowserStore } from '../../web/editions/standalone/browser-store.js';
import { newId } from '../ids.js';
import { RunningTotals } from './ledger.js';
import { upgraded } from './versions.js';

const DART = { id: 'dart', name: 'Dart gun', damage: '1', range: 25, ammo: 6, spare: 6 };
const ADA = {
  id: 'ada',
  name: 'Ada',
  from: 'guard',
  team: 'crew',
  control: 'person',
  hp: 20,
  weapons: ['dart'],
};
const BO = { id: 'bo', name: 'Bo', from: 'guard', team: 'crew', control: 'person' };
const FOE = { id: 'foe', from: 'orc', team: 'foes', tactic: 'passive' };

const hurt = (amount, more = {}) => ({
  do: 'damage',
  targets: ['ada'],
  amount,
  ignoreProtection: true,
  ...more,
});
const left = (shots, spare) => ({ do: 'ammo', target: 'ada', shots, spare });
const END = { do: 'end' };

/** Each of `scenes` is what an encounter says of Ada. Bo has the last one to himself. */
async function open(ada = {}, scenes = [{}]) {
  const database = newId();
  const table = await standaloneTable(database);
  const lines = [...scenes.map((own) => ({ member: 'ada', ...own })), { member: 'bo' }];
  const { id } = await table.addCampaign({
    body: {
      ruleset: '12plus',
      catalogue: { weapons: [DART] },
      party: [{ ...ADA, ...ada }, BO],
      encounters: lines.map((line) => ({ combatants: [line, FOE] })),
    },
  });
  const read = () => table.readCampaign({ id });
  const rule = async (fight, ...rulings) => {
    for (const ruling of rulings) await table.command({ id: fight, body: { type: 'rule', ruling } });
    return fight;
  };
  const start = async (scene = 0) =>
    (await table.startCampaignFight({ id, encounter: (await read()).encounters.at(scene) })).id;
  const send = (fight) => table.returnToParty({ id, fight }).then(() => fight);
  const change = (changes) => table.changeCampaign({ id, body: { changes } });
  return {
    ...{ table, database, id, read, rule, start, send, change },
    sent: async (...rulings) => send(await rule(await start(), ...rulings, END)),
    ada: async () => (await read()).file.party[0],
    edit: async (keys) => change({ party: [{ ...(await read()).file.party[0], ...keys }, BO] }),
    entering: async (scene) => (await table.look(await start(scene))).state.combatants[0],
  };
}

describe('the uses of abilities', () => {
  const abilities = ['healing-draught', 'healing-hands'];
  const usesOf = ({ abilities }) => abilities.map(({ used = 0 }) => used);
  const spend = (ability, left) => ({ do: 'uses', target: 'ada', ability, left });

  test('go back to the party, and a rest restores only those that refill', async () => {
    const { table, id, sent, ada, entering } = await open({ abilities });
    await sent(spend('healing-draught', 1), spend('healing-hands', 0));
    expect(usesOf(await ada())).toEqual([1, 2]);
    await table.restParty({ id });
    expect(usesOf((await entering()).sheet)).toEqual([1, 0]);
    await table.undoRest({ id });
    expect(usesOf(await ada())).toEqual([1, 2]);
  });

  test('stay within an item that has shrunk, and a condition says where it is used', async () => {
    const { table, id, change, entering } = await open({ abilities: [{ id: 'antivenom', used: 2 }] });
    const conditions = [{ id: 'fever', name: 'Fever', damage: '1' }];
    await change({
      catalogue: {
        conditions,
        weapons: [{ ...DART, inflicts: 'fever' }],
        abilities: [{ id: 'antivenom', uses: 1, cures: 'fever' }],
      },
    });
    expect(usesOf((await entering()).sheet)).toEqual([1]);
    const uses = await table.campaignUses({ id, kind: 'conditions', item: 'fever' });
    expect(uses.map((use) => use.id).sort()).toEqual(['antivenom', 'dart']);
  });
});

describe('a fight gives the party what it changed', () => {
  test.each([[[0, 1]], [[1, 0]]])('two at once add up, sent in the order %j', async (order) => {
    const { rule, start, send, ada } = await open();
    const fights = [await rule(await start(), hurt(10), END), await rule(await start(), hurt(2), END)];
    for (const place of order) await send(fights[place]);
    expect((await ada()).wounds).toBe(12);
  });

  test('and leaves alone what was typed meanwhile', async () => {
    const { rule, start, send, ada, edit } = await open({ counters: { credits: 100, luck: 3 } });
    const fight = await rule(await start(), { do: 'counter', target: 'ada', name: 'luck', value: 2 }, END);
    await edit({ counters: { credits: 900, luck: 5 } });
    await send(fight);
    expect((await ada()).counters).toEqual({ credits: 900, luck: 4 });
  });

  test('counters that it adds or takes away too, but not one that only its scene gave', async () => {
    const { table, sent, ada } = await open({ counters: { luck: 3 } }, [
      { counters: { luck: 3, torches: 4 } },
    ]);
    const fight = await sent({
      do: 'edit',
      targets: ['ada'],
      changes: { counters: { torches: 1, gold: 7 } },
    });
    expect((await ada()).counters).toEqual({ gold: 7 });
    for (const _step of ['end', 'edit']) await table.command({ id: fight, body: { type: 'undo' } });
    expect((await ada()).counters).toEqual({ luck: 3 });
  });

  test('a reload in it and a rest meanwhile fill the weapon only once', async () => {
    const { table, id, rule, start, send, ada } = await open({ weapons: [{ id: 'dart', spent: 4 }] });
    const fight = await rule(await start(), left(6, 2), END);
    await table.restParty({ id });
    await send(fight);
    expect((await ada()).weapons).toEqual([{ id: 'dart', spare: 2 }]);
  });

  test('and goes on doing so when it is ruled on, undone or gone back in', async () => {
    const { table, rule, sent, ada, read } = await open();
    const fight = await sent(hurt(2));
    await rule(fight, hurt(10));
    expect((await read()).fights[0].returned).toMatchObject([{ keys: ['wounds'], to: 12 }]);
    await table.command({ id: fight, body: { type: 'undo' } });
    expect((await ada()).wounds).toBe(2);
    const { revision, rolls } = await table.listRolls({ id: fight });
    await table.goBack({ id: fight, body: { event: rolls[0].event, revision }, lang: 'en' });
    expect(await ada()).not.toHaveProperty('wounds');
  });

  test('a change that the party missed is made up when the program starts again', async () => {
    const { database, id, rule, sent, ada } = await open();
    const fight = await sent(hurt(2));
    vi.spyOn(BrowserStore.prototype, 'writeDocument').mockRejectedValueOnce(
      new InputError([problem('not-saved')]),
    );
    await rule(fight, hurt(10));
    expect((await ada()).wounds).toBe(2);
    expect((await (await standaloneTable(database)).readCampaign({ id })).file.party[0].wounds).toBe(12);
  });
});

describe('wounds and shots belong to the member', () => {
  const RIDER = { mount: { id: 'horse', wounds: 5 }, weapons: [{ id: 'dart', spent: 4, spare: 1 }] };

  test('whatever a scene changes in its gear', async () => {
    const scene = {
      weapons: ['dagger', { id: 'dart', damage: '2' }],
      mount: { id: 'horse', groundSpeed: 20 },
    };
    const { entering, sent, ada } = await open(RIDER, [
      scene,
      { weapons: [{ id: 'dart', spent: 0 }], mount: 'griffin' },
    ]);
    expect((await entering(0)).sheet).toMatchObject({
      weapons: [{ id: 'dagger' }, { damage: '2', spent: 4, spare: 1 }],
      mount: { groundSpeed: 20, wounds: 5 },
    });
    expect((await entering(1)).sheet).toMatchObject({
      weapons: [{ spent: 0, spare: 1 }],
      mount: { wounds: 0 },
    });
    await sent();
    expect(await ada()).toMatchObject(RIDER);
  });

  test("when a weapon's row in the lab is applied to a scene", async () => {
    const { table, read, edit, entering } = await open(RIDER);
    const { file: campaign, encounters } = await read();
    const { id, data: written } = await table.readDocument({ shelf: 'encounters', id: encounters[0] });
    const scene = { written, file: readEncounter({ ...written, campaign }).file };
    const ruleset = rulesetOf('12plus');
    const { knob } = resolveVariation(speakerFor('en'), ruleset, scene.file, {
      vary: 'ada.weapons.dart.piercing',
    });
    await table.replaceDocument({
      shelf: 'encounters',
      id,
      body: applied(ruleset, scene, scene, { knob, value: 2 }),
    });
    await edit({ weapons: [{ id: 'dart', spent: 5, spare: 0 }] });
    expect((await entering()).sheet.weapons).toMatchObject([{ piercing: 2, spent: 5, spare: 0 }]);
  });

  test('when a weapon is renamed, in the fight or on the sheet', async () => {
    const named = (name, more = {}) => ({
      weapons: [{ name, damage: '1', range: 20, ammo: 6, spare: 6, ...more }],
    });
    const { table, id, sent, ada, edit } = await open(named('Revolvr'));
    const fight = await sent(left(1, 0), { do: 'edit', targets: ['ada'], changes: named('Revolver') });
    expect((await table.look(fight)).state.combatants[0].magazines).toEqual([
      { weapon: 'Revolver', shots: 1, spare: 0 },
    ]);
    expect(await ada()).toMatchObject(named('Revolvr', { spent: 5, spare: 0 }));
    await edit(named('Colt', { spent: 5, spare: 0 }));
    await table.undoReturn({ id, fight });
    expect((await ada()).weapons).toEqual(named('Colt').weapons);
  });

  test.each([
    [{ ammo: 2 }, { ammo: 2, spent: 2, spare: 5 }],
    [{ ammo: undefined, spare: undefined }, { id: 'dart' }],
  ])('when its magazine becomes %j, it is empty or uncounted', async (smaller, weapon) => {
    const { table, id, sent, change, entering } = await open();
    await sent(left(3, 5));
    await change({ catalogue: { weapons: [{ ...DART, ...smaller }] } });
    expect((await entering()).sheet.weapons).toMatchObject([weapon]);
    await table.addCampaign({ body: await table.exportCampaign({ id }) });
    await table.restParty({ id });
    expect((await entering()).sheet.weapons[0].spent).toBeUndefined();
  });

  test('a pilot whose aircraft is wrecked goes on foot until a rest', async () => {
    const { table, id, sent, entering } = await open({ aircraft: 'biplane' }, [{ altitude: 1 }]);
    await sent({ do: 'edit', targets: ['ada'], changes: { aircraft: { id: 'biplane', wounds: 30 } } });
    const pilot = await entering();
    expect([pilot.out, pilot.altitude, pilot.sheet.aircraft]).toEqual([null, 0, undefined]);
    await table.restParty({ id });
    expect((await entering()).sheet.aircraft).toMatchObject({ wounds: 0 });
  });
});

describe('undoing', () => {
  test('a sending and then the rest after it leaves the sheet as it began', async () => {
    const { table, id, sent, ada } = await open({ from: 'knight' });
    const before = await ada();
    const fight = await sent(hurt(10), hurt(5, { aim: 'mount' }), left(1, 6));
    await table.restParty({ id });
    await table.undoReturn({ id, fight });
    expect(await ada()).toEqual(before);
    await table.undoRest({ id });
    expect(await ada()).toEqual(before);
  });

  test('needs no fight, and gives back wounds that were past the limit', async () => {
    const { table, id, rule, start, send, ada } = await open();
    const fights = [await rule(await start(), hurt(15), END), await rule(await start(), hurt(9), END)];
    for (const fight of fights) await send(fight);
    expect((await ada()).wounds).toBe(20);
    await table.deleteFight({ id: fights[0] });
    await table.undoReturn({ id, fight: fights[0] });
    expect((await ada()).wounds).toBe(9);
  });

  test('works on version 1, which did not keep the order of its sendings', () => {
    const wounds = { member: 'ada', keys: ['wounds'] };
    const fights = [
      { id: 'begun first', returned: [{ ...wounds, from: 2, to: 10 }] },
      { id: 'sent first', returned: [{ ...wounds, to: 2 }] },
    ];
    const { ledger } = upgraded({ file: { ruleset: '12plus' }, encounters: [], fights });
    const without = (id) => new RunningTotals(ledger.filter(({ fight }) => fight !== id)).get(wounds);
    expect(['none', 'begun first', 'sent first'].map(without)).toEqual([10, 2, 8]);
  });
});

describe('a link', () => {
  test('is between fights by the one write of a sending, and comes back when the fight is resumed', async () => {
    const { table, id, rule, start, send, sent } = await open();
    const { token } = await table.addLink({ id, member: 'ada' });
    const first = await rule(await start(), END);
    const writes = ['writeDocument', 'writeSeat', 'writeFight'].map((name) =>
      vi.spyOn(BrowserStore.prototype, name).mockClear(),
    );
    await send(first);
    expect(writes.map(({ mock }) => mock.calls.length)).toEqual([1, 0, 0]);
    await expect(table.lookAs(token)).rejects.toThrow('between-fights');
    await rule(first, { do: 'resume' });
    expect((await table.lookAs(token)).id).toBe(first);
    await rule(first, END);
    await expect(table.lookAs(token)).rejects.toThrow('between-fights');
    await sent();
    await rule(first, { do: 'resume' });
    await vi.waitFor(async () => expect((await table.lookAs(token)).id).toBe(first));
  });
});

describe('something half typed', () => {
  test('stops nothing that does not use it', async () => {
    const { table, id, change, sent, ada } = await open();
    await change({
      catalogue: { weapons: [DART, { id: 'laser', damage: '2d' }] },
      party: [ADA, BO, { id: 'new', hp: 'x' }],
    });
    await sent(hurt(3));
    expect((await ada()).wounds).toBe(3);
    await table.restParty({ id });
    expect(await ada()).not.toHaveProperty('wounds');
  });

  test('stops what uses it, by name, and the party catches up once it is finished', async () => {
    const { table, id, change, rule, start, sent, ada } = await open();
    const fight = await sent(hurt(3));
    await change({ catalogue: { weapons: [{ ...DART, ammo: 'six' }] } });
    const problems = [{ code: 'unfinished-item', params: { name: 'Ada', item: 'Dart gun' } }];
    for (const refused of [start, () => table.restParty({ id }), () => table.undoReturn({ id, fight })])
      await expect(refused()).rejects.toMatchObject({ problems });
    await start(-1);
    await rule(fight, hurt(4));
    await change({ catalogue: { weapons: [DART] } });
    expect((await ada()).wounds).toBe(7);
  });
});
