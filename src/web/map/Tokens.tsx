import { type KeyboardEvent, type PointerEvent, useMemo, useRef, useState } from 'react';
import { type Concealment, type Emblem, groundOf } from '../../engine/index.js';
import type { BattleMap, Point } from '../../space/index.js';
import { describeHeight, describePoint } from '../../text/index.js';
import { useSpeaker } from '../preferences.js';
import { teamClass } from '../ui/teams.js';
import { Face } from './Face.js';
import { Glide } from './Glide.js';
import { type Pixel, rounded, spreadOut } from './layout.js';
import type { Projection } from './MapCanvas.js';
import { distinctInitials, placeCaptions, shortened } from './names.js';

export interface Token extends Pixel {
  readonly id: string;
  readonly name: string;
  /** The team's index. */
  readonly team: number;
  readonly portrait?: string;
  readonly figures?: readonly Emblem[];
  readonly altitude?: number;
  /** From 0 to 1. */
  readonly health?: number;
  /** A letter or two for each thing that is happening to it, and all that in words. */
  readonly marks?: readonly string[];
  readonly notes?: readonly string[];
  /** As whoever is deciding sees it. */
  readonly sight?: Concealment;
  readonly out?: boolean;
  readonly hidden?: boolean;
  readonly active?: boolean;
  readonly aimed?: boolean;
  readonly fixed?: boolean;
}

export interface TokenHandlers {
  /** A token was dragged, or nudged with the arrow keys. */
  onMove?(id: string, to: Point, how: 'drag' | 'keys'): void;
  onSelect?(id: string): void;
  /** The way that a token has come since it was at a place. */
  wayOf?(id: string, from: Pixel): readonly Pixel[];
}

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const DRAG_PIXELS = 6;

function useDragging(on: Projection, { onMove, onSelect }: TokenHandlers) {
  const [drag, setDrag] = useState<{ id: string; from: Pixel; to?: Pixel }>();
  const wasDragged = useRef(false);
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
        setDrag({ ...drag, to: on.toMetres(event) });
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
  return { drag, handlers };
}

interface Props extends TokenHandlers {
  readonly tokens: readonly Token[];
  readonly map?: BattleMap;
  readonly on: Projection;
}

/** Everyone on the map, none covering another, each with its name where there is room. */
export function Tokens({ tokens, map, on, ...given }: Props) {
  const { onMove, onSelect, wayOf } = given;
  const speaker = useSpeaker();
  const { drag, handlers } = useDragging(on, given);
  const names = tokens.map(({ name }) => name);
  const initials = useMemo(() => distinctInitials(names), [names.join('\n')]);
  // The standing come first, so that they keep their true places.
  const ordered = tokens
    .map((token, index) => ({
      token,
      initials: initials[index] ?? '',
      caption: token.out ? '' : shortened(token.name),
      ...on.toPixel(drag?.id === token.id && drag.to ? drag.to : token),
    }))
    .sort((a, b) => Number(a.token.out ?? false) - Number(b.token.out ?? false));
  const drawn = spreadOut(ordered, on.frame, on.radius, ({ token: { x, y } }, shift) => {
    const shown = { x: x + shift.x / on.scale, y: y - shift.y / on.scale, altitude: 0 };
    return groundOf({ map }).sees({ x, y, altitude: 0 }, shown);
  });
  const sides = placeCaptions(drawn, on.radius, on.frame);
  const isControl = onSelect || onMove;

  return drawn
    .map(({ token, initials, caption, x, y, shift }, index) => {
      const { id, name, team, altitude, out, notes = [] } = token;
      const flags = Object.entries({
        movable: onMove && !token.fixed,
        out,
        concealed: token.hidden,
        active: token.active,
        aimed: token.aimed,
      });
      const classes = ['token', teamClass(team), ...flags.filter(([, isOn]) => isOn).map(([flag]) => flag)];
      const side = sides[index];
      return (
        <g
          key={id}
          className={classes.join(' ')}
          transform={`translate(${x} ${y})`}
          role={isControl ? 'button' : 'img'}
          tabIndex={isControl ? 0 : undefined}
          {...handlers(token)}
        >
          <title>{[`${name} ${describePoint(speaker, token)}`, ...notes].join(' · ')}</title>
          {shift && <line className="leader" x2={-shift.x} y2={-shift.y} />}
          <Glide place={token} scale={on.scale} wayFrom={(before) => wayOf?.(id, before) ?? []}>
            <Face
              team={team}
              radius={on.radius}
              initials={initials}
              portrait={token.portrait}
              figures={token.figures?.join(' ') ?? ''}
              marks={token.marks?.join(' ') ?? ''}
              health={token.health}
              height={altitude ? `▲${describeHeight(speaker, altitude)} m` : undefined}
              sight={token.sight}
              out={out}
            />
            <text className={side ? 'caption' : 'caption crowded'} x={side?.x} y={side?.y ?? on.radius + 11}>
              {caption}
            </text>
          </Glide>
        </g>
      );
    })
    .reverse();
}
