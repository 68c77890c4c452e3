import * as Plot from '@observablehq/plot';
import {
  chanceOfTeam,
  describeSetting,
  roundBands,
  type Simulation,
  type Sweep,
} from '../../../lab/index.js';
import type { Speaker } from '../../../text/index.js';
import { Chart } from '../../simulation/Chart.js';

const HEIGHT = 240;
const BAND_WIDTH = 44;
const ROW_HEIGHT = 28;
const LETTER_WIDTH = 7;

const percentAxis = (speaker: Speaker): Plot.ScaleOptions => ({
  label: null,
  grid: true,
  ticks: 5,
  tickFormat: (share) => speaker.chance(share),
});

export function RoundsChart({ speaker, simulation }: { speaker: Speaker; simulation: Simulation }) {
  const draw = (width: number): Plot.PlotOptions => {
    const bands = roundBands(simulation, Math.max(3, Math.floor(width / BAND_WIDTH) - 1));
    return {
      x: { type: 'band', domain: bands.map(({ label }) => label), label: speaker.say(['Asaltos', 'Rounds']) },
      y: percentAxis(speaker),
      marks: [Plot.barY(bands, { x: 'label', y: 'share', fill: 'var(--accent-fill)' }), Plot.ruleY([0])],
    };
  };
  return (
    <Chart
      label={speaker.say(['Gráfico de la duración de los combates', 'Chart of how long the fights last'])}
      height={HEIGHT}
      draw={draw}
    />
  );
}

interface SweepProps {
  readonly speaker: Speaker;
  readonly sweep: Sweep;
  readonly team: string;
  /** What was varied, in words. */
  readonly label: string;
  readonly goal?: number;
}

export function SweepChart({ speaker, sweep: { points }, team, label, goal }: SweepProps) {
  const isNumeric = points.every(({ value }) => typeof value === 'number');
  const colour = `var(--team-${(points[0]?.teams.findIndex((each) => each.team === team) ?? 0) % 6})`;
  const rows = points.map((point) => ({
    x: isNumeric ? point.value : describeSetting(speaker, point.value),
    ...chanceOfTeam(point, team),
  }));
  const numbers = rows.map(({ x }) => x);
  const steps = new Set(numbers.slice(1).map((number, at) => Number(number) - Number(numbers[at])));
  const across: Plot.PlotOptions = {
    x: {
      label,
      labelArrow: 'none',
      labelAnchor: 'center',
      inset: 12,
      ticks: numbers.length <= 12 && steps.size <= 1 ? numbers : 8,
      tickFormat: (value) => speaker.number(value),
    },
    y: { ...percentAxis(speaker), domain: [0, 1] },
    marks: [
      Plot.ruleY(goal === undefined ? [] : [goal], { strokeDasharray: '5 4' }),
      Plot.areaY(rows, { x: 'x', y1: 'low', y2: 'high', sort: 'x', fill: colour, fillOpacity: 0.2 }),
      Plot.lineY(rows, { x: 'x', y: 'chance', sort: 'x', stroke: colour, strokeWidth: 2, marker: 'circle' }),
    ],
  };
  // Names have no order to draw a line along, and need room.
  const down: Plot.PlotOptions = {
    marginLeft: Math.min(170, 16 + LETTER_WIDTH * Math.max(...numbers.map((name) => String(name).length))),
    marginRight: 24,
    x: { ...percentAxis(speaker), domain: [0, 1], ticks: [0, 0.5, 1] },
    y: { type: 'band', domain: numbers, label: null },
    marks: [
      Plot.barX(rows, { y: 'x', x: 'chance', fill: colour, fillOpacity: 0.7 }),
      Plot.ruleY(rows, { y: 'x', x1: 'low', x2: 'high', stroke: 'var(--ink)', strokeWidth: 2 }),
      Plot.ruleX(goal === undefined ? [] : [goal], { strokeDasharray: '5 4' }),
    ],
  };
  const title = speaker.say(
    ['Gráfico de la probabilidad de {team} según {label}', 'Chart of the chance of {team} by {label}'],
    { team, label },
  );
  return (
    <Chart
      label={title}
      height={isNumeric ? HEIGHT : 64 + ROW_HEIGHT * rows.length}
      draw={() => (isNumeric ? across : down)}
    />
  );
}
