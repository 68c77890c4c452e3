/** The lab's findings in words, for the terminal and the browser alike. */

import { addCount } from '../../collections/maps.js';
import { termOf } from '../../games/words.js';
import type { Phrase } from '../../text/language.js';
import type { Speaker } from '../../text/speaker.js';
import type { Advice } from '../advise.js';
import type { Estimate } from '../estimate.js';
import type { Knob, Value } from '../knobs/knobs.js';
import type { Squad } from '../knobs/turning.js';
import { roundBy, type Simulation } from '../simulate.js';
import type { Sweep } from '../sweep.js';

export const NO_FIGHTS: Phrase = ['No se ha jugado ningún combate.', 'No fight was played.'];

export const describeInterval = (speaker: Speaker, { low, high }: Estimate): string =>
  `${speaker.number(low * 100, 1)}–${speaker.chance(Math.round(high * 1000) / 1000)}`;

/** A knob's keys are those of fields, with the ids of weapons among them. */
const kindOf = ({ ruleset }: Speaker, key: string) => (termOf(ruleset, 'keys', key) ? 'keys' : 'values');

export const describeKnob = (speaker: Speaker, { keys }: Knob): string =>
  keys.map((key) => speaker.termOrId(kindOf(speaker, key), key)).join(' › ');

export const typedKeys = (speaker: Speaker, keys: Knob['keys']): string =>
  keys.map((key) => speaker.typedOrId(kindOf(speaker, key), key)).join('.');

/** As it is typed in this language: `orco.armas.lanza.daño`. */
export function typedPath(speaker: Speaker, { subject, keys }: Pick<Knob, 'subject' | 'keys'>): string {
  const who = subject.kind === 'rules' ? speaker.typedOrId('keys', subject.id) : subject.id;
  return keys.length === 0 ? who : `${who}.${typedKeys(speaker, keys)}`;
}

/** "Thug 1" and "Thug 2" are told together, as "Thug ×2". */
export function describeLineUp(lineUp: readonly Squad[]): string {
  const kinds = new Map<string, number>();
  for (const { name, count } of lineUp) {
    const kind = name.replace(/ \d+(-\d+)*$/, '');
    addCount(kinds, kind, count);
  }
  return [...kinds].map(([name, count]) => (count === 1 ? name : `${name}\u00a0×${count}`)).join(', ');
}

export function describeSetting(speaker: Speaker, value: Value): string {
  if (typeof value === 'boolean') return speaker.say(value ? ['sí', 'yes'] : ['no', 'no']);
  return typeof value === 'number' ? speaker.number(value) : speaker.termOrId('values', value);
}

/** An order, or a contest such as a hold, which is named as its roll is. */
export function describeUse(speaker: Speaker, id: string): string {
  return speaker.termOrId(termOf(speaker.ruleset, 'orders', id) ? 'orders' : 'values', id);
}

export function describeRun(
  speaker: Speaker,
  { fights, seed, cancelled }: Pick<Simulation, 'fights' | 'seed' | 'cancelled'>,
): string {
  return speaker.say(
    cancelled
      ? [
          'Cancelado tras {fights} {fights|combate|combates}; semilla {seed}.',
          'Cancelled after {fights} {fights|fight|fights}; seed {seed}.',
        ]
      : [
          '{fights} {fights|combate|combates}; semilla {seed}.',
          '{fights} {fights|fight|fights}; seed {seed}.',
        ],
    { fights, seed: String(seed) },
  );
}

/** Why a chance is not simply wins over fights. */
export const describeLuck = (speaker: Speaker): string =>
  speaker.say([
    'La probabilidad descuenta la suerte de los dados: es más precisa que dividir victorias entre combates.',
    'A chance leaves out the luck of the dice, so it is surer than wins divided by fights.',
  ]);

/** The rows that share a sweep's first place, if more than one does. */
export function tiedRows({ points }: Sweep, team: string): Sweep['points'] {
  const tied = points.filter(({ tiedWithBest }) => tiedWithBest?.includes(team));
  return tied.length > 1 ? tied : [];
}

export const describeTies = (speaker: Speaker, sweep: Sweep, team: string): string =>
  tiedRows(sweep, team).length === 0
    ? ''
    : speaker.say([
        'Con estos combates, los valores marcados con ≈ no se distinguen del mejor.',
        'These fights cannot tell the values marked ≈ from the best.',
      ]);

export function describeLength(speaker: Speaker, simulation: Simulation): string {
  return speaker.say(
    [
      'Dura {mean} {mean|asalto|asaltos} de media; nueve de cada diez combates acaban entre el {from} y el {to}.',
      'It lasts {mean} {mean|round|rounds} on average; nine fights in ten end between round {from} and round {to}.',
    ],
    {
      mean: Math.round(simulation.meanRounds * 100) / 100,
      from: roundBy(simulation, 0.05),
      to: roundBy(simulation, 0.95),
    },
  );
}

/** The mark goes first, where a long name cannot push it out of sight. */
export const simulatedName = (speaker: Speaker, name: string | undefined, fight: number): string =>
  [speaker.say(['Simulado n.º {fight}', 'Simulated no. {fight}'], { fight: String(fight) }), name]
    .filter(Boolean)
    .join(': ')
    .replace(/(?<=^.{100}).+/su, '…');

export function describeSample(speaker: Speaker, { result, winner }: Simulation['samples'][number]): string {
  if (winner !== null) return speaker.say(['gana el bando {winner}', 'won by {winner}'], { winner });
  return speaker.say(result === 'draw' ? ['empate', 'a draw'] : ['sin decidir', 'undecided']);
}

/** The same dice gave the very same fights at every value. */
export function describeNoEffect(speaker: Speaker, { points }: Sweep): string | undefined {
  const results = new Set(points.map(({ wins, meanRounds }) => JSON.stringify([wins, meanRounds])));
  if (points.length < 2 || results.size > 1) return undefined;
  return speaker.say([
    'Este dato no cambia nada aquí: o no se usa en este combate, o la ficha da directamente lo que sale de él.',
    'This figure changes nothing here: either this fight never uses it, or the sheet gives outright what comes from it.',
  ]);
}

export function describeAdvice(speaker: Speaker, { options }: Advice): string {
  const count = options.filter(({ tiedWithBest }) => tiedWithBest).length;
  if (options.length === 0) return speaker.say(NO_FIGHTS);
  if (options.length === 1)
    return speaker.say(['No hay otra opción que comparar.', 'There is no other option to compare.']);
  return speaker.say(
    count > 1
      ? [
          'Con estos combates no se distinguen las {count} opciones marcadas con ≈.',
          'These fights cannot tell apart the {count} options marked ≈.',
        ]
      : ['La primera opción es claramente la mejor.', 'The first option is clearly the best.'],
    { count },
  );
}
