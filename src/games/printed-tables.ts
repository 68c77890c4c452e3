import type { State } from '../engine/state.js';
import type { Speaker } from '../text/speaker.js';
import { chartRow, SECONDS } from './espacio-salvaje/chart.js';
import type { SalvajeState } from './espacio-salvaje/game.js';
import { tableOf } from './rulebook.js';

export interface PrintedTable {
  readonly title: string;
  /** Headings first. */
  readonly rows: readonly (readonly string[])[];
  /** Whether its cells are single marks, best drawn as a grid. */
  readonly isGrid?: boolean;
}

function chart(speaker: Speaker, state: State): PrintedTable {
  const { rules, combatants } = state as SalvajeState;
  const seconds = Array.from({ length: SECONDS }, (_, index) => index + 1);
  const rows = combatants.map(({ profile, sheet }) => {
    const acts = chartRow(rules.chart, sheet.actions);
    return [profile.name, ...seconds.map((second) => (acts.includes(second) ? '●' : ''))];
  });
  const headings = [speaker.term('keys', 'second'), ...seconds.map(String)];
  return { title: speaker.term('keys', 'chart'), rows: [headings, ...rows], isGrid: true };
}

const manoeuvres = (speaker: Speaker): PrintedTable => ({
  title: speaker.say(['Maniobras', 'Manoeuvres']),
  // On paper nobody needs the ids.
  rows: (tableOf(speaker, 'P5') ?? []).map((row) => row.toSpliced(1, 1)),
});

/** What each game's players want beside their sheets. */
export const PRINTED_TABLES: Readonly<Record<string, (speaker: Speaker, state: State) => PrintedTable>> = {
  'espacio-salvaje': chart,
  '12plus': manoeuvres,
};
