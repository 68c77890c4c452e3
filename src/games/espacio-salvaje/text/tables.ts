import type { PrintedTable, Rhythm, Rows, TermId } from '../../../text/game-text.js';
import type { Speaker } from '../../../text/speaker.js';
import { ARMOURS } from '../catalogue.js';
import type { Salvaje, SalvajeSheet, SalvajeState } from '../game.js';
import { chartRow, SECONDS } from '../round/chart.js';

const ONE_TO_TWELVE = Array.from({ length: SECONDS }, (_, index) => index + 1);

export const chartTable = (speaker: Speaker): Rows => [
  [speaker.term('keys', 'actions'), speaker.say(['Segundos', 'Seconds'])],
  ...ONE_TO_TWELVE.map((actions) => [`${actions}`, chartRow('source', actions).join(', ')]),
];

export function armourTable(speaker: Speaker): Rows {
  const key = (id: TermId<'keys'>) => speaker.term('keys', id);
  const rows = Object.entries(ARMOURS).map(([id, { protection, encumbrance }]) => [
    speaker.termOrId('values', id),
    id,
    `${protection}`,
    `${encumbrance}`,
  ]);
  return [[key('armor'), 'Id', key('protection'), key('encumbrance')], ...rows];
}

export function printedTable(speaker: Speaker, { rules, combatants }: SalvajeState): PrintedTable {
  const rows = combatants.map(({ profile, sheet }) => [
    profile.name,
    ...rhythm(speaker, sheet, rules).beats.map(({ acts }) => (acts ? '●' : '')),
  ]);
  const headings = [speaker.term('keys', 'second'), ...ONE_TO_TWELVE.map(String)];
  return { title: speaker.term('keys', 'chart'), rows: [headings, ...rows], isGrid: true };
}

export function rhythm(
  speaker: Speaker,
  { actions }: SalvajeSheet,
  { chart = 'source' }: Partial<Salvaje['rules']>,
): Rhythm {
  const seconds = chartRow(chart, actions);
  return {
    label: speaker.say(
      ['Actúa en {seconds|el segundo|los segundos} {seconds}', 'Acts in {seconds|second|seconds} {seconds}'],
      { seconds: seconds.map(String) },
    ),
    beats: ONE_TO_TWELVE.map((number) => ({ number, acts: seconds.includes(number) })),
  };
}
