import './map.css';
import { Maximize, Minus, Plus } from 'lucide-react';
import {
  type KeyboardEvent,
  lazy,
  type PointerEvent,
  type ReactNode,
  Suspense,
  useId,
  useRef,
  useState,
} from 'react';
import type { Point } from '../../../space/distance.js';
import type { BattleMap } from '../../../space/map.js';
import { describePoint } from '../../../text/orders.js';
import { useSpeaker } from '../../preferences.js';
import { Button } from '../../ui/Button.js';
import { teamClass, teamShape } from '../../ui/teams.js';
import { initials, type Pixel, roundLength, spreadOut, TOKEN_RADIUS } from './layout.js';
import { useViewport } from './useViewport.js';

const Terrain = lazy(() => import('./terrain/Terrain.js'));

export interface Token extends Pixel {
  readonly id: string;
  readonly name: string;
  /** The team's index. */
  readonly team: number;
  readonly altitude?: number;
  /** From 0 to 1. */
  readonly health?: number;
  readonly out?: boolean;
  readonly hidden?: boolean;
  readonly active?: boolean;
  readonly fixed?: boolean;
}

export interface Projection {
  /** Pixels to the metre. */
  readonly scale: number;
  toPixel(place: Pixel): Pixel;
  toMetres(event: { clientX: number; clientY: number }): Pixel;
}

interface Props {
  readonly tokens: readonly Token[];
  /** Without one, the ground is an endless grid. */
  readonly map?: BattleMap;
  /** Draws under the tokens. */
  children?(projection: Projection): ReactNode;
  /** A token was dragged, or nudged with the arrow keys. */
  onMove?(id: string, to: Point, how: 'drag' | 'keys'): void;
  onSelect?(id: string): void;
  /** The ground was tapped. */
  onPick?(at: Point): void;
}

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const GRID_PIXELS = 34;
const DRAG_PIXELS = 6;
const NAME_PIXELS = 74;

const rounded = ({ x, y }: Pixel): Point => [Math.round(x * 10) / 10, Math.round(y * 10) / 10];
const shortened = (name: string) => ([...name].length > 14 ? `${[...name].slice(0, 13).join('')}…` : name);

/** A plane in metres with pan, zoom, a scale, and tokens that can be dragged or moved by keyboard. */
export function MapCanvas({ tokens, map, children, onMove, onSelect, onPick }: Props) {
  const speaker = useSpeaker();
  const gridId = useId();
  const { svg, size, scale, toPixel, toMetres, fit, zoomBy } = useViewport(
    tokens.filter(({ out }) => !out),
    map?.size,
  );
  const projection = { scale, toPixel, toMetres };
  const [drag, setDrag] = useState<{ id: string; from: Pixel; to?: Pixel }>();
  const wasDragged = useRef(false);
  // The standing come first, so that they keep their true places.
  const ordered = tokens.toSorted((a, b) => Number(a.out ?? false) - Number(b.out ?? false));
  const places = ordered.map((token) => toPixel(drag?.id === token.id && drag.to ? drag.to : token));
  const drawn = spreadOut(places, size);
  const step = roundLength(GRID_PIXELS / scale);
  const origin = toPixel({ x: 0, y: 0 });

  const handlers = (token: Token) => ({
    onPointerDown(event: PointerEvent<SVGGElement>) {
      wasDragged.current = false;
      if (!onMove || token.fixed) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      setDrag({ id: token.id, from: { x: event.clientX, y: event.clientY } });
    },
    onPointerMove(event: PointerEvent) {
      if (drag?.id !== token.id) return;
      if (drag.to || Math.hypot(event.clientX - drag.from.x, event.clientY - drag.from.y) > DRAG_PIXELS)
        setDrag({ ...drag, to: toMetres(event) });
    },
    onPointerUp() {
      wasDragged.current = drag?.to !== undefined;
      if (drag?.to) onMove?.(token.id, rounded(drag.to), 'drag');
      setDrag(undefined);
    },
    onClick: () => wasDragged.current || onSelect?.(token.id),
    onPointerCancel: () => setDrag(undefined),
    onKeyDown(event: KeyboardEvent) {
      const arrow = token.fixed ? undefined : ARROWS[event.key];
      const metres = event.shiftKey ? 5 : 1;
      if (arrow)
        onMove?.(
          token.id,
          rounded({ x: token.x + arrow[0] * metres, y: token.y + arrow[1] * metres }),
          'keys',
        );
      else if (event.key === 'Enter' || event.key === ' ') onSelect?.(token.id);
      else return;
      event.preventDefault();
    },
  });

  const drawToken = (token: Token, index: number) => {
    const place = places[index] as Pixel;
    const at = drawn[index] as Pixel;
    const isRoomy =
      !token.out &&
      drawn.every(
        (other) =>
          other === at ||
          Math.abs(other.x - at.x) > NAME_PIXELS ||
          other.y < at.y - 16 ||
          other.y > at.y + 44,
      );
    const flags = Object.entries({
      movable: onMove && !token.fixed,
      out: token.out,
      concealed: token.hidden,
      active: token.active,
    });
    const classes = ['token', teamClass(token.team), ...flags.filter(([, on]) => on).map(([name]) => name)];
    const isControl = onSelect || onMove;
    return (
      <g
        key={token.id}
        className={classes.join(' ')}
        transform={`translate(${at.x} ${at.y})`}
        role={isControl ? 'button' : 'img'}
        tabIndex={isControl ? 0 : undefined}
        {...handlers(token)}
      >
        <title>{`${token.name} ${describePoint(speaker, token)}`}</title>
        {at !== place && (at.x !== place.x || at.y !== place.y) && (
          <line className="leader" x2={place.x - at.x} y2={place.y - at.y} />
        )}
        <circle className="halo" r={TOKEN_RADIUS + 6} />
        <path
          className="body"
          d={teamShape(token.team)}
          transform={`scale(${token.out ? TOKEN_RADIUS * 0.75 : TOKEN_RADIUS})`}
        />
        <text className="initials">{token.out ? '✕' : initials(token.name)}</text>
        {token.health !== undefined && token.health < 1 && !token.out && (
          <g className="health" transform={`translate(${-TOKEN_RADIUS} ${TOKEN_RADIUS - 2})`}>
            <rect width={2 * TOKEN_RADIUS} height={4} />
            <rect width={2 * TOKEN_RADIUS * token.health} height={4} />
          </g>
        )}
        {isRoomy && (
          <text className="caption" y={TOKEN_RADIUS + 17}>
            {shortened(token.name)}
          </text>
        )}
        {!!token.altitude && !token.out && (
          <text
            className="caption height"
            y={-TOKEN_RADIUS - 7}
          >{`▲${speaker.number(Math.max(1, token.altitude), 0)} m`}</text>
        )}
      </g>
    );
  };

  return (
    <div className={onPick ? 'map picking' : 'map'}>
      {/* biome-ignore lint/a11y/useSemanticElements: it is a drawing */}
      <svg ref={svg} role="group" aria-label={speaker.say(['Mapa', 'Map'])}>
        <pattern
          id={gridId}
          x={origin.x}
          y={origin.y}
          width={step * scale}
          height={step * scale}
          patternUnits="userSpaceOnUse"
        >
          <path className="grid" d={`M${step * scale} 0H0V${step * scale}`} />
        </pattern>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: the keyboard's way is the arrow keys on a token */}
        <rect
          className="ground"
          width="100%"
          height="100%"
          fill={map ? 'transparent' : `url(#${gridId})`}
          onClick={(event) => onPick?.(rounded(toMetres(event)))}
        />
        {size.width > 0 && (
          <>
            <Suspense>{map && <Terrain map={map} on={projection} />}</Suspense>
            <g className="overlay">{children?.(projection)}</g>
            {ordered.map(drawToken).reverse()}
            <g className="scale" transform={`translate(14 ${size.height - 14})`}>
              <path d={`M0-5V0H${step * scale}V-5`} />
              <text x={step * scale + 6}>{`${speaker.number(step)} m`}</text>
            </g>
          </>
        )}
      </svg>
      <div className="map-tools">
        <Button repeats icon={Plus} label={speaker.say(['Acercar', 'Zoom in'])} onClick={() => zoomBy(1.4)} />
        <Button
          repeats
          icon={Minus}
          label={speaker.say(['Alejar', 'Zoom out'])}
          onClick={() => zoomBy(1 / 1.4)}
        />
        <Button icon={Maximize} label={speaker.say(['Ver a todos', 'Show everyone'])} onClick={fit} />
      </div>
    </div>
  );
}
