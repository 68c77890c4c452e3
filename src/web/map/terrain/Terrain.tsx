import './terrain.css';
import { memo, useId, useMemo } from 'react';
import type { BattleMap, Door } from '../../../space/index.js';
import { type Patch, usePicture } from '../../data/pictures/usePicture.js';
import { useSpeaker } from '../../preferences.js';
import type { Projection } from '../MapCanvas.js';
import { indoorsOf } from './indoors.js';
import { centreOf, pathOf } from './paths.js';

/** How thick a wall is drawn, in metres. Everything else is measured in it. */
const thicknessOn = ({ size }: BattleMap) => Math.max(0.36, Math.max(...size) / 220);

const HATCHING =
  'M.2 .2l.1 1.6M.75 .1l.05 1.8M1.3 .25l0 1.5M1.8 .1l-.05 1.7M2.2 .3l1.6-.1M2.1 .8l1.8 0M2.25 1.3l1.5 .05M2.15 1.8l1.7 .05' +
  'M.1 2.9l.9-.7M.15 3.6l1.6-1.35M.6 3.9l1.3-1.1M1.35 3.9l.55-.45M2.2 2.2l1.5 1.6M2.15 2.9l.95 1M2.9 2.15l1 1.05M2.15 3.55l.3 .35';

function Patterns({ id, thickness }: { id: string; thickness: number }) {
  const tile = (name: string, width: number, height = width, scale = thickness) => ({
    id: `${id}${name}`,
    width,
    height,
    patternUnits: 'userSpaceOnUse',
    patternTransform: `scale(${scale})`,
  });
  return (
    <defs>
      <pattern {...tile('hatching', 4, 4, thickness * 0.8)}>
        <path className="hatching" d={HATCHING} />
      </pattern>
      <pattern {...tile('flags', 4, 4, 2 ** Math.floor(Math.log2(thickness / 0.36)))}>
        <path className="flag" d="M1 0h1v1H1zM3 2h1v1H3zM0 3h1v1H0zM2 1h1v1H2z" />
        <path className="joints" d="M0 0H4M0 1H4M0 2H4M0 3H4M0 4H4M0 0V4M1 0V4M2 0V4M3 0V4M4 0V4" />
      </pattern>
      <pattern {...tile('grit', 16)}>
        <path
          className="grit"
          d="M1 2h0M6.5 5h0M7.1 5.5h0M12 1.5h0M14 9h0M3 11h0M9.5 13h0M10.2 12.6h0M4.5 15h0"
        />
      </pattern>
      <pattern {...tile('waves', 10, 6)}>
        <path className="waves" d="M.5 1.5q.8-.9 1.6 0t1.6 0M5.5 4.5q.8-.9 1.6 0t1.6 0" />
      </pattern>
    </defs>
  );
}

function DoorShape({ door: { line, open, locked }, thickness }: { door: Door; thickness: number }) {
  const [[x, y], [toX, toY]] = line;
  const length = Math.hypot(toX - x, toY - y);
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  const leaf = Math.min(length, 5 * thickness);
  // A wide one opens in two leaves, so that neither sweeps across the room.
  const swung = Math.min(leaf, length > leaf ? length / 2 : length);
  const [reach, rise] = [0.26 * swung, 0.966 * swung];
  const leaves = `M0 0L${reach} ${rise}${length > leaf ? `M${length} 0l${-reach} ${rise}` : ''}`;
  const shape = open ? leaves : `M0 0H${length}`;
  const post = (at: number) =>
    `M${at - thickness * 0.55} ${-thickness * 0.7}h${thickness * 1.1}v${thickness * 1.4}h${-thickness * 1.1}z`;
  return (
    <g className={open ? 'door open' : 'door'} transform={`translate(${x} ${y}) rotate(${degrees})`}>
      {open && (
        <path className="swing" d={`M${length} 0H0M${swung} 0A${swung} ${swung} 0 0 1 ${reach} ${rise}`} />
      )}
      <path className="edge" d={shape} />
      <path className="leaf" d={shape} />
      <path className="posts" d={post(0) + post(length)} />
      {locked && !open && (
        <g
          className="lock"
          transform={`translate(${length / 2} 0) rotate(${-degrees}) scale(${thickness} ${-thickness})`}
        >
          <circle r={1.05} />
          <path d="M-.5-.1h1v.7h-1zM-.3-.1v-.25a.3 .3 0 0 1 .6 0v.25h-.14v-.25a.16 .16 0 0 0-.32 0v.25z" />
        </g>
      )}
    </g>
  );
}

/** In metres, so that panning and zooming draw none of it again. */
const Drawing = memo(({ map, picture }: { map: BattleMap; picture: readonly Patch[] | undefined }) => {
  const id = useId();
  const { size, walls, windows, doors, cover, areas } = map;
  const [width, height] = size;
  const thickness = thicknessOn(map);
  const doorways = doors.map(({ line }) => line).join();
  // Opening a door changes no room.
  const indoors = useMemo(
    () => (picture ? '' : indoorsOf(map, thickness / 3)),
    [Boolean(picture), width, height, walls, windows, doorways, map.seen],
  );
  const paint = (name: string) => `url(#${id}${name})`;
  const [wallPath, windowPath, coverPath] = [walls, windows, cover].map(pathOf);
  const lowestFirst = areas.toSorted(
    (a, b) => ('height' in a ? a.height : 0) - ('height' in b ? b.height : 0),
  );
  return (
    <g clipPath={paint('edge')}>
      <Patterns id={id} thickness={thickness} />
      <clipPath id={`${id}edge`}>
        <rect x={-thickness / 2} y={-thickness / 2} width={width + thickness} height={height + thickness} />
      </clipPath>
      <rect className="land" width={width} height={height} />
      {picture ? (
        <g transform={`matrix(1 0 0 -1 0 ${height})`}>
          {picture.map((patch) => (
            <image
              key={`${patch.left} ${patch.top}`}
              href={patch.href}
              x={patch.left * width}
              y={patch.top * height}
              width={patch.width * width}
              height={patch.height * height}
              preserveAspectRatio="none"
            />
          ))}
        </g>
      ) : (
        <>
          <rect width={width} height={height} fill={paint('grit')} />
          <rect className="faint" width={width} height={height} fill={paint('flags')} />
          {indoors && <path className="rock" d={wallPath} stroke={paint('hatching')} />}
          <path className="floor" d={indoors} />
          <path d={indoors} fill={paint('flags')} />
        </>
      )}
      {lowestFirst.map(({ kind, outline }, index) => {
        const d = `${pathOf([outline])}Z`;
        return (
          <g key={index} className={kind}>
            <path className="bank" d={d} />
            <path className="body" d={d} />
            <path d={d} fill={paint(kind === 'raised' ? 'flags' : 'waves')} />
          </g>
        );
      })}
      <g className="cover">
        <path className="edge" d={coverPath} />
        <path className="body" d={coverPath} />
      </g>
      <g className="windows">
        <path className="edge" d={windowPath} />
        <path className="body" d={windowPath} />
      </g>
      <g className="walls">
        <path className="shade wide" d={wallPath} />
        <path className="shade" d={wallPath} />
        <path className="edge" d={wallPath} />
        <path className="body" d={wallPath} />
        <path className="mortar" d={wallPath} />
      </g>
      {doors.map((door) => (
        <DoorShape key={door.id} door={door} thickness={thickness} />
      ))}
    </g>
  );
});

interface Props {
  readonly map: BattleMap;
  readonly on: Projection;
  /** Under fog, what a player has of the picture. */
  readonly patches?: readonly Patch[];
}

/** A map's ground: its picture with the walls and doors traced on it, or else all of it drawn. */
export default function Terrain({ map, on, patches }: Props) {
  const speaker = useSpeaker();
  const href = usePicture(map.image, 'map');
  const whole = useMemo(() => (href ? [{ href, left: 0, top: 0, width: 1, height: 1 }] : undefined), [href]);
  const picture = patches ?? whole;
  const origin = on.toPixel({ x: 0, y: 0 });
  const thickness = thicknessOn(map);
  const sizes: Record<string, string> = { '--wall': `${thickness}px`, '--pixel': `${1 / on.scale}px` };
  const lettering = Math.min(22, Math.max(9, 2.3 * thickness * on.scale));
  return (
    <g className={picture ? 'terrain pictured' : 'terrain'}>
      <g transform={`matrix(${on.scale} 0 0 ${-on.scale} ${origin.x} ${origin.y})`} style={sizes}>
        <Drawing map={map} picture={picture} />
      </g>
      {map.areas.map((area, index) => {
        const [x, y] = centreOf(area.outline);
        return (
          area.kind === 'raised' && (
            <text
              key={index}
              className="height"
              {...on.toPixel({ x, y })}
            >{`▲ ${speaker.number(area.height)} m`}</text>
          )
        );
      })}
      {map.labels.map(({ text, at: [x, y] }, index) => (
        <text key={index} className="label" style={{ fontSize: lettering }} {...on.toPixel({ x, y })}>
          {text}
        </text>
      ))}
    </g>
  );
}
