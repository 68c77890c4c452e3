import './map.css';
import { Expand, Focus, Minus, Plus, Ruler as RulerIcon, Shrink } from 'lucide-react';
import { lazy, type ReactNode, useId, useState } from 'react';
import type { BattleMap, Point } from '../../space/index.js';
import type { Patch } from '../data/pictures/usePicture.js';
import { useSpeaker } from '../preferences.js';
import { Button } from '../ui/Button.js';
import { Lazy } from '../ui/Lazy.js';
import { type Frame, type Pixel, rounded, roundLength, tokenRadius } from './layout.js';
import { Ruler, useRuler } from './Ruler.js';
import { type Token, type TokenHandlers, Tokens } from './Tokens.js';
import { useFilling } from './useFilling.js';
import { useViewport } from './useViewport.js';

export type { Token };

const Terrain = lazy(() => import('./terrain/Terrain.js'));

export interface Projection {
  /** Pixels to the metre. */
  readonly scale: number;
  /** A token's, in pixels. */
  readonly radius: number;
  readonly frame: Frame;
  toPixel(place: Pixel): Pixel;
  toMetres(event: { clientX: number; clientY: number }): Pixel;
}

interface Props extends TokenHandlers {
  readonly tokens: readonly Token[];
  /** Without one, the ground is an endless grid. */
  readonly map?: BattleMap;
  /** Under fog, what a player has of the map's picture. */
  readonly patches?: readonly Patch[];
  /** On a map too large to show whole, the places to keep in sight. */
  readonly focus?: readonly Pixel[];
  /** With no map, what else to keep in sight besides the tokens. */
  readonly landmarks?: readonly Pixel[];
  /** For a fight: a ruler, a way to fill the screen, and these other buttons. */
  readonly playTools?: ReactNode;
  /** Draws under the tokens. */
  children?(projection: Projection): ReactNode;
  /** The ground was tapped. */
  onPick?(at: Point): void;
}

const GRID_PIXELS = 34;
const ZOOM_STEP = 1.4;

function FillButton() {
  const speaker = useSpeaker();
  const [isFilled, toggle] = useFilling();
  return (
    <Button
      className="fill"
      icon={isFilled ? Shrink : Expand}
      label={speaker.say(
        isFilled ? ['Reducir el mapa', 'Shrink the map'] : ['Ampliar el mapa', 'Enlarge the map'],
      )}
      onClick={toggle}
    />
  );
}

/** A plane in metres with pan, zoom, a scale, and tokens that can be dragged or moved by keyboard. */
export function MapCanvas({
  tokens,
  map,
  patches,
  focus,
  landmarks = [],
  playTools,
  children,
  onPick,
  ...handlers
}: Props) {
  const speaker = useSpeaker();
  const gridId = useId();
  const { svg, frame, scale, toPixel, toMetres, fit, zoomBy } = useViewport(
    map ? (focus ?? []) : [...tokens.filter(({ out }) => !out), ...landmarks],
    map?.size,
  );
  const on = { scale, radius: tokenRadius(scale, map !== undefined), frame, toPixel, toMetres };
  const ruler = useRuler();
  const [measures, setMeasures] = useState(false);
  const step = roundLength(GRID_PIXELS / scale);
  const origin = toPixel({ x: 0, y: 0 });
  const measureTo = (id: string) => tokens.filter((token) => token.id === id).forEach(ruler.markToken);
  const toggleRuler = () => {
    ruler.setMeasure(undefined);
    setMeasures(!measures);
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
        {frame.width > 0 && (
          // One boundary for all: the ground must not show before the fog over it does.
          <Lazy>
            {map && <Terrain map={map} on={on} patches={patches} />}
            <g className="overlay">{children?.(on)}</g>
            <Tokens
              tokens={tokens}
              map={map}
              on={on}
              {...handlers}
              {...(measures && { onSelect: measureTo })}
            />
            <g className="scale" transform={`translate(14 ${frame.height - 14})`}>
              <path d={`M0-5V0H${step * scale}V-5`} />
              <text className="caption" x={step * scale + 6}>{`${speaker.number(step)} m`}</text>
            </g>
            {measures && <Ruler on={on} tokens={tokens} {...ruler} />}
          </Lazy>
        )}
      </svg>
      <div className="map-tools">
        {playTools !== undefined && <FillButton />}
        <Button
          repeats
          className="zoom"
          icon={Plus}
          label={speaker.say(['Acercar', 'Zoom in'])}
          onClick={() => zoomBy(ZOOM_STEP)}
        />
        <Button
          repeats
          className="zoom"
          icon={Minus}
          label={speaker.say(['Alejar', 'Zoom out'])}
          onClick={() => zoomBy(1 / ZOOM_STEP)}
        />
        <Button icon={Focus} label={speaker.say(['Ver a todos', 'Show everyone'])} onClick={fit} />
        {playTools !== undefined && (
          <Button
            icon={RulerIcon}
            label={speaker.say(['Medir', 'Measure'])}
            aria-pressed={measures}
            onClick={toggleRuler}
          />
        )}
        {playTools}
      </div>
    </div>
  );
}
