import type { Fight } from '../../engine/history/fight.js';
import { impossibleTotal } from '../../engine/history/fight-dice.js';
import { previewOf } from '../../host/fights/past.js';
import type { Command } from '../../host/protocol.js';
import { refuseFaults } from '../../schema/problem.js';
import { describeStandingRoll } from '../../text/corrections/preview.js';
import { withWays } from '../../text/maps/moves.js';
import { tell } from '../../text/narrate.js';
import type { Speaker } from '../../text/speaker.js';
import { drawPreview, keepAndGoBack } from '../past.js';
import { print } from '../terminal.js';
import { Cancelled, type MenuItem, pick, type } from './prompts.js';

/** The round first, if there are several, so that no menu is longer than one of them. Newest first. */
async function pickFromLog<T>(
  speaker: Speaker,
  question: string,
  choices: (MenuItem<T> & { round: number })[],
): Promise<T> {
  const newestFirst = choices.toReversed();
  const rounds = [...new Set(newestFirst.map(({ round }) => round))].map((round) => ({
    value: newestFirst.filter((choice) => choice.round === round),
    label: speaker.say(['Asalto {round}', 'Round {round}'], { round }),
  }));
  const [only] = rounds;
  return pick(
    question,
    only && rounds.length === 1
      ? only.value
      : await pick(speaker.say(['¿De qué asalto?', 'In which round?']), rounds),
  );
}

export async function askCorrection(speaker: Speaker, fight: Fight): Promise<Command> {
  const rolls = fight.rolls().map((roll) => {
    const event = fight.events[roll.event];
    const label = [describeStandingRoll(speaker, roll), event && tell(speaker, event)?.text]
      .filter(Boolean)
      .join(' — ');
    return { value: roll, round: Math.max(1, roll.round), label };
  });
  const { id, dice } = await pickFromLog(speaker, speaker.say(['¿Qué tirada?', 'Which roll?']), rolls);
  const total = await type(
    speaker,
    speaker.say(['Suma correcta de los dados', 'Right sum of the dice']),
    (typed) => {
      refuseFaults(impossibleTotal(dice, /^[+-]?\d+$/.test(typed) ? Number(typed) : undefined));
      return Number(typed);
    },
  );
  print('', ...drawPreview(speaker, previewOf(fight, id, total)));
  const isConfirmed = await pick(speaker.say(['¿La corriges?', 'Correct it?']), [
    { value: true, label: speaker.say(['Sí, corregirla', 'Yes, correct it']) },
    { value: false, label: speaker.say(['No, dejarla', 'No, leave it']) },
  ]);
  if (!isConfirmed) throw new Cancelled();
  return { type: 'correct', roll: id, total, revision: fight.journal.serial };
}

export async function askGoingBack(speaker: Speaker, fight: Fight, path: string): Promise<Command> {
  const lines = withWays(fight.events).flatMap((event, value) => {
    const line = tell(speaker, event);
    return line ? [{ value, round: Math.max(1, line.round), label: line.text }] : [];
  });
  const event = await pickFromLog(
    speaker,
    speaker.say(['¿Hasta después de qué línea?', 'Back to after which line?']),
    lines,
  );
  return keepAndGoBack(speaker, fight, path, event);
}
