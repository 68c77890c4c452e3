/** Each team has a colour and a shape, so that colour never carries the meaning alone. */
const SHAPES = [
  'M0-1A1 1 0 1 0 0 1 1 1 0 1 0 0-1Z',
  'M0-1.2 1.2 0 0 1.2-1.2 0Z',
  'M-.9-.9H.9V.9H-.9Z',
  'M0-1.1.95-.55V.55L0 1.1-.95.55V-.55Z',
  'M-1-.9H1V.3L0 1.15-1 .3Z',
  'M0-1.15 1.1-.35.68.95H-.68L-1.1-.35Z',
];

/** The class that sets `--team`, for the team with this index. */
export const teamClass = (index: number): string => `team-${index % SHAPES.length}`;

/** An SVG path about one unit in radius. */
export const teamShape = (index: number): string =>
  SHAPES[(index + Math.floor(index / SHAPES.length)) % SHAPES.length] as string;

export function TeamMark({ index }: { index: number }) {
  return (
    <svg className={`team-mark ${teamClass(index)}`} viewBox="-1.3 -1.3 2.6 2.6" aria-hidden="true">
      <path d={teamShape(index)} />
    </svg>
  );
}
