import './map.css';
import { Crosshair, Expand, Focus as FocusIcon, Minus, Plus, Ruler as RulerIcon, Shrink } from 'lucide-react';
import { lazy, type ReactNode, useEffect, useId, useState } from 'react';
import type { BattleMap, Point } from '../../space/index.js';
import type { Patch } from '../data/pictures/usePicture.js';
import { useSpeaker } from '../speaker.js';
import { Button } from '../ui/Button.js';
import { Lazy } from '../ui/Lazy.js';
import { type Focus, TOOLS } from './framing.js';
import { type Frame, type Pixel, rounded, roundLength } from './layout.js';
import { Ruler, useRuler } from './Ruler.js';
import { letteringOn } from './terrain/measures.js';
import { arrange, type DrawnToken, type Token, tokenRadius } from './tokens/arranging.js';
import type { Box } from './tokens/captions.js';
import { type TokenHandlers, Tokens } from './tokens/Tokens.js';
import { useFilling } from './useFilling.js';
import { useViewport } from './useViewport.js';

export type { Token };

const Terrain = lazy(() => import('./terrain/Terrain.js'));
const OpenSky = lazy(() => import('./terrain/OpenSky.js'));
const Figures = lazy(() => import('./tokens/Figures.js'));
const SideView = lazy(() => import('./SideView.js'));

export interface Projection {
  /** Pixels to the metre. */
  readonly scale: number;
  /** A person's token's, in pixels. */
  readonly radius: number;
  readonly frame: Frame;
  /** Where each token is drawn, by its id: in a scrum, a little off its place. */
  readonly drawn: ReadonlyMap<string, DrawnToken>;
  toPixel(place: Pixel): Pixel;
  toMetres(event: { clientX: number; clientY: number }): Pixel;
}

interface Props extends TokenHandlers {
  readonly tokens: readonly Token[];
  /** Without one, the ground is an endless grid. */
  readonly map?: BattleMap;
  /** Under fog, what a player has of the map's picture. */
  readonly patches?: readonly Patch[];
  /** What the view follows. Without it, it shows everything. */
  readonly action?: Focus;
  /** With no map, what else to keep in sight besides the tokens. */
  readonly landmarks?: readonly Pixel[];
  /** For a fight: a ruler, a way to fill the screen, and these other buttons. */
  readonly playTools?: ReactNode;
  /** The map is being asked for an answer, so the ruler is put away. */
  readonly isAsked?: boolean;
  /** Draws under the tokens. */
  children?(projection: Projection): ReactNode;
  /** Lays HTML over the drawing. */
  above?(projection: Projection): ReactNode;
  /** The ground was tapped. */
  onPick?(at: Point): void;
}

const GRID_PIXELS = 34;
const ZOOM_STEP = 1.4;
/** In pixels: the side view's height on a small map and on a large one. */
const SIDE_VIEW = { small: 58, large: 96 };
/** A map with less room than this has smaller buttons, and fewer. */
const SMALL = { width: 460, height: 380 };

/** What captions keep off: the scale, and the map's own labels. */
function reservedOn({ frame, scale, toPixel }: Projection, map?: BattleMap): Box[] {
  const lettering = map ? letteringOn(map, scale) : 0;
  const labels = map?.labels.map(({ text, at: [x, y] }) => ({
    ...toPixel({ x, y }),
    halfWidth: 0.36 * lettering * text.length,
    halfHeight: 0.4 * lettering,
  }));
  return [{ x: 0, y: frame.height, halfWidth: 130, halfHeight: 26 }, ...(labels ?? [])];
}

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
  action,
  landmarks = [],
  playTools,
  isAsked,
  children,
  above,
  onPick,
  ...handlers
}: Props) {
  const speaker = useSpeaker();
  const gridId = useId();
  const standing = tokens.filter(({ out }) => !out);
  const all = map
    ? { needed: [], ground: { left: 0, bottom: 0, right: map.size[0], top: map.size[1] } }
    : { needed: [...standing, ...landmarks] };
  const { svg, stage, mode, keepInSight, zoomBy, ...view } = useViewport(all, action);
  const { frame, scale, toPixel, toMetres } = view;
  const flyers = standing.filter(({ aloft }) => aloft).length;
  // Judged by the whole box, which the side view does not change.
  const isSmall = frame.width < SMALL.width || (svg.current?.parentElement?.clientHeight ?? 0) < SMALL.height;
  const buttons = { x: frame.width, y: 0, halfWidth: TOOLS, halfHeight: isSmall ? 130 : 290 };
  const drawn = arrange(
    frame.width > 0 ? tokens : [],
    view,
    map,
    action && mode === 'action' ? buttons : undefined,
  );
  const on = { ...view, radius: tokenRadius(scale), drawn };
  const sideView = flyers > 0 ? SIDE_VIEW[isSmall ? 'small' : 'large'] : 0;
  const sizes: Record<string, string> = { '--side-view': `${sideView}px` };
  const ruler = useRuler();
  const [measures, setMeasures] = useState(false);
  useEffect(() => {
    if (isAsked) setMeasures(false);
  }, [isAsked]);
  const step = roundLength(GRID_PIXELS / scale);
  const origin = toPixel({ x: 0, y: 0 });
  const measureTo = (id: string) => tokens.filter((token) => token.id === id).forEach(ruler.markToken);
  const onSelect = measures ? measureTo : handlers.onSelect;
  const toggleRuler = () => {
    ruler.setMeasure(undefined);
    setMeasures(!measures);
  };

  return (
    <div
      className={['map', onPick && 'picking', isSmall && 'small', map?.seen && 'fogged']
        .filter(Boolean)
        .join(' ')}
      style={sizes}
    >
      {/* biome-ignore lint/a11y/useSemanticElements: it is a drawing */}
      <svg ref={svg} role="group" aria-label={speaker.say(['Mapa', 'Map'])}>
        {!map && flyers > 0 && flyers === standing.length && (
          <Lazy>
            <OpenSky on={on} />
          </Lazy>
        )}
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
            <g ref={stage}>
              {map && <Terrain map={map} on={on} patches={patches} />}
              <g className="overlay">{children?.(on)}</g>
              {tokens.some(({ facing }) => facing !== undefined) && (
                <Lazy>
                  <Figures on={on} wayOf={handlers.wayOf} />
                </Lazy>
              )}
              <Tokens
                tokens={tokens}
                on={on}
                reserved={[buttons, ...reservedOn(on, map)]}
                {...handlers}
                onSelect={onSelect}
              />
            </g>
            <g className="scale" transform={`translate(14 ${frame.height - 14})`}>
              <path d={`M0-5V0H${step * scale}V-5`} />
              <text className="caption" x={step * scale + 6}>{`${speaker.number(step)} m`}</text>
            </g>
            {measures && <Ruler on={on} {...ruler} />}
          </Lazy>
        )}
      </svg>
      {above?.(on)}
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
        <Button
          icon={FocusIcon}
          label={speaker.say(['Ver a todos', 'Show everyone'])}
          onClick={() => keepInSight('all')}
        />
        {playTools !== undefined && (
          <Button
            className="measure"
            icon={RulerIcon}
            label={speaker.say(['Medir', 'Measure'])}
            aria-pressed={measures}
            onClick={toggleRuler}
          />
        )}
        {playTools}
      </div>
      {action && mode !== 'action' && (
        <Button look="primary" className="follow" icon={Crosshair} onClick={() => keepInSight('action')}>
          {speaker.say(['Seguir la acción', 'Follow the action'])}
        </Button>
      )}
      {sideView > 0 && frame.width > 0 && (
        <Lazy>
          <SideView on={on} tokens={tokens} height={sideView} onSelect={onSelect} />
        </Lazy>
      )}
    </div>
  );
}
