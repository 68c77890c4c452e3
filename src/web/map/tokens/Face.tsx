import './token.css';
import { memo, useId } from 'react';
import type { Concealment } from '../../../engine/index.js';
import { usePicture } from '../../data/pictures/usePicture.js';
import { useOutline } from '../../ui/icons/Icon.js';
import { teamShape } from '../../ui/teams.js';
import { clearanceOf } from '../layout.js';

const SIGHTS: Record<Concealment, string> = {
  cover: 'M0-4 3.5-2.7V.3C3.5 2.2 2 3.5 0 4.3-2 3.5-3.5 2.2-3.5.3V-2.7Z',
  screened: 'M-4.5 0C-2.5-3.4 2.5-3.4 4.5 0 2.5 3.4-2.5 3.4-4.5 0ZM-3.8 3.8 3.8-3.8',
};
const MOST_MARKS = 2;
/** An icon's square of 512, within a body of radius 1. */
const ICON_PLACE = 'translate(-.72 -.76) scale(.00281)';

interface Props {
  readonly team: number;
  readonly radius: number;
  readonly initials: string;
  readonly portrait?: string;
  readonly icon?: string;
  /** Parted by spaces, so that an unchanged face is not drawn again. */
  readonly marks: string;
  readonly health?: number;
  readonly aloft?: boolean;
  readonly sight?: Concealment;
  readonly out?: boolean;
}

/** What a token looks like, about its own centre. */
export const Face = memo((props: Props) => {
  const { team, radius, initials, health = 1, aloft, sight, out } = props;
  const clipId = useId();
  const picture = usePicture(props.portrait);
  const outline = useOutline(props.icon);
  const shape = teamShape(team);
  const marks = props.marks.split(' ').filter(Boolean);
  const shown = marks.length > MOST_MARKS ? [...marks.slice(0, MOST_MARKS - 1), '…'] : marks;
  const isPictured = !out && Boolean(picture ?? outline);
  const lettering = radius * Math.min(0.92, 2.5 / [...initials].length);
  const corner = 0.8 * radius;
  return (
    <>
      <circle className="halo" r={clearanceOf(radius) + (out ? -2 : 1)} />
      <g transform={`scale(${radius})`}>
        {!out && (
          <path className="shadow" d={shape} transform={`translate(${aloft ? '.2 .36' : '.04 .1'})`} />
        )}
        <path className="body" d={shape} />
        {isPictured && (
          <g clipPath={`url(#${clipId})`}>
            <clipPath id={clipId}>
              <path d={shape} transform="scale(.86)" />
            </clipPath>
            {picture ? (
              <image href={picture} x={-1} y={-1} width={2} height={2} preserveAspectRatio="xMidYMid slice" />
            ) : (
              <path className="icon" d={outline} transform={ICON_PLACE} />
            )}
          </g>
        )}
      </g>
      {!isPictured && (
        <text className="initials" style={{ fontSize: out ? radius : lettering }}>
          {out ? '✕' : initials}
        </text>
      )}
      {!out && (
        <>
          {health < 1 && (
            <g
              className={health > 1 / 3 ? 'health' : 'health low'}
              transform={`translate(${-corner} ${-radius - 4})`}
            >
              <rect width={2 * corner} height={5} rx={2} />
              <rect width={2 * corner * health} height={5} rx={2} />
            </g>
          )}
          {isPictured && <Badge x={0} y={radius - 1} className="number" text={initials} />}
          {shown.map((mark, index) => (
            <Badge key={index} x={radius} y={12 * index - radius / 3} className="mark" text={mark} />
          ))}
          {sight && (
            <g className={`badge ${sight}`} transform={`translate(${-radius} ${-radius / 3})`}>
              <circle r={6} />
              <path d={SIGHTS[sight]} />
            </g>
          )}
        </>
      )}
    </>
  );
});

function Badge({ x, y, className, text }: { x: number; y: number; className: string; text: string }) {
  const width = Math.max(12, 6 * text.length + 6);
  return (
    <g className={`badge ${className}`} transform={`translate(${x} ${y})`}>
      <rect x={-width / 2} y={-6} width={width} height={12} rx={6} />
      <text>{text}</text>
    </g>
  );
}
