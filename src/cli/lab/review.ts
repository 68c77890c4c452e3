import { clamp } from '../../collections/numbers.js';
import { atOnce } from '../../engine/core/steps.js';
import type { Fight } from '../../engine/history/fight.js';

import { speakerFor } from '../../games/texts.js';
import { rewriting } from '../../host/faults.js';
import { recapping } from '../../host/recap/recap.js';
import { footageOf } from '../../host/replay/recording.js';
import {
  chanceAt,
  fightsToReview,
  REVIEW_SEED,
  type Review,
  review as reviewOf,
} from '../../lab/story/review.js';
import {
  describeJudging,
  describeMistake,
  describeTurningPoint,
  describeVerdict,
  inPoints,
  withSentences,
} from '../../lab/story/wording.js';
import { describeRun } from '../../lab/text/wording.js';

import { describeOutcome } from '../../text/combat/tags.js';
import type { Language } from '../../text/language.js';
import { describeRecap } from '../../text/recap/describe.js';
import type { Speaker } from '../../text/speaker.js';
import { parseSave, readSource } from '../files.js';
import { readFlags } from '../program.js';
import { paint, print, printJson, safe } from '../terminal.js';
import { printTable } from './bars.js';
import { inSession, RUN_FIELDS } from './session.js';

const COLUMNS = 60;
const AXIS = ['100', '', '', '50', '', '0'];
const EIGHTHS = ' ▁▂▃▄▅▆▇█';

/** Columns as high as the chance, with each turning point's number under its own. */
function curveLines({ curve, turningPoints }: Review): string[] {
  const step = (curve.at(-1)?.event ?? 0) / (COLUMNS - 1);
  const chances = Array.from({ length: COLUMNS }, (_, column) => chanceAt(curve, Math.round(column * step)));
  const rows = AXIS.map((label, row) => {
    const eighths = (chance: number) => Math.round((chance * AXIS.length - (AXIS.length - 1 - row)) * 8);
    return `${label.padStart(3)} │${chances.map((chance) => EIGHTHS[clamp(eighths(chance), 0, 8)]).join('')}`;
  });
  const marks = turningPoints.reduce(
    (line, { event }, place) => line.padEnd(Math.ceil(event / step), '─') + (place + 1),
    '',
  );
  return [...rows, `    └${marks.padEnd(COLUMNS, '─')}`];
}

function printReview(speaker: Speaker, title: string, fight: Fight, review: Review): void {
  const { team, turningPoints, mistakes, luck } = review;
  const { outcome } = fight.state;
  const heading = (text: string) => print('', paint('bold', text));
  const share = (chance: number) => speaker.chance(chance, 0);
  const when = (round: number) => speaker.say(['Asalto {round}', 'Round {round}'], { round });
  const standing = outcome
    ? describeOutcome(speaker, outcome)
    : speaker.say(['El combate sigue.', 'The fight goes on.']);
  print(paint('bold', title), safe(standing), safe(describeVerdict(speaker, review)));
  heading(speaker.say(['Probabilidad de que gane {team}, en %', 'Chance that {team} wins, in %'], { team }));
  print(...curveLines(review));
  if (turningPoints.length > 0) heading(speaker.say(['Momentos decisivos', 'Turning points']));
  for (const [place, point] of turningPoints.entries()) {
    const swing = `${when(point.round)}, ${share(point.before)} → ${share(point.after)}`;
    print(safe(`${place + 1}. ${swing}. ${describeTurningPoint(speaker, fight.events, point)}`));
  }
  printTable(
    'lr',
    [
      speaker.say(['Los dados de', 'The dice of']),
      speaker.say(['Puntos para {team}', 'Points for {team}'], { team }),
    ],
    Object.entries(luck)
      .sort(([, a], [, b]) => b - a)
      .map(([id, change]) => [speaker.name(id), inPoints(change)]),
  );
  heading(speaker.say(['Decisiones que salieron caras', 'Costly decisions']));
  for (const mistake of mistakes) {
    const figures = { chance: share(mistake.chance), betterChance: share(mistake.betterChance) };
    const line = speaker.say(
      [
        '{when}, {by}: {given} ({chance}). Mejor: {better} ({betterChance}).',
        '{when}, {by}: {given} ({chance}). Better: {better} ({betterChance}).',
      ],
      { when: when(mistake.round), by: mistake.by, ...figures, ...describeMistake(speaker, fight, mistake) },
    );
    print(safe(line));
  }
  print(describeJudging(speaker, review));
  const highlights = outcome ? describeRecap(speaker, atOnce(recapping(footageOf('', fight)))) : [];
  if (highlights.length > 0) heading(speaker.say(['Resumen para los jugadores', 'Recap for the players']));
  for (const highlight of highlights) print(safe(`${highlight.title}. ${highlight.text}`));
  print('', describeRun(speaker, review));
}

export async function review(
  language: Language,
  file: string,
  given: { team?: string; json?: boolean },
): Promise<void> {
  const flags = readFlags(RUN_FIELDS, given);
  const fight = parseSave(readSource(file, language), file, 'story-needs-save');
  const speaker = speakerFor(language, fight.state);
  const story = await inSession(
    speaker,
    { fights: fightsToReview(fight), seed: REVIEW_SEED, ...flags },
    (settings) =>
      reviewOf(fight, { ...settings, team: given.team }).catch(
        rewriting((fault) => ({ ...fault, path: ['--team'] })),
      ),
  );
  if (given.json) printJson(withSentences(speaker, fight.events, story));
  else printReview(speaker, fight.encounter.name ?? file, fight, story);
}
