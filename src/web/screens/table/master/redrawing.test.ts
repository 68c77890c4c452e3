import { expect, test } from 'vitest';
import { withDoors } from '../../../../space/map.js';
import { scaledMap } from '../../../../space/scale.js';
import { apart, plusFile } from '../../../../testing/casts.js';
import { refusalOf, Scene } from '../../../../testing/scene.js';
import { drawingOn, rulingOf, withStroke } from './redrawing.js';

const upright = (x) => [2, 4].map((y) => [x, y]);

test('a door follows the fight while it is drawn round, until the drawing says how it stands', () => {
  const scene = new Scene({ ...plusFile(apart(9)), map: { size: [20, 10], doors: [{ line: upright(5) }] } });
  const on = (last?) => drawingOn(scene.fight.state, last);
  const doubled = withStroke(on(), scaledMap(on().drawn, 2), { times: 2 });
  scene.rule({ do: 'door', door: 'door-1', open: true });
  const now = on(doubled);
  expect(now.drawn.doors[0].open).toBe(true);
  expect(rulingOf(scene.fight.state, now)).toEqual({ do: 'map', strokes: { scale: 2, size: [20, 10] } });
  const shut = on(withStroke(now, withDoors(now.drawn, ['door-1'], { open: false })));
  expect(rulingOf(scene.fight.state, shut).strokes.doors).toEqual([
    { door: 'door-1', open: false, locked: false },
  ]);
});

test('a fight on open ground gets a map only if something is drawn', () => {
  const scene = new Scene(plusFile(apart(30)));
  const blank = drawingOn(scene.fight.state, undefined);
  expect(rulingOf(scene.fight.state, blank)).toBeUndefined();
  scene.rule(rulingOf(scene.fight.state, withStroke(blank, { ...blank.drawn, walls: [upright(5)] })));
  expect(scene.fight.state.map).toMatchObject({ size: [40, 20], walls: [upright(5)] });
});

test('strokes are refused while another window has the map at another scale', () => {
  const scene = new Scene({ ...plusFile(apart(9)), map: { size: [20, 10] } });
  const begun = drawingOn(scene.fight.state, undefined);
  const drawing = withStroke(begun, { ...begun.drawn, walls: [upright(5)] });
  const apply = () => scene.rule(rulingOf(scene.fight.state, drawingOn(scene.fight.state, drawing)));
  scene.rule({ do: 'map', strokes: { scale: 2 } });
  expect(refusalOf(apply)).toBe('map-resized');
  scene.fight.undo();
  expect(apply().fight.state.map).toMatchObject({ size: [20, 10], walls: [upright(5)] });
});
