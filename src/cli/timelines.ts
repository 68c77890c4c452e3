import { present, type State, who } from '../engine/core/state.js';
import type { PlusState } from '../games/12plus/game.js';
import type { SalvajeState, ScheduleCell } from '../games/espacio-salvaje/game.js';
import { SECONDS } from '../games/espacio-salvaje/round/chart.js';
import type { GameId } from '../games/index.js';
import type { Speaker } from '../text/speaker.js';
import { fit, paint } from './terminal.js';

const MOST_ROWS = 24;
const WIDEST_NAME = 36;

export const nameWidth = (state: State): number =>
  Math.min(WIDEST_NAME, Math.max(...present(state).map(({ profile }) => profile.name.length + 1)));

/** At most a screenful of rows, and then how many were left out. */
export function someRows<T>(
  speaker: Speaker,
  items: readonly T[],
  draw: (item: T, index: number) => string,
): string[] {
  const count = items.length - MOST_ROWS;
  const more =
    count > 0 ? [paint('dim', speaker.say(['  … y {count} más', '  … and {count} more'], { count }))] : [];
  return [...items.slice(0, MOST_ROWS).map(draw), ...more];
}

const MARKS: Record<ScheduleCell, string> = {
  free: '·',
  pending: '●',
  spent: '○',
  lent: '◆',
  delayed: '→',
  taken: '×',
};

function drawClock(speaker: Speaker, state: SalvajeState): string[] {
  const width = nameWidth(state);
  const combatants = state.combatants.filter(
    ({ out, status }) => out !== 'removed' && status.round === state.round,
  );
  const seconds = Array.from({ length: SECONDS }, (_, index) => index + 1);
  const heading = seconds.map((second) =>
    paint(second === state.flow.second ? 'inverse' : 'dim', `${second}`.padStart(3)),
  );
  const rows = someRows(speaker, combatants, ({ profile, status, out }) => {
    const cells = seconds.map((second) => status.cells[second] ?? 'free');
    const marks = cells.map((cell) => paint(cell === 'free' || out ? 'dim' : undefined, `  ${MARKS[cell]}`));
    return `  ${paint(out ? 'dim' : undefined, fit(profile.name, width))}${marks.join('')}`;
  });
  const used = Object.entries(MARKS).filter(
    ([cell]) =>
      cell !== 'free' && combatants.some(({ status }) => status.cells.some((each) => each === cell)),
  );
  const legend = used
    .map(([cell, mark]) => `${mark} ${speaker.termOrId('values', cell).toLowerCase()}`)
    .join('  ');
  return [`  ${' '.repeat(width)}${heading.join('')}`, ...rows, paint('dim', `  ${legend}`)];
}

function drawOrder(speaker: Speaker, state: PlusState): string[] {
  const width = nameWidth(state);
  const combatants = state.flow.order.map((id) => who(state, id)).filter(({ out }) => out !== 'removed');
  return someRows(speaker, combatants, ({ id, profile, status, out }, index) => {
    const [total, ...ties] = status.initiative;
    const row = `${state.flow.turn?.by === id ? '▶' : ' '} ${`${index + 1}.`.padStart(3)} ${fit(profile.name, width)} ${`${total}`.padStart(3)}`;
    return paint(out ? 'dim' : undefined, ties.length > 0 ? `${row} (${ties.join(', ')})` : row);
  });
}

interface Timeline {
  draw(speaker: Speaker, state: State): string[];
  /** Whether a narration draws it between these two events. */
  showsBetween(previous: string, next: string | undefined): boolean;
}

/** How each game shows who acts when. */
export const TIMELINES: Readonly<Record<string, Timeline>> = {
  'espacio-salvaje': {
    draw: drawClock,
    showsBetween: (previous, next) => previous === 'scheduled' && next !== 'scheduled',
  },
  '12plus': { draw: drawOrder, showsBetween: (previous) => previous === 'order-set' },
} satisfies Record<GameId, Timeline>;
