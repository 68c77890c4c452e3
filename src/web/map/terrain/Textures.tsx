import type { ReactNode } from 'react';
import type { MapSetting } from '../../../space/index.js';

/** A square that repeats, in walls' thicknesses. */
interface Tile {
  readonly side: number;
  readonly drawing: ReactNode;
  /** It is in metres instead, so that its joints can be counted. */
  readonly isGrid?: boolean;
}

const SQUARES = 'M0 0H4M0 1H4M0 2H4M0 3H4M0 4H4M0 0V4M1 0V4M2 0V4M3 0V4M4 0V4';
const CLOUD = 'M0 0h17a3 3 0 0 1-1.5 5.2a4.6 4.6 0 0 1-8.6 1.6a3.2 3.2 0 0 1-5.4-2.4a2.4 2.4 0 0 1-1.5-4.4z';

const FLAGSTONES: Tile = {
  side: 4,
  isGrid: true,
  drawing: (
    <>
      <path className="tint" d="M1 0h1v1H1zM3 2h1v1H3zM0 3h1v1H0zM2 1h1v1H2z" />
      <path className="joints" d={SQUARES} />
    </>
  ),
};
const PLATING: Tile = {
  side: 4,
  isGrid: true,
  drawing: (
    <>
      <path className="tint" d="M0 0h2v2H0zM2 2h2v2H2z" />
      <path className="joints" d="M0 0H4M0 2H4M0 4H4M0 0V4M2 0V4M4 0V4M2.6 .7h.8M2.6 1h.8M2.6 1.3h.8" />
      <path
        className="rivets"
        d={[0.2, 1.8, 2.2, 3.8].flatMap((x, _, all) => all.map((y) => `M${x} ${y}h0`)).join('')}
      />
    </>
  ),
};
const PLANKS: Tile = {
  side: 2,
  isGrid: true,
  drawing: (
    <>
      <path className="tint" d="M0 .5h2v.5H0zM.4 1.5h1.6v.5H.4z" />
      <path className="joints" d="M0 0H2M0 .5H2M0 1H2M0 1.5H2M0 2H2M.7 0v.5M1.6 .5v.5M1.1 1v.5M.4 1.5v.5" />
    </>
  ),
};
const GRIT: Tile = {
  side: 16,
  drawing: (
    <path
      className="grit"
      d="M1 2h0M6.5 5h0M7.1 5.5h0M12 1.5h0M14 9h0M3 11h0M9.5 13h0M10.2 12.6h0M4.5 15h0"
    />
  ),
};
const STARS: Tile = {
  side: 37,
  drawing: (
    <>
      <path className="stars" d="M3 5h0M19 2h0M29 14h0M11 22h0M33 31h0M22 27h0" />
      <path
        className="stars far"
        d="M8 12h0M14 8h0M25 7h0M35 4h0M20 17h0M2 27h0M6 34h0M16 33h0M27 22h0M35 20h0M26 35h0M4 18h0"
      />
    </>
  ),
};
const GRASS: Tile = {
  side: 34,
  drawing: (
    <>
      <path
        className="tint"
        d="M3 9q2-6 9-5t5 6-8 4-6-5zM19 25q1-5 7-5t6 6-7 5-6-6zM2 27q3-3 6 0t-1 4-5-4z"
      />
      <path
        className="tufts"
        d={['3 3', '12 9', '22 4', '30 12', '6 19', '17 17', '25 26', '11 29', '31 31']
          .map((at) => `M${at}l-.5 .9m.9-.9v1.3m.4-1.3l.5 .9`)
          .join('')}
      />
    </>
  ),
};
const CLOUDS: Tile = {
  side: 96,
  drawing: [
    '4 10) scale(1.3',
    '72 34) scale(-.9 .8',
    '16 58) scale(.7',
    '56 74) scale(1.6 1.3',
    '70 6) scale(.5',
  ].map((placed) => <path key={placed} className="cloud" d={CLOUD} transform={`translate(${placed})`} />),
};
const WAVES: Tile = {
  side: 10,
  drawing: <path className="ripples" d="M.5 2.5q.8-.9 1.6 0t1.6 0M5.5 7.5q.8-.9 1.6 0t1.6 0" />,
};
const MACHINERY: Tile = {
  side: 6,
  drawing: (
    <>
      <path className="pipes" d="M0 1H2.4q.8 0 .8 .8V6M3.2 0V.2M4.6 1H6M4.6 1V2.4" />
      <path className="ripples" d="M4 3.4h1.5M4 4h1.5M4 4.6h1.5M4 5.2h1.5" />
      <circle className="ripples" cx={1.3} cy={3.9} r={0.95} />
      <circle className="lamp" cx={1.3} cy={3.9} r={0.4} />
    </>
  ),
};
const STORM: Tile = {
  side: 12,
  drawing: (
    <>
      <path className="ripples" d="M1 8a1.4 1.4 0 0 0 2.6 .8a1.2 1.2 0 0 0 2.2-.8M7 11q1.5 1.2 3 0" />
      <path className="lamp" d="M9 6l-1.4-2.4h1l-.6-2.2 2 2.9h-1z" />
    </>
  ),
};
const HATCHING: Tile = {
  side: 3.2,
  drawing: (
    <path
      className="hatching"
      transform="scale(.8)"
      d={
        'M.2 .2l.1 1.6M.75 .1l.05 1.8M1.3 .25l0 1.5M1.8 .1l-.05 1.7M2.2 .3l1.6-.1M2.1 .8l1.8 0M2.25 1.3l1.5 .05M2.15 1.8l1.7 .05' +
        'M.1 2.9l.9-.7M.15 3.6l1.6-1.35M.6 3.9l1.3-1.1M1.35 3.9l.55-.45M2.2 2.2l1.5 1.6M2.15 2.9l.95 1M2.9 2.15l1 1.05M2.15 3.55l.3 .35'
      }
    />
  ),
};

/** `rock` is the band round a room's walls. */
const TILES: Record<MapSetting, Record<string, Tile>> = {
  ship: { land: STARS, floor: PLATING, impassable: MACHINERY, raised: FLAGSTONES },
  stone: { land: GRIT, floor: FLAGSTONES, impassable: WAVES, raised: FLAGSTONES, rock: HATCHING },
  country: { land: GRASS, floor: PLANKS, impassable: WAVES, raised: GRIT },
  sky: { land: CLOUDS, floor: PLANKS, impassable: STORM, raised: GRASS },
};

interface Props {
  readonly id: string;
  readonly setting: MapSetting;
  /** A wall's, in metres. */
  readonly thickness: number;
}

/** A setting's patterns. Each one's id is `id` followed by what it covers. */
export function Textures({ id, setting, thickness }: Props) {
  const metres = 2 ** Math.floor(Math.log2(thickness / 0.36));
  return Object.entries(TILES[setting]).map(([name, { side, drawing, isGrid }]) => (
    <pattern
      key={name}
      id={`${id}${name}`}
      width={side}
      height={side}
      patternUnits="userSpaceOnUse"
      patternTransform={`scale(${isGrid ? metres : thickness})`}
    >
      {drawing}
    </pattern>
  ));
}
