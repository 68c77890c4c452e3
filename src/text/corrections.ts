import type { CorrectedEvent, Logged } from '../engine/core/events.js';
import type { LeftOut } from '../engine/history/replayer.js';
import type { CodesOf, Phrases } from './language.js';
import { describeOrder } from './narration/orders.js';
import type { Speaker } from './speaker.js';

export const CORRECTION_PROBLEMS = {
  'unknown-roll': [
    'No hay ninguna tirada {id} que se pueda corregir. Elige una del registro.',
    'There is no roll {id} that can be corrected. Choose one from the log.',
  ],
  'unknown-event': [
    'El registro no tiene esa línea. Elige otra.',
    'The log has no such line. Choose another.',
  ],
  'stale-log': [
    'El combate ha cambiado desde que elegiste esa línea. Elígela de nuevo en el registro.',
    'The fight has changed since you chose that line. Choose it again from the log.',
  ],
  'nothing-after': [
    'El combate ya está en ese punto. Elige una línea anterior.',
    'The fight is at that point already. Choose an earlier line.',
  ],
  'no-longer-asked': ['Ya no llega a decidirlo.', 'It no longer comes to that.'],
  'ruling-awaited': [
    'Le toca decidir al máster. Cuando termine, la respuesta es «seguir».',
    'The game master must rule first. When that is done, the answer is "continue".',
  ],
} as const satisfies Phrases;

declare module '../schema/problem.js' {
  interface SharedProblems extends CodesOf<typeof CORRECTION_PROBLEMS> {}
}

/** Players are told which roll it was, but not its totals. */
export function describeCorrected(
  speaker: Speaker,
  { by, purpose, inRound, from, to }: CorrectedEvent,
): string {
  const which =
    by === undefined
      ? speaker.say(['su tirada', 'their own roll'])
      : speaker.say(['la tirada de {purpose} de {by}', "{by}'s {purpose} roll"], {
          by,
          purpose: speaker.term('values', purpose).toLowerCase(),
        });
  const totals = from === undefined ? '' : `: ${speaker.number(from)} → ${speaker.number(to)}`;
  return speaker.say(
    [
      'El máster corrige {which} del asalto {inRound}{totals}.',
      'The game master corrects {which} of round {inRound}{totals}.',
    ],
    { which, inRound, totals },
  );
}

export function describeLeftOut(speaker: Speaker, { command, reason }: LeftOut): string {
  const { round, awaited } = command.at;
  const by = awaited?.by ?? '';
  const what =
    'order' in command
      ? `${speaker.name(by)}: ${describeOrder(speaker, by, command.order)}`
      : `${speaker.say(['Máster', 'Game master'])}: ${speaker.term('rulings', 'ruling' in command ? command.ruling.do : '')}`;
  return `${speaker.say(['Asalto {round}', 'Round {round}'], { round })}, ${what}. ${speaker.problem(reason)}`;
}

/** For readers who were told otherwise from this event on. */
export const describeRetelling = (speaker: Speaker, { round }: Pick<Logged, 'round'>): string =>
  speaker.say(
    [
      'El relato cambia desde el asalto {round}: vale lo que se cuenta ahora.',
      'The story is retold from round {round}: what is told now stands.',
    ],
    { round: Math.max(1, round) },
  );
