import type { Fight } from '../../engine/history/fight.js';
import { CORRECTION_FIELDS } from '../../formats/commands/commands.js';
import { Reader } from '../../formats/reading/reader.js';
import { speakerFor } from '../../games/texts.js';
import { checkRevision, previewOf } from '../../host/fights/past.js';
import type { Command } from '../../host/protocol.js';
import { whole } from '../../schema/fields.js';
import { refuse } from '../../schema/problem.js';
import { type CorrectionPreview, describeStandingRoll } from '../../text/corrections/preview.js';
import type { Language } from '../../text/language.js';
import { withWays } from '../../text/maps/moves.js';
import { tell } from '../../text/narrate.js';
import type { Speaker } from '../../text/speaker.js';
import { drawPreview, keepAndGoBack } from '../past.js';
import { readFlags } from '../program.js';
import { SaveFile } from '../save-file.js';
import { paint, print, printJson, safe } from '../terminal.js';
import type { PostFlags } from './steps.js';

const COUNT = whole(1, Number.MAX_SAFE_INTEGER);

/** The log with the numbers by which `correct` and `back` name its rolls and lines. */
export function printPast(language: Language, file: string, flags: PostFlags): void {
  const fight = new SaveFile(file).open();
  const speaker = speakerFor(language, fight.state);
  const max = Math.max(1, fight.state.round);
  const { round } = readFlags({ round: whole(1, max) }, flags);
  const rolls = fight.rolls();
  const lines = withWays(fight.events).flatMap((event, index) => {
    const line = (round === undefined || Math.max(1, event.round) === round) && tell(speaker, event);
    return line
      ? [
          {
            line: index + 1,
            round: line.round,
            text: line.text,
            rolls: rolls.filter((roll) => roll.event === index),
          },
        ]
      : [];
  });
  const revision = fight.journal.serial;
  if (flags.json) return printJson({ revision, lines });
  const drawn = lines.flatMap(({ line, text, rolls: told }) => [
    `${paint('dim', String(line).padStart(5))}  ${safe(text)}`,
    ...told.map((roll) => {
      const number = speaker.say(['tirada {id}', 'roll {id}'], { id: String(roll.id) });
      return `         ${paint('cyan', number)}  ${safe(describeStandingRoll(speaker, roll))}`;
    }),
  ]);
  print(
    [
      ...drawn,
      '',
      speaker.say(['Revisión {revision}.', 'Revision {revision}.'], { revision: String(revision) }),
    ].join('\n'),
  );
}

function checkedRevision(fight: Fight, flags: PostFlags): number {
  const { revision = fight.journal.serial } = readFlags({ revision: COUNT }, flags);
  checkRevision(fight, revision);
  return revision;
}

export function correctionOf(fight: Fight, [roll, total]: readonly string[], flags: PostFlags) {
  const read = new Reader().all(CORRECTION_FIELDS, { roll, total });
  const command = { type: 'correct', ...read, revision: checkedRevision(fight, flags) } satisfies Command;
  return { command, preview: previewOf(fight, read.roll, read.total) };
}

export function printPreview(speaker: Speaker, preview: CorrectionPreview, json?: boolean): void {
  if (json) printJson({ correction: preview });
  else print(...drawPreview(speaker, preview));
}

export function goingBack(
  speaker: Speaker,
  fight: Fight,
  file: string,
  [written]: readonly string[],
  flags: PostFlags,
) {
  const { line = refuse('unknown-event') } = new Reader().all({ line: COUNT }, { line: written });
  checkedRevision(fight, flags);
  return keepAndGoBack(speaker, fight, file, line - 1);
}
