import { expect, test } from 'vitest';
import { speakerFor } from '../../../games/texts.js';
import { PlayerView } from '../../../host/views/player-view.js';
import { HORSE, plusFile } from '../../../testing/casts.js';
import { Scene } from '../../../testing/scene.js';
import { tokensOf } from './fight-tokens.js';
import { focusOf } from './focus.js';

const [EAST, NORTH, WEST] = [0, Math.PI / 2, Math.PI];
const speaker = speakerFor('en', '12plus');
const tokenIn = ({ state, events }, id) =>
  tokensOf(speaker, { state }, events).find((token) => token.id === id);
const asPlayers = ({ fight }) => new PlayerView().look(fight, { own: ['a'], teams: ['red'], opened: [] });
const riders = (b = {}, more = {}) =>
  new Scene({
    ...plusFile({ a: { at: [5, 5], mount: HORSE }, b: { at: [25, 5], mount: HORSE, ...b } }),
    ...more,
  });

test('a rider faces its enemy, then the way it went, and an undo turns it back', () => {
  const scene = riders();
  expect(['a', 'b'].map((id) => tokenIn(scene.fight, id).facing)).toEqual([EAST, WEST]);
  scene.play({ do: 'move', to: [5, 9] });
  expect(tokenIn(scene.fight, 'a').facing).toBe(NORTH);
  scene.fight.undo();
  expect(tokenIn(scene.fight, 'a').facing).toBe(EAST);
});

test('a move made in hiding does not turn it on a player’s screen', () => {
  const scene = riders({ hidden: true, at: [25, 1] });
  scene.play({ do: 'pass' }, { do: 'move', to: [25, 5] }).rule({ do: 'reveal', targets: ['b'] });
  expect(tokenIn(scene.fight, 'b').facing).toBe(NORTH);
  expect(tokenIn(asPlayers(scene), 'b').facing).toBe(WEST);
});

test('players see the size of an enemy and of its mount, and the setting of a map under fog', () => {
  const map = { size: [30, 10], fog: true, setting: 'sky' };
  const seen = asPlayers(riders({ size: 2, mount: { ...HORSE, size: 7 } }, { map }));
  expect(tokenIn(seen, 'b')).toMatchObject({ figure: 'beast', size: 7 });
  expect(seen.state.map.setting).toBe('sky');
  const onFoot = tokenIn(asPlayers(riders({ size: 2, mounted: false })), 'b');
  expect([onFoot.figure, onFoot.size]).toEqual([undefined, 2]);
});

test('a phone keeps its own combatant in sight while another decides', () => {
  const { state, events } = riders().fight;
  const { needed } = focusOf({ state, seat: ['b'], decision: null, deciding: 'a' }, events);
  expect(needed).toMatchObject([{ x: 21, y: 1 }, { x: 29, y: 9 }, { id: 'a' }]);
});

test('once the fight is over, the view holds everyone who is left', () => {
  const { state, events } = riders({ at: [200, 5] }).rule({ do: 'end' }).fight;
  const { needed } = focusOf({ state, seat: ['b'], decision: null }, events);
  expect(needed).toMatchObject([{ id: 'a' }, { id: 'b' }]);
});
