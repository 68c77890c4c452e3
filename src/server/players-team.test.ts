import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadEncounter, openFight, startFight } from '../index.js';
import { temporaryFolder } from '../testing/folder.js';
import { hurt, PASS, serveHere, skirmish } from '../testing/server.js';

const [PERSON, TACTIC] = [{ control: 'person' }, { control: 'tactic' }];
const orcs = (count) => ({ id: 'grunt', team: 'orcs', count });
const begun = (file) => startFight(loadEncounter(file));
const reversed = (file) => ({ ...file, combatants: file.combatants.toReversed() });

/** A wall hides the orcs from the crew. */
function walledOff(ana, orc) {
  const wall = [10, 0, 10, 20];
  const file = skirmish({ at: [5, 10], ...ana }, { at: [15, 10], ...orc }, { ...orcs(5), at: [15, 15] });
  return { ...file, map: { size: [30, 20], fog: true, walls: [[wall.slice(0, 2), wall.slice(2)]] } };
}

const inSight = ({ state }) => state.combatants.map(({ id }) => id);
const post = async (master, id) =>
  (await master.ok(`POST /api/fights/${id}/post?lang=en`, {})).messages.join();

describe("by default the players' team is", () => {
  test.each([
    ['the first', skirmish(TACTIC)],
    ['the first, though a person plays the enemy too', skirmish(PERSON, PERSON)],
    [
      'the first, though a person plays one enemy of three and nobody else',
      skirmish(TACTIC, PERSON, orcs(2)),
    ],
    ['the one that people play, after one of tactics', reversed(skirmish())],
    [
      "the campaign's party, whoever plays it",
      {
        ruleset: 'espacio-salvaje',
        campaign: { ruleset: 'espacio-salvaje', party: [skirmish(TACTIC).combatants[0]] },
        combatants: [skirmish({}, PERSON).combatants[1], { member: 'ana' }],
      },
    ],
  ])('%s', (_, file) => expect(begun(file).players).toEqual(['crew']));
});

test('a file names the team, in either language, and is told of one that it lacks', () => {
  expect(begun({ ...skirmish(), players: 'ORCS' }).players).toEqual(['orcs']);
  expect(begun({ ...skirmish(), jugadores: ['crew', 'orcs'] }).players).toEqual(['crew', 'orcs']);
  expect(() => begun({ ...skirmish(), players: 'elves' })).toThrow(/players: .*crew, orcs/);
});

test("a campaign's scene keeps the team that it names, in its file and in its fights", async () => {
  const master = await serveHere();
  const { ruleset, combatants } = skirmish();
  const encounters = [{ players: 'orcs', combatants: [{ member: 'ana' }, combatants[1]] }];
  const { id } = await master.ok('POST /api/campaigns', { ruleset, party: [combatants[0]], encounters });
  const at = `/api/campaigns/${id}`;
  expect((await master.ok(`GET ${at}/file`)).encounters[0].players).toEqual(['orcs']);
  const fight = await master.ok(
    `POST ${at}/encounters/${(await master.ok(`GET ${at}`)).encounters[0]}/fights`,
  );
  expect((await master.look(fight.id)).master.players).toEqual(['orcs']);
});

test.each([
  ['a person plays one enemy', PERSON],
  ['the party is left to tactics too', TACTIC],
])("a shared screen with no phones shows the party's sheets and sight when %s", async (_, ana) => {
  const master = await serveHere();
  const id = await master.start(walledOff(ana, { ...PERSON, actions: 2 }));
  const view = await (await master.seat(id)).look('current');
  expect([inSight(view), view.closed, view.fog.eyes]).toMatchObject([['ana'], {}, [{ x: 5, y: 10 }]]);
  expect(view.state.combatants[0].hp).toBe(500);
  expect(await post(master, id)).not.toMatch(/orc|grunt/i);
});

test('a hero with no link is asked by name in the post, and marked on the screen', async () => {
  const master = await serveHere();
  const id = await master.start(skirmish({}, {}, { id: 'bea', team: 'crew', ...PERSON }));
  const [screen] = [await master.seat(id), await master.seat(id, 'bea')];
  expect((await screen.look('current')).deciding).toBe('ana');
  expect(await post(master, id)).toContain('ana, what do you do');
});

test("a seat on another team sees as that team, and changes nobody else's view", async () => {
  const master = await serveHere();
  const id = await master.start(walledOff(PERSON, PERSON));
  const screen = await master.seat(id);
  const before = await screen.look('current');
  const rival = await master.seat(id, 'orc');
  expect(await screen.look('current')).toEqual(before);
  await master.answer(id, PASS);
  const view = await rival.look('current');
  expect([view.decision.by, inSight(view).includes('ana'), view.closed]).toEqual(['orc', false, {}]);
});

test('a seat whose combatant is undone out of the fight sees nothing under fog', async () => {
  const master = await serveHere();
  const id = await master.start(walledOff(PERSON));
  const combatant = { id: 'bea', from: 'spacer', team: 'crew', at: [4, 4], ...PERSON };
  await master.command(id, { type: 'rule', ruling: { do: 'add', combatant } });
  const seat = await master.seat(id, 'bea');
  await master.command(id, { type: 'undo' });
  expect(inSight(await seat.look('current'))).toEqual([]);
});

test('the game master changes the team, which outlasts undo and goes into the save', async () => {
  const master = await serveHere();
  const id = await master.start(skirmish());
  const television = await (await master.seat(id)).connect(id);
  const closedWith = async (...players) => {
    await master.command(id, { type: 'set-players', players });
    await television.settle();
    return Object.keys(television.view.closed);
  };
  await master.command(id, hurt('orc'));
  expect(await closedWith('crew', 'orcs')).toEqual(['ana', 'orc']);
  expect(await closedWith('Orcs')).toEqual(['ana']);
  expect((await master.command(id, { type: 'undo' })).master.players).toEqual(['orcs']);
  for (const [players, code] of [
    [['elves'], 'unknown-team'],
    [[], 'players-missing'],
  ])
    expect(
      (await master.call(`POST /api/fights/${id}/commands`, { type: 'set-players', players })).codes,
    ).toEqual([code]);
  expect(openFight(JSON.stringify(await master.ok(`GET /api/fights/${id}/save`))).players).toEqual(['orcs']);
});

describe('a save from before the team was stated', () => {
  const older = (file) => {
    const { players: _, ...save } = JSON.parse(begun(file).save());
    return { ...save, asaltoSave: 2 };
  };

  test.each([
    ['the one team that people play', reversed(skirmish()), ['crew']],
    ['both, if people play both', skirmish(PERSON, PERSON), ['crew', 'orcs']],
    ['both, if a person plays only one enemy', skirmish(TACTIC, PERSON, orcs(2)), ['crew', 'orcs']],
    ['all, if people play none', reversed(skirmish(TACTIC)), ['orcs', 'crew']],
  ])('takes %s', (_, file, players) => {
    expect(openFight(JSON.stringify(older(file))).players).toEqual(players);
  });
});

test('a fight that the second release stored takes the team of its seats, into a backup too', async () => {
  const folder = temporaryFolder();
  cpSync('fixtures/database/schema-2-enemy-by-hand.db', join(folder, 'asalto.db'));
  const master = await serveHere({ folder });
  const [{ id }] = await master.ok('GET /api/fights');
  const screen = (await master.ok(`GET /api/fights/${id}/seats`)).seats.at(-1);
  expect((await master.look(id)).master.players).toEqual(['crew']);
  expect(Object.keys((await master.as(screen.token).look('current')).closed)).toEqual(['orc']);
  const elsewhere = await serveHere();
  await elsewhere.ok('POST /api/backup', await master.backup());
  expect((await elsewhere.look(id)).master.players).toEqual(['crew']);
});

test('a save of format 3 opens with the team that it was given', () => {
  const fight = openFight(readFileSync('fixtures/format-3/players.save.json'));
  expect(fight.players).toEqual(['crew']);
  fight.setPlayers('orcs', 'crew');
  expect(openFight(fight.save()).players).toEqual(['orcs', 'crew']);
});
