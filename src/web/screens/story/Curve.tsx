import * as Plot from '@observablehq/plot';
import { type PointerEvent, useCallback } from 'react';
import { clamp } from '../../../collections/numbers.js';
import { type Logged, type State, teamsAmong, teamsOf } from '../../../engine/index.js';
import { chanceAt, type Review } from '../../../lab/index.js';
import type { Speaker } from '../../../text/index.js';
import { Chart } from '../../simulation/Chart.js';
import { TeamMark } from '../../ui/teams.js';

const HEIGHT = 132;
/** In pixels, as in story.css: half the slider's thumb, and the strip for the rounds' numbers. */
const [INSET, FOOT] = [8, 18];
const ROUND_WIDTH = 34;
/** In events. */
const SLOPE = 2;
/** Turning points nearer than this share of the fight are drawn one over another, a marker apart. */
const CROWDED = 0.08;
const MARKER = 24;
/** The room that a team's name needs: in pixels, and as a share of the height. */
const LABEL = { width: 70, height: 0.16 };

/** Which mark a team has. One that was removed whole comes last, so that the others keep theirs. */
export const markOf = (state: State, team: string): number =>
  Math.max(0, [...teamsOf(state), ...teamsAmong(state.combatants)].indexOf(team));

interface Props {
  readonly speaker: Speaker;
  readonly state: State;
  readonly log: readonly Logged[];
  readonly review: Review | undefined;
  readonly turningPoints: Review['turningPoints'];
  readonly at: number;
  onSeek(at: number): void;
}

type Stretch = readonly [from: number, to: number];

/** The stretches of the fight that are as wide as a name, and have no turning point's marker in them. */
function clearStretches(events: number, { turningPoints }: Review, width: number): Stretch[] {
  const [length, margin] = [(events * LABEL.width) / width, (events * MARKER) / 2 / width];
  return Array.from(
    { length: width / LABEL.width },
    (_, at): Stretch => [at * length, (at + 1) * length],
  ).filter(
    ([from, to]) => from === 0 || turningPoints.every(({ event }) => event < from - margin || event > to),
  );
}

/** Where a band is first thick enough for its name, all along one of those. */
function roomFor(rows: readonly { event: number; y1: number; y2: number }[], stretches: readonly Stretch[]) {
  for (const [from, to] of stretches) {
    const under = rows.filter(({ event }, at) => event <= to && (rows[at + 1]?.event ?? to) >= from);
    const [low, high] = [Math.max(...under.map(({ y1 }) => y1)), Math.min(...under.map(({ y2 }) => y2))];
    if (high - low > LABEL.height) return [from, low < 0.01 ? LABEL.height / 2 : high - LABEL.height / 2];
  }
  return undefined;
}

/** One band for each team, as thick as its chance, with the story's own team at the bottom. */
function bands(state: State, log: readonly Logged[], review: Review, width: number): Plot.PlotOptions {
  const stacked = review.teams.toSorted(
    (a, b) => Number(b.team === review.team) - Number(a.team === review.team),
  );
  const rounds = log.flatMap(({ type, round }, event) => (type === 'round-started' ? { event, round } : []));
  const every = Math.ceil((rounds.length * ROUND_WIDTH) / width);
  const shown = rounds.filter((_, place) => place % every === 0);
  const stretches = clearStretches(log.length, review, width);
  const layers = stacked.map(({ team, curve }, place) => {
    const steps = curve.map(({ event, chance }, point) => {
      const below = stacked
        .slice(0, place)
        .reduce((sum, other) => sum + (other.curve[point]?.chance ?? 0), 0);
      return { event, y1: Math.min(1, below), y2: Math.min(1, below + chance) };
    });
    // A chance holds until just before what changes it.
    const rows = steps.flatMap((step, point) => {
      const held = (steps[point + 1]?.event ?? 0) - SLOPE;
      return held > step.event ? [step, { ...step, event: held }] : step;
    });
    const label = roomFor(rows, stretches);
    return { team, rows, label, colour: `var(--team-${markOf(state, team) % 6})` };
  });
  return {
    marginLeft: INSET,
    marginRight: INSET,
    marginTop: 0,
    marginBottom: FOOT,
    x: { axis: null, domain: [0, log.length] },
    y: { axis: null, domain: [0, 1] },
    marks: [
      layers.map(({ rows, colour }) =>
        Plot.areaY(rows, { x: 'event', y1: 'y1', y2: 'y2', fill: colour, fillOpacity: 0.35 }),
      ),
      Plot.ruleX(shown, { x: 'event', strokeOpacity: 0.3 }),
      Plot.ruleY([0.5], { strokeDasharray: '4 4', strokeOpacity: 0.6 }),
      layers
        .slice(0, -1)
        .map(({ rows, colour }) =>
          Plot.lineY(rows, { x: 'event', y: 'y2', stroke: colour, strokeWidth: 2.5 }),
        ),
      Plot.text(shown, { x: 'event', text: 'round', frameAnchor: 'bottom', textAnchor: 'start', dy: 14 }),
      layers.map(
        ({ team, label }) =>
          label && Plot.text([label], { text: () => team, dx: 6, textAnchor: 'start', fill: 'var(--ink)' }),
      ),
    ],
  };
}

/** Each team's chance along the fight. It is as wide as the replay's slider, and moves it. */
export function Curve({ speaker, state, log, review, turningPoints, at, onSeek }: Props) {
  const draw = useCallback(
    (width: number) => (review ? bands(state, log, review, width) : {}),
    [state, log, review],
  );
  const across = (event: number) => `${(100 * Math.min(event, log.length)) / log.length}%`;
  const heightOf = (place: number): string => {
    const [earlier, own] = [turningPoints[place - 1], turningPoints[place]];
    if (!earlier || !own || own.event - earlier.event > CROWDED * log.length)
      return `clamp(${MARKER / 2}px, ${100 * (own?.after ?? 0)}%, 100% - ${MARKER / 2}px)`;
    return `calc(${heightOf(place - 1)} ${earlier.after > 0.5 ? '-' : '+'} ${MARKER}px)`;
  };
  const seek = ({ buttons, clientX, currentTarget, target }: PointerEvent) => {
    if (buttons !== 1 || target !== currentTarget) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    onSeek(Math.round(clamp((clientX - left) / width, 0, 1) * log.length));
  };
  const title = speaker.say(['Probabilidad de ganar', 'Chance of winning']);
  return (
    <figure className="story-curve">
      <figcaption className="row">
        <span className="eyebrow">{title}</span>
        {review?.teams.map(({ team, curve }) => (
          <span key={team} className="story-team">
            <TeamMark index={markOf(state, team)} /> <span className="clip">{team}</span>
            <b>{speaker.chance(chanceAt(curve, at), 0)}</b>
          </span>
        ))}
      </figcaption>
      <div className="story-plot">
        <Chart label={title} height={HEIGHT} draw={draw} />
        <div className="story-pointer" onPointerDown={seek} onPointerMove={seek}>
          <i style={{ left: across(at) }} />
          {turningPoints.map(({ event }, place) => (
            <button
              key={event}
              type="button"
              className="story-number"
              style={{ left: across(event), bottom: heightOf(place) }}
              aria-label={speaker.say(['Momento decisivo {number}', 'Turning point {number}'], {
                number: place + 1,
              })}
              onClick={() => onSeek(event)}
            >
              {place + 1}
            </button>
          ))}
        </div>
      </div>
    </figure>
  );
}
