import { isCheckRuling } from '../../engine/checks/check.js';
import type { CorrectedEvent, Logged } from '../../engine/core/events.js';
import type { LeftOut } from '../../engine/history/replayer.js';
import { describeOrder } from '../orders/describe.js';
import type { Speaker } from '../speaker.js';

/** Players are told which roll it was, but not its totals. */
export function describeCorrected(
  speaker: Speaker,
  { by, purpose, inRound, from, to }: CorrectedEvent,
): string {
  const which =
    by === undefined
      ? speaker.say(
          isCheckRuling({ do: purpose }) ? ['una tirada', 'a roll'] : ['su tirada', 'their own roll'],
        )
      : speaker.say(['la tirada de {purpose} de {by}', "{by}'s {purpose} roll"], {
          by,
          purpose: speaker.termOrId('values', purpose).toLowerCase(),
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
      : `${speaker.say(['Máster', 'Game master'])}: ${'ruling' in command ? speaker.term('rulings', command.ruling.do) : ''}`;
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
