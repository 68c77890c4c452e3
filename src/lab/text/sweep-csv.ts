import Papa from 'papaparse';
import type { Speaker } from '../../text/speaker.js';
import type { Value } from '../knobs/knobs.js';
import type { Sweep } from '../sweep.js';
import { describeLineUp, describeSetting } from './wording.js';

/** A row for each value and team. In Spanish it has semicolons and decimal commas, as a Spanish Excel expects. */
export function sweepCsv(speaker: Speaker, { vary, points }: Sweep, label = vary): string {
  const inSpanish = speaker.language === 'es';
  const headings = speaker.say([
    'bando,combates,victorias,probabilidad,mínimo 95%,máximo 95%,empates,sin decidir,asaltos de media',
    'team,fights,wins,chance,low 95%,high 95%,draws,undecided,mean rounds',
  ]);
  const cell = (value: Value) => {
    if (typeof value === 'number')
      return String(Number(value.toFixed(5))).replace('.', inSpanish ? ',' : '.');
    // A spreadsheet would run text that begins like a formula.
    return String(value).replace(/^[=+\-@\t\r]/, "'$&");
  };
  const hasLineUps = points.some(({ lineUp }) => lineUp);
  const rows = points.flatMap(({ value, lineUp, fights, wins, teams, draws, undecided, meanRounds }) =>
    teams.map(({ team, chance, low, high }) => [
      inSpanish && typeof value !== 'number' ? describeSetting(speaker, value) : value,
      team,
      fights,
      wins[team] ?? 0,
      chance,
      low,
      high,
      draws,
      undecided,
      meanRounds,
      ...(lineUp ? [describeLineUp(lineUp)] : []),
    ]),
  );
  const last = hasLineUps ? [speaker.say(['alineación', 'line-up'])] : [];
  const table = [[label, ...headings.split(','), ...last], ...rows].map((row) => row.map(cell));
  return `\uFEFF${Papa.unparse(table, { delimiter: inSpanish ? ';' : ',' })}\r\n`;
}
