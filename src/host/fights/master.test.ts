import { describe, expect, test } from 'vitest';
import { speakerFor } from '../../games/texts.js';
import { HORSE, PLANE, plus, salvaje, salvajeFile } from '../../testing/casts.js';
import { Scene } from '../../testing/scene.js';
import { describeDecision } from '../../text/orders/describe.js';
import { Master } from '../session/participants.js';
import { PlayerView } from '../views/player-view.js';
import { Table } from './table.js';

const PERSON = { control: 'person' };
const ATTACK = { do: 'attack', target: 'b', weapon: 'sword' };

function masterOf({ fight }) {
  const table = new Table(fight, { id: 'a', store: { writeFight: async () => {} } });
  const send = (command) => new Master(table).command({ decision: table.fight.decision.id, ...command });
  return { table, send };
}
const seenBy = ({ fight }, id, team) =>
  new PlayerView().look(fight, { own: [id], teams: [team], opened: [] });

test('accepting a group stops where the game master must rule, and nothing accepts that', async () => {
  const script = { orders: [{ do: 'other', text: 'a grenade' }] };
  const scene = salvaje({ a: { ...PERSON, actions: 4, script }, b: PERSON }, { askMaster: true });
  const { table, send } = masterOf(scene);
  await send({ type: 'accept', group: true });
  expect(table.fight.decision).toMatchObject({ kind: 'ruling', by: 'a' });
  await expect(send({ type: 'accept' })).rejects.toMatchObject({ problems: [{ code: 'ruling-awaited' }] });
  expect(seenBy(table, 'a', 'red')).toMatchObject({ decision: null, state: { improvising: { by: 'a' } } });
  await send({ type: 'answer', order: { do: 'continue' } });
  expect(table.fight.decision.kind).toBe('order');
});

test('a modifier goes with its order: both stand, or neither', async () => {
  const { table, send } = masterOf(salvaje({ a: { ...PERSON, actions: 4 }, b: PERSON }));
  await expect(send({ type: 'answer', order: { do: 'parry' }, modifier: -2 })).rejects.toThrow();
  expect(table.fight.state.adjustments).toEqual([]);
  await send({ type: 'answer', order: ATTACK, modifier: -2, reason: 'darkness' });
  expect(table.fight.state.adjustments).toMatchObject([{ target: 'a', roll: 'attack', modifier: -2 }]);
  await table.command({ type: 'undo' });
  expect([table.fight.state.adjustments, table.fight.decision.kind]).toEqual([[], 'order']);
});

describe('where a round is declared ahead, a modifier', () => {
  /** With two actions each: `a` declares its late attack at +3, and then its early one at -1. */
  async function declared(change?) {
    const scene = salvaje({ a: { ...PERSON, hp: 99 }, b: { ...PERSON, hp: 99 } }, { declaration: 'round' });
    const { table, send } = masterOf(scene);
    const late = scene.fight.decision.second;
    await send({ type: 'answer', order: ATTACK, modifier: 3 });
    scene.play('pass');
    const early = scene.fight.decision.second;
    await send({ type: 'answer', order: ATTACK, modifier: -1 });
    if (change) scene.rule({ targets: ['a'], ...change({ early, late }) });
    // The lowest roll against the highest, so that every attack misses.
    while (table.fight.state.round === 1)
      scene.play({ 'a rolls attack 3d6': 3, 'b rolls defense 3d6': 18 }[scene.awaited] ?? 'pass');
    expect(table.fight.state.adjustments).toEqual([]);
    return scene.each('attack', 'attack').map(({ modifier }) => modifier);
  }

  test('goes with its own attack', async () => {
    expect(await declared()).toEqual([-1, 3]);
  });

  test('is delayed with it', async () => {
    expect(await declared(({ early }) => ({ do: 'delay', second: early }))).toEqual([-1, 3]);
  });

  test('is lost with it', async () => {
    expect(await declared(({ early }) => ({ do: 'take-action', second: early }))).toEqual([3]);
    expect(await declared(({ late }) => ({ do: 'take-action', second: late }))).toEqual([-1]);
  });
});

test('a modifier stays with its attack when the map is scaled', async () => {
  const cast = { a: { ...PERSON, at: [1, 1] }, b: { ...PERSON, at: [2, 1] } };
  const scene = new Scene({ ...salvajeFile(cast), map: { size: [20, 10] } });
  await masterOf(scene).send({ type: 'answer', order: ATTACK, modifier: 3 });
  scene.rule({ do: 'map', strokes: { scale: 0.8 } }).play('pass', 3, 18);
  expect(scene.last('attack').attack.modifier).toBe(3);
});

test('players get a word for what an enemy rides', () => {
  const scene = plus({ a: {}, b: { mount: HORSE }, c: { aircraft: PLANE } }).rule(
    { do: 'damage', targets: ['b'], aim: 'mount', amount: 27 },
    { do: 'damage', targets: ['c'], amount: 15 },
  );
  expect(seenBy(scene, 'a', 'red').closed).toEqual({
    b: { health: 'unhurt', carriers: { mount: 'critical' } },
    c: { health: 'unhurt', carriers: { aircraft: 'bloodied' } },
  });
});

test("a player sees its own typed roll at once, and never an enemy's", () => {
  const scene = salvaje({ a: { ...PERSON, actions: 4 }, b: PERSON }).play(ATTACK, 14);
  expect(seenBy(scene, 'a', 'red').state.tray).toMatchObject([{ by: 'a', roll: { total: 14 } }]);
  expect(seenBy(scene, 'b', 'blue').state.tray).toEqual([]);
});

test('a blow from an attacker who is hidden again comes from someone', () => {
  const scene = salvaje({ a: { ...PERSON, actions: 4 }, b: PERSON }).play(ATTACK, 18, 3);
  const { state, decision } = seenBy(scene.rule({ do: 'hide', targets: ['a'] }), 'b', 'blue');
  expect(describeDecision(speakerFor('es', state), decision)).toContain('¿detienes el golpe de alguien?');
});
