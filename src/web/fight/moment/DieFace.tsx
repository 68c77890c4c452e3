import type { Die } from './moments.js';

const SQUARE = 'M-12-18H12Q18-18 18-12V12Q18 18 12 18H-12Q-18 18-18 12V-12Q-18-18-12-18Z';
const PENTAGON = 'M0-20 20-5 12.5 18H-12.5L-20-5Z';
const HEXAGON = 'M0-20 18-10V10L0 20-18 10V-10Z';
/** For each face of a common die, its pips on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function DieFace({ face, sides }: Die) {
  const pips = sides === 6 ? PIPS[face - 1] : undefined;
  return (
    <svg viewBox="-21 -21 42 42" aria-hidden="true">
      <path d={sides === 6 ? SQUARE : sides === 12 ? PENTAGON : HEXAGON} />
      {pips?.map((pip) => (
        <circle key={pip} cx={((pip % 3) - 1) * 9.5} cy={(Math.floor(pip / 3) - 1) * 9.5} r={3.6} />
      )) ?? (
        <text y={sides === 12 ? 8.5 : 7.5} style={{ fontSize: String(face).length > 2 ? 15 : 22 }}>
          {face}
        </text>
      )}
    </svg>
  );
}
