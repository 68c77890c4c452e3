import { type KeyboardEvent, type PointerEvent, useMemo, useRef, useState } from 'react';
import type { Point } from '../../../space/index.js';
import { describeHeight, describePoint } from '../../../text/index.js';
import { useSpeaker } from '../../speaker.js';
import { teamClass } from '../../ui/teams.js';
import { ARROWS, clearanceOf, type Pixel, rounded } from '../layout.js';
import type { Projection } from '../MapCanvas.js';
import type { DrawnToken, Token } from './arranging.js';
import { type Box, LINE_HEIGHT, placeCaptions } from './captions.js';
import { Face } from './Face.js';
import { Glide, type WayOf } from './Glide.js';
import { distinctInitials, shortNames } from './names.js';

export interface TokenHandlers {
  /** A token was dragged, or nudged with the arrow keys. */
  onMove?(id: string, to: Point, how: 'drag' | 'keys'): void;
  onSelect?(id: string): void;
  wayOf?: WayOf;
}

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

export function classOf(
  { team, out, hidden, own, active, aimed }: Partial<Token>,
  ...more: (string | false)[]
): string {
  const flags = [out && 'out', hidden && 'concealed', own && 'own', active && 'active', aimed && 'aimed'];
  return [...more, teamClass(team ?? 0), ...flags].filter(Boolean).join(' ');
}

/** From a token that is drawn off its place, to where it stands. */
function Leader({ token, x, y, radius, shift, away }: DrawnToken) {
  if (token.out || away !== undefined || !shift || Math.hypot(shift.x, shift.y) < radius) return null;
  return (
    <g className={`leader ${teamClass(token.team)}`} transform={`translate(${x - shift.x} ${y - shift.y})`}>
      <line x2={shift.x} y2={shift.y} />
      <circle r={2.5} />
    </g>
  );
}

interface Props extends TokenHandlers {
  readonly tokens: readonly Token[];
  readonly on: Projection;
  /** Where no caption may go. */
  readonly reserved: readonly Box[];
}

/** Everyone on the map, each with its name and its height where there is room. */
export function Tokens({ tokens, on, reserved, ...given }: Props) {
  const { onMove, onSelect, wayOf } = given;
  const speaker = useSpeaker();
  const { drag, handlers } = useDragging(on, given);
  const names = tokens.map(({ name }) => name);
  const [initials, short] = useMemo(() => [distinctInitials(names), shortNames(names)], [names.join('\n')]);
  const drawn = [...on.drawn.values()].map((each) => {
    const { id, out, altitude } = each.token;
    const index = tokens.indexOf(each.token);
    const height = altitude ? [`▲${describeHeight(speaker, altitude)} m`] : [];
    return {
      ...each,
      ...(drag?.id === id && drag.to && { ...on.toPixel(drag.to), shift: undefined, away: undefined }),
      initials: initials[index] ?? '',
      lines: out ? [] : [short[index] ?? '', ...height],
    };
  });
  const standing = drawn.filter(({ token }) => !token.out);
  const captions = placeCaptions(standing, on.frame, reserved);
  const isControl = onSelect || onMove;

  const faces = drawn.map(({ token, initials, lines, x, y, radius, away }, index) => {
    const { id, name, notes = [] } = token;
    const caption = captions[index];
    const said = caption ?? { x: 0, y: clearanceOf(radius) + 4 + (lines.length * LINE_HEIGHT) / 2, lines };
    return (
      <g
        key={id}
        className={classOf(
          token,
          'token',
          Boolean(onMove) && !token.fixed && 'movable',
          away !== undefined && 'away',
        )}
        data-id={id}
        transform={`translate(${x} ${y})`}
        role={isControl ? 'button' : 'img'}
        tabIndex={isControl ? 0 : undefined}
        {...handlers(token)}
      >
        <title>{[`${name} ${describePoint(speaker, token)}`, ...notes].join(' · ')}</title>
        <Glide token={token} scale={on.scale} wayOf={away === undefined ? wayOf : undefined}>
          {away !== undefined && (
            <path className="pointer" d="M16-7 24 0 16 7Z" transform={`rotate(${away})`} />
          )}
          <Face
            team={token.team}
            radius={radius}
            initials={initials}
            portrait={token.portrait}
            icon={token.icon}
            marks={(away === undefined && token.marks?.join(' ')) || ''}
            health={token.health}
            aloft={token.aloft}
            sight={token.sight}
            out={token.out}
          />
          {said.lines.map((line, row) => (
            <text
              key={row}
              className={`caption ${caption ? '' : 'crowded'} ${token.altitude && row === said.lines.length - 1 ? 'height' : ''}`}
              x={said.x}
              y={said.y + (row - (said.lines.length - 1) / 2) * LINE_HEIGHT}
            >
              {line}
            </text>
          ))}
        </Glide>
      </g>
    );
  });

  return (
    <>
      {drawn.map((each) => (
        <Leader key={each.token.id} {...each} />
      ))}
      {faces.reverse()}
    </>
  );
}
