import './token.css';
import { memo, useId } from 'react';
import type { Concealment, Emblem } from '../../engine/index.js';
import { usePicture } from '../data/pictures/usePicture.js';
import { teamShape } from '../ui/teams.js';

/** Drawn behind a body of radius 1. */
const FIGURES: Record<Emblem, string> = {
  horse:
    'M-.3-.8C-.5-1.5-.9-1.8-1.3-1.8L-1.45-2.1-1.6-1.72-2.25-.85-1.95-.55-1.4-.85C-1.3-.4-1.35 0-1.25.4L-1.6.9-1.35 1.45-1.12 1.35-1.25.95-.7.7H.7L1 1.4H1.3L1.3.1C1.5.2 1.5.6 1.8.8 1.9 0 1.6-.6.9-.6Z',
  wings:
    'M0-.2C.8-1 1.5-1.2 2.3-1.15 2.2-.8 2-.6 1.75-.5L2.05-.42C1.9-.1 1.7 0 1.45.05L1.65.2C1.3.55.6.6 0 .5-.6.6-1.3.55-1.65.2L-1.45.05C-1.7 0-1.9-.1-2.05-.42L-1.75-.5C-2-.6-2.2-.8-2.3-1.15-1.5-1.2-.8-1 0-.2Z',
  aircraft:
    'M0-2C.3-1.7.4-1.2.4-.7L2.15.35V.8L.4.45.3 1.2.85 1.6V1.85L0 1.65-.85 1.85V1.6L-.3 1.2-.4.45-2.15.8V.35L-.4-.7C-.4-1.2-.3-1.7 0-2Z',
};

const SIGHTS: Record<Concealment, string> = {
  cover: 'M0-4 3.5-2.7V.3C3.5 2.2 2 3.5 0 4.3-2 3.5-3.5 2.2-3.5.3V-2.7Z',
  screened: 'M-4.5 0C-2.5-3.4 2.5-3.4 4.5 0 2.5 3.4-2.5 3.4-4.5 0ZM-3.8 3.8 3.8-3.8',
};
const MOST_MARKS = 3;

interface Props {
  readonly team: number;
  readonly radius: number;
  readonly initials: string;
  readonly portrait?: string;
  /** Names of `FIGURES` and marks, parted by spaces so that an unchanged face is not drawn again. */
  readonly figures: string;
  readonly marks: string;
  readonly health?: number;
  readonly height?: string;
  readonly sight?: Concealment;
  readonly out?: boolean;
}

/** What a token looks like, about its own centre. */
export const Face = memo((props: Props) => {
  const { team, initials, figures, health = 1, height, sight, out } = props;
  const clipId = useId();
  const picture = usePicture(props.portrait);
  const radius = out ? 0.75 * props.radius : props.radius;
  const shape = teamShape(team);
  const marks = props.marks.split(' ').filter(Boolean);
  const shown = marks.length > MOST_MARKS ? [...marks.slice(0, MOST_MARKS - 1), '…'] : marks;
  const lettering = radius * Math.min(0.92, 2.5 / [...initials].length);
  const number = picture && /\d+$/.exec(initials)?.[0];
  return (
    <>
      <circle className="halo" r={props.radius + 6} />
      <g transform={`scale(${radius})`}>
        {!out && (
          <path className="shadow" d={shape} transform={`translate(${height ? '.3 .5' : '.06 .14'})`} />
        )}
        {Object.entries(FIGURES).map(
          ([name, d]) =>
            !out && figures.includes(name) && <path key={name} className={`figure-${name}`} d={d} />,
        )}
        <path className="body" d={shape} />
        {picture && (
          <>
            <clipPath id={clipId}>
              <path d={shape} transform="scale(.84)" />
            </clipPath>
            <image
              href={picture}
              x={-1}
              y={-1}
              width={2}
              height={2}
              preserveAspectRatio="xMidYMid slice"
              clipPath={`url(#${clipId})`}
            />
          </>
        )}
      </g>
      {(out || !picture) && (
        <text className="initials" style={{ fontSize: lettering }}>
          {out ? '✕' : initials}
        </text>
      )}
      {!out && (
        <>
          {health < 1 && (
            <g
              className={health > 1 / 3 ? 'health' : 'health low'}
              transform={`translate(${-radius} ${radius - 1})`}
            >
              <rect width={2 * radius} height={4} rx={2} />
              <rect width={2 * radius * health} height={4} rx={2} />
            </g>
          )}
          {number && <Badge x={radius * 0.8} y={radius * 0.5} className="number" text={number} />}
          {shown.map((mark, index) => (
            <Badge
              key={index}
              x={radius * 0.9 + 3 * index}
              y={-radius * 0.85 + 11 * index}
              className="mark"
              text={mark}
            />
          ))}
          {sight && (
            <g className={`badge ${sight}`} transform={`translate(${-radius * 0.9} ${-radius * 0.85})`}>
              <circle r={7} />
              <path d={SIGHTS[sight]} />
            </g>
          )}
          {height && (
            <text className="caption height" y={-radius - 10}>
              {height}
            </text>
          )}
        </>
      )}
    </>
  );
});

function Badge({ x, y, className, text }: { x: number; y: number; className: string; text: string }) {
  return (
    <g className={`badge ${className}`} transform={`translate(${x} ${y})`}>
      <circle r={7} />
      <text>{text}</text>
    </g>
  );
}
