import { sumOf } from '../../collections/numbers.js';
import type { Decision } from '../../engine/core/decisions.js';
import type { Advice } from '../../lab/advise.js';
import { type Estimate, estimate } from '../../lab/estimate.js';
import { chanceOfTeam, roundBands, type Simulation } from '../../lab/simulate.js';
import type { Sweep } from '../../lab/sweep.js';
import {
  actionsTable,
  combatantsTable,
  headingsOf,
  objectivesTable,
  sweepTable,
} from '../../lab/text/tables.js';
import {
  describeAdvice,
  describeInterval,
  describeLength,
  describeLuck,
  describeNoEffect,
  describeRun,
  describeSample,
  describeTies,
} from '../../lab/text/wording.js';
import type { Phrase } from '../../text/language.js';
import { describeDecision, describeOrder } from '../../text/orders/describe.js';
import type { Speaker } from '../../text/speaker.js';
import { paint, print, safe } from '../terminal.js';
import { bar, printTable } from './bars.js';

const MOST_BANDS = 10;
const INTERVAL: Phrase = ['Intervalo del 95 %', '95% interval'];

const chanceCells = (speaker: Speaker, chance: Estimate) => [
  bar(chance.chance),
  speaker.chance(chance.chance),
  describeInterval(speaker, chance),
];

const fightsIn = (runs: readonly { fights: number }[]) => sumOf(runs, ({ fights }) => fights);

function printChances(speaker: Speaker, { teams, draws, undecided, fights }: Simulation): void {
  const rest = (label: Phrase, count: number) =>
    count > 0 ? [[speaker.say(label), ...chanceCells(speaker, estimate(count, fights))]] : [];
  printTable(
    'llrr',
    [...headingsOf(speaker, ['Bando||Gana', 'Team||Wins']), speaker.say(INTERVAL)],
    [
      ...teams.map((team) => [team.team, ...chanceCells(speaker, team)]),
      ...rest(['(empate)', '(draw)'], draws),
      ...rest(['(sin decidir)', '(undecided)'], undecided),
    ],
  );
}

function printDetails(speaker: Speaker, simulation: Simulation): void {
  const bands = roundBands(simulation, MOST_BANDS);
  const tallest = Math.max(...bands.map(({ share }) => share));
  printTable(
    'llr',
    headingsOf(speaker, ['Asaltos||Combates', 'Rounds||Fights']),
    bands.map(({ label, share }) => [label, bar(share / tallest), speaker.chance(share)]),
  );
  print(safe(describeLength(speaker, simulation)));
  for (const { headings, rows, words } of [
    objectivesTable(speaker, simulation),
    combatantsTable(speaker, simulation),
    actionsTable(speaker, simulation),
  ]) {
    if (rows.length === 0) continue;
    printTable(
      'l'.repeat(words).padEnd(headings.length, 'r'),
      headings,
      rows.map(({ cells }) => cells),
    );
  }
}

export function printSimulation(
  speaker: Speaker,
  name: string,
  simulation: Simulation,
  canReplay: boolean,
): void {
  print(paint('bold', name), safe(describeRun(speaker, simulation)));
  if (simulation.fights === 0) return;
  printChances(speaker, simulation);
  print(paint('dim', describeLuck(speaker)));
  printDetails(speaker, simulation);
  if (!canReplay) return;
  const samples = simulation.samples.map((sample) => `${sample.fight} (${describeSample(speaker, sample)})`);
  const hint = speaker.say(
    [
      'Para ver un combate, añade --seed {seed} --replay N. Prueba con: {values}.',
      'To watch a fight, add --seed {seed} --replay N. Try: {values}.',
    ],
    { seed: String(simulation.seed), values: samples },
  );
  print('', paint('dim', hint));
}

export function printSweep(speaker: Speaker, name: string, sweep: Sweep, team: string, label: string): void {
  const { headings, rows } = sweepTable(speaker, sweep, team, label);
  const bars = sweep.points.map((point) => bar(chanceOfTeam(point, team).chance));
  print(paint('bold', name), safe(describeRun(speaker, { ...sweep, fights: fightsIn(sweep.points) })));
  printTable(
    'llrrrrl',
    [...headings.toSpliced(2, 0, ''), rows[0]?.note ? speaker.say(['Alineación', 'Line-up']) : ''],
    rows.map(({ cells, note = '' }, index) => [...cells.toSpliced(1, 0, bars[index] ?? ''), note]),
  );
  print(paint('dim', describeLuck(speaker)));
  const note = describeNoEffect(speaker, sweep) ?? describeTies(speaker, sweep, team);
  if (note) print('', safe(note));
}

export function printAdvice(speaker: Speaker, decision: Decision, advice: Advice): void {
  const { options, by, team, omitted } = advice;
  const isTie = options.filter(({ tiedWithBest }) => tiedWithBest).length > 1;
  print(
    paint('bold', describeDecision(speaker, decision)),
    safe(describeRun(speaker, { ...advice, fights: fightsIn(options) })),
  );
  printTable(
    'llrrl',
    [
      '',
      speaker.say(['Gana {team}', 'Won by {team}'], { team }),
      '',
      speaker.say(INTERVAL),
      speaker.say(['Opción', 'Option']),
    ],
    options.map((option) => [
      (isTie && option.tiedWithBest ? '≈' : ' ') + (option.suggested ? '*' : ''),
      ...chanceCells(speaker, option),
      describeOrder(speaker, by, option.order),
    ]),
  );
  print(paint('dim', describeLuck(speaker)));
  const notes = [
    describeAdvice(speaker, advice),
    speaker.say(['* es lo que haría su táctica.', '* is what its tactic would do.']),
    omitted > 0 &&
      speaker.say(
        ['Sin jugar, por prometer menos: {omitted}.', 'Left unplayed as less promising: {omitted}.'],
        { omitted },
      ),
  ];
  print('', safe(notes.filter(Boolean).join(' ')));
}
