// The geometry alone, as the walls grow in number. Every query is between places that were never asked about before.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { spaceOf } from '../dist/space/battlefield.js';
import { countSegments } from '../dist/space/map.js';
import { groundWithin, viewFrom } from '../dist/space/polygons.js';
import { dungeon } from './dungeon.mjs';
import { ms } from './support.mjs';

/** Divided by how many times larger the map is. */
const QUERIES = 20_000;
const SPEED = 8;
const REACH = 2;

function measure(times) {
  const { map, centres } = dungeon(1, times);
  const generator = xoroshiro128plus(times);
  const anywhere = () => {
    const [x, y] = centres[uniformInt(generator, 0, centres.length - 1)].map(
      (value) => value + uniformInt(generator, -1500, 1500) / 1000,
    );
    return { x, y, altitude: 0 };
  };
  const each = (count, ask) => {
    const pairs = Array.from({ length: count }, () => [anywhere(), anywhere()]);
    const started = performance.now();
    for (const [from, to] of pairs) ask(from, to);
    return (performance.now() - started) / count;
  };
  const micro = (ask) => {
    each(Math.round(QUERIES / times), ask);
    return `${(1000 * each(Math.round(QUERIES / times), ask)).toFixed(2)} µs`;
  };
  return {
    segments: countSegments(map),
    ready: ms(each(5, (from, to) => spaceOf(map).way(from, to, 'walk')) * 5),
    sight: micro((from, to) => spaceOf(map).sees(from, to)),
    toward: micro((from, to) => spaceOf(map).toward(from, to, 'walk', SPEED, REACH)),
    view: ms(each(50, (from) => viewFrom(map, from))),
    ground: ms(each(20, (from) => groundWithin(map, from, 'walk', SPEED))),
  };
}

export default function run() {
  console.table([1, 10, 23].map(measure));
}
