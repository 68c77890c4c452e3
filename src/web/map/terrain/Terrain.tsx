import './terrain.css';
import './settings.css';
import { memo, useId, useMemo } from 'react';
import { type BattleMap, type Door, USUAL_SETTING } from '../../../space/index.js';
import { type Patch, usePicture } from '../../data/pictures/usePicture.js';
import { usePlainSpeaker } from '../../preferences.js';
import type { Projection } from '../MapCanvas.js';
import { indoorsOf } from './indoors.js';
import { letteringOn, thicknessOn } from './measures.js';
import { centreOf, pathOf } from './paths.js';
import { Textures } from './Textures.js';

interface DoorProps {
  readonly door: Door;
  readonly thickness: number;
  /** It opens into the wall, and not on hinges. */
  readonly slides: boolean;
}

function DoorShape({ door: { line, open, locked }, thickness, slides }: DoorProps) {
  const [[x, y], [toX, toY]] = line;
  const length = Math.hypot(toX - x, toY - y);
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  const leaf = Math.min(length, 5 * thickness);
  // A wide one opens in two leaves, so that neither sweeps across the room.
  const swung = Math.min(leaf, length > leaf ? length / 2 : length);
  const [reach, rise] = [0.26 * swung, 0.966 * swung];
  const leaves = `M0 0L${reach} ${rise}${length > leaf ? `M${length} 0l${-reach} ${rise}` : ''}`;
  const ends = `M0 0H${length / 6}M${length} 0h${-length / 6}`;
  const shape = open ? (slides ? ends : leaves) : `M0 0H${length}`;
  const arc = `M${swung} 0A${swung} ${swung} 0 0 1 ${reach} ${rise}`;
  const post = (at: number) =>
    `M${at - thickness * 0.55} ${-thickness * 0.7}h${thickness * 1.1}v${thickness * 1.4}h${-thickness * 1.1}z`;
  return (
    <g className={open ? 'door open' : 'door'} transform={`translate(${x} ${y}) rotate(${degrees})`}>
      {open && <path className="swing" d={`M${length} 0H0${slides ? '' : arc}`} />}
      <path className="edge" d={shape} />
      <path className="leaf" d={shape} />
      <path className="detail" d={shape} />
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
  const { size, walls, windows, doors, cover, areas, setting = USUAL_SETTING } = map;
  const [width, height] = size;
  const thickness = thicknessOn(map);
  const doorways = doors.map(({ line }) => line).join();
  // Opening a door changes no room.
  const indoors = useMemo(
    () => (picture ? '' : indoorsOf(map, thickness / 3)),
    [Boolean(picture), width, height, walls, windows, doorways, map.seen, setting],
  );
  // A ship with no room in it is all deck.
  const floor = indoors || (setting === 'ship' ? `M0 0H${width}V${height}H0Z` : '');
  const paint = (name: string) => `url(#${id}${name})`;
  const [wallPath, windowPath, coverPath] = [walls, windows, cover].map(pathOf);
  const lowestFirst = areas.toSorted(
    (a, b) => ('height' in a ? a.height : 0) - ('height' in b ? b.height : 0),
  );
  return (
    <g clipPath={paint('edge')}>
      <Textures id={id} setting={setting} thickness={thickness} />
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
          <rect width={width} height={height} fill={paint('land')} />
          {indoors && <path className="rock" d={wallPath} stroke={`${paint('rock')} none`} />}
          <path className="floor" d={floor} />
          <path d={floor} fill={paint('floor')} />
        </>
      )}
      {lowestFirst.map(({ kind, outline }, index) => {
        const d = `${pathOf([outline])}Z`;
        return (
          <g key={index} className={kind}>
            <path className="bank" d={d} />
            <path className="body" d={d} />
            <path d={d} fill={paint(kind)} />
          </g>
        );
      })}
      <g className="cover">
        <path className="edge" d={coverPath} />
        <path className="body" d={coverPath} />
        <path className="detail" d={coverPath} />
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
        <path className="detail" d={wallPath} />
      </g>
      {doors.map((door) => (
        <DoorShape key={door.id} door={door} thickness={thickness} slides={setting === 'ship'} />
      ))}
    </g>
  );
});

interface Props {
  readonly map: BattleMap;
  readonly on: Pick<Projection, 'scale' | 'toPixel'>;
  /** Under fog, what a player has of the picture. */
  readonly patches?: readonly Patch[];
}

/** A map's ground: its picture with the walls and doors traced on it, or else all of it drawn. */
export default function Terrain({ map, on, patches }: Props) {
  const speaker = usePlainSpeaker();
  const href = usePicture(map.image, 'map');
  const whole = useMemo(() => (href ? [{ href, left: 0, top: 0, width: 1, height: 1 }] : undefined), [href]);
  const picture = patches ?? whole;
  const origin = on.toPixel({ x: 0, y: 0 });
  const thickness = thicknessOn(map);
  const sizes: Record<string, string> = { '--wall': `${thickness}px`, '--pixel': `${1 / on.scale}px` };
  const far = 4 * Math.max(...map.size);
  const lettering = letteringOn(map, on.scale);
  return (
    <g className={`terrain ${map.setting ?? USUAL_SETTING} ${picture ? 'pictured' : ''}`}>
      <g transform={`matrix(${on.scale} 0 0 ${-on.scale} ${origin.x} ${origin.y})`} style={sizes}>
        <path className="surround" d={`M${-far} ${-far}H${far}V${far}H${-far}Z`} />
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
