/** A fight's story in words, for the terminal and the browser alike. */

import { totalOf } from '../../collections/numbers.js';
import type { Logged } from '../../engine/core/events.js';
import { replay } from '../../engine/core/replay.js';
import { find } from '../../engine/core/state.js';
import type { Fight } from '../../engine/history/fight.js';
import { signed } from '../../text/language.js';
import { tell } from '../../text/narrate.js';
import { describeOrder } from '../../text/orders/describe.js';
import type { Speaker } from '../../text/speaker.js';
import type { Mistake } from './mistakes.js';
import type { Review } from './review.js';
import type { TurningPoint } from './turning-points.js';

const MOST_CLAUSES = 4;

/** A change in a chance, in whole points. */
export const inPoints = (change: number): string => signed(Math.round(change * 100)).replace(/^\+0$/, '0');

/** The log's own lines about it, as one sentence. */
export function describeTurningPoint(
  speaker: Speaker,
  log: readonly Logged[],
  { places }: TurningPoint,
): string {
  const lines = log.flatMap((event, place) => (places.includes(place) && tell(speaker, event)) || []);
  const loud = lines.filter(({ tone }) => tone !== 'quiet');
  const texts = (loud.length > 0 ? loud : lines).map(({ text }) => text);
  // A blast has many lines: how it began and whom it felled are enough.
  if (texts.length > MOST_CLAUSES) texts.splice(1, texts.length - MOST_CLAUSES);
  const isName = (text: string) =>
    speaker.state?.combatants.some(({ profile }) => text.startsWith(profile.name));
  const clauses = texts.map((text, at) =>
    at === 0 || isName(text) ? text : text.charAt(0).toLowerCase() + text.slice(1),
  );
  return `${clauses.map((text) => text.replace(/\.$/, '')).join('; ')}.`;
}

/** Both orders, with their moves measured from where the decider stood then. */
export function describeMistake(speaker: Speaker, fight: Fight, { event, by, order, better }: Mistake) {
  const from = find(replay(fight.ruleset, fight.encounter, fight.events.slice(0, event)), by);
  return { given: describeOrder(speaker, by, order, from), better: describeOrder(speaker, by, better, from) };
}

/** How far the team's chance has come, and how much of that was the dice. */
export function describeVerdict(speaker: Speaker, { team, curve, luck }: Review): string {
  const [start = 0, now = 0] = [curve[0]?.chance, curve.at(-1)?.chance];
  const dice = Math.round(100 * totalOf(Object.values(luck))) / 100;
  return speaker.say(
    [
      '{team} empezó con un {start} de ganar. Los dados: {dice} {size|punto|puntos}. Las decisiones: {rest}.',
      '{team} began with a chance of {start}. The dice: {dice} {size|point|points}. The decisions: {rest}.',
    ],
    {
      team,
      start: speaker.chance(start, 0),
      dice: inPoints(dice),
      size: Math.round(Math.abs(dice) * 100),
      rest: inPoints(now - Math.round(start * 100) / 100 - dice),
    },
  );
}

/** Why no more decisions are named, where that needs saying. */
export function describeJudging(speaker: Speaker, { mistakes, decisions, judged }: Review): string {
  if (decisions === 0)
    return speaker.say([
      'No consta ninguna decisión de una persona.',
      'No decision by a person is on record.',
    ]);
  if (judged === 0)
    return speaker.say(['Las decisiones han quedado sin revisar.', 'The decisions were not looked into.']);
  const count = speaker.say(
    ['Decisiones revisadas: {judged} de {decisions}.', 'Decisions looked into: {judged} of {decisions}.'],
    { judged, decisions },
  );
  const none = speaker.say([
    'Ninguna fue claramente peor que otra opción.',
    'None was clearly worse than another option.',
  ]);
  return mistakes.length > 0 ? count : `${count} ${none}`;
}

/** With each turning point's sentence, as the library and `--json` give it. */
export const withSentences = (speaker: Speaker, log: readonly Logged[], review: Review) => ({
  ...review,
  turningPoints: review.turningPoints.map((point) => ({
    ...point,
    text: describeTurningPoint(speaker, log, point),
  })),
});
