import './side-view.css';
import { describeHeight } from '../../text/index.js';
import { useSpeaker } from '../speaker.js';
import { teamShape } from '../ui/teams.js';
import { elevationOf, SIDE_RADIUS } from './elevation.js';
import type { Projection } from './MapCanvas.js';
import { asButton } from './shapes.js';
import type { Token } from './tokens/arranging.js';
import { distinctInitials } from './tokens/names.js';
import { classOf } from './tokens/Tokens.js';

interface Props {
  readonly on: Projection;
  /** Everyone, in the order that gives them their initials. */
  readonly tokens: readonly Token[];
  readonly height: number;
  onSelect?(id: string): void;
}

/** The fight from the south: each flyer under its token, at its height. */
export default function SideView({ on, tokens, height, onSelect }: Props) {
  const speaker = useSpeaker();
  const initials = distinctInitials(tokens.map(({ name }) => name));
  const standing = tokens.flatMap((token, index) =>
    token.out ? [] : { ...token, ...on.toPixel(token), initials: initials[index] ?? '' },
  );
  const { ground, levels, placed, shrink, hasRoomForFigures } = elevationOf(standing, {
    width: on.frame.width,
    height,
  });
  return (
    <div className="side-view">
      {/* biome-ignore lint/a11y/useSemanticElements: it is a drawing */}
      <svg role="group" aria-label={speaker.say(['Alturas, de perfil', 'Heights, from the side'])}>
        <rect className="earth" y={ground} width="100%" height={height - ground} />
        {levels.map(({ metres, y }) => (
          <g key={metres} className="level">
            <line x1={40} x2="100%" y1={y} y2={y} />
            <text x={36} y={y}>{`${speaker.number(metres)} m`}</text>
          </g>
        ))}
        {placed.map(({ id, aloft, x, y, ...token }) => (
          <g key={id} className={classOf(token, 'footing')} transform={`translate(${x} ${y})`}>
            {aloft ? <line y2={ground - y} /> : <path d={teamShape(token.team)} transform="scale(4)" />}
          </g>
        ))}
        {placed.map((token) => {
          const { id, name, team, altitude = 0, x, y } = token;
          const metres = describeHeight(speaker, altitude);
          return (
            token.aloft && (
              <g
                key={id}
                className={classOf(token, 'flyer')}
                transform={`translate(${x} ${y}) scale(${shrink})`}
                {...(onSelect ? asButton(() => onSelect(id)) : { role: 'img' })}
              >
                <title>
                  {speaker.say(['{who}, a {metres} m de altura', '{who}, {metres} m up'], {
                    who: name,
                    metres,
                  })}
                </title>
                <circle className="rim" r={SIDE_RADIUS + 3} />
                <path d={teamShape(team)} transform={`scale(${SIDE_RADIUS})`} />
                <text className="letters">{token.initials}</text>
                <text className="metres" x={SIDE_RADIUS + 5}>
                  {hasRoomForFigures && speaker.number(altitude, altitude < 10 ? 1 : 0)}
                </text>
              </g>
            )
          );
        })}
      </svg>
    </div>
  );
}
