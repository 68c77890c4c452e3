/** What the page may use of the geometry, to draw a map and to edit one. */

export { distance, type Place, type Point, placeOf } from './distance.js';
export { Cells } from './fog/cells.js';
export { readTiles, type TileGrid, tileGridOf, writeTiles } from './fog/tiles.js';
export { Formation, spreadPlaces } from './formation.js';
export {
  type BattleMap,
  type Door,
  emptyMap,
  MAP_SETTINGS,
  type MapSetting,
  type Polyline,
  type Size,
  USUAL_SETTING,
  type Viewpoint,
  withDoors,
  withViewpoints,
} from './map.js';
export { groundWithin, type SightArea, viewFrom } from './polygons.js';
export { scaledMap, scaledPlace, scaledPoint, toMillimetre } from './scale.js';
export { nearestOn, positionOf } from './segments.js';
