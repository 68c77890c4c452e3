/** Looking into a fight's past and mending it, for every front end. */

import { addCount } from '../../collections/maps.js';
import type { Logged } from '../../engine/core/events.js';
import { atOnce, type Steps } from '../../engine/core/steps.js';
import { Fight } from '../../engine/history/fight.js';
import { cutAfter } from '../../engine/history/journal.js';
import { speakerFor } from '../../games/texts.js';
import { refuse } from '../../schema/problem.js';
import type { CorrectionPreview, Excerpt } from '../../text/corrections/preview.js';
import type { Tone } from '../../text/game-text.js';
import type { Language } from '../../text/language.js';
import { tell } from '../../text/narrate.js';
import type { Speaker } from '../../text/speaker.js';

/** Enough to see where the story turns; the rest is only counted. */
const MOST_EVENTS_SHOWN = 6;
const LONGEST_NAME_KEPT = 50;
const STORY_TONES = new Set<Tone | undefined>(['plain', 'hit', 'miss', 'harm']);

/** Rolls and lines are numbered by their place, so after an undo or a correction the same number is another one. */
export function checkRevision(fight: Fight, revision: number): void {
  if (revision !== fight.journal.serial) refuse('stale-log');
}

/** Of the events that make the story, those with no like among the others. */
function* missingFrom(
  speaker: Speaker,
  events: readonly Logged[],
  others: readonly Logged[],
): Steps<Excerpt> {
  const counts = new Map<string, number>();
  // The same blow on someone who has more or fewer points left is still the same blow.
  const count = (event: Logged, change: number) =>
    addCount(counts, JSON.stringify({ ...event, left: undefined }), change);
  for (const event of others) {
    count(event, 1);
    yield;
  }
  const isStory = (event: Logged) => STORY_TONES.has(tell(speaker, event)?.tone);
  const missing: Logged[] = [];
  for (const event of events) {
    if (count(event, -1) < 0 && isStory(event)) missing.push(event);
    yield;
  }
  return { first: missing.slice(0, MOST_EVENTS_SHOWN), count: missing.length };
}

export function* previewing(fight: Fight, roll: number, total: number): Steps<CorrectionPreview> {
  const trial = new Fight(fight.ruleset, fight.journal);
  const correction = yield* trial.correcting(roll, total);
  const same = fight.events.findIndex((event, index) => event !== trial.events[index]);
  const replayed = ({ events }: Fight) => (same < 0 ? [] : events.slice(same));
  const [was, is] = [replayed(fight), replayed(trial)];
  const speaker = speakerFor('en', fight.state);
  return {
    ...correction,
    dropped: yield* missingFrom(speaker, was, is),
    added: yield* missingFrom(speaker, is, was),
  };
}

export const previewOf = (fight: Fight, roll: number, total: number): CorrectionPreview =>
  atOnce(previewing(fight, roll, total));

const shortName = (speaker: Speaker, { encounter }: Fight) =>
  [...(encounter.name ?? speaker.title(encounter.ruleset))].slice(0, LONGEST_NAME_KEPT).join('');

/** A copy that waits for a person at the decision which came after that many events, with no plan or script to answer for them. */
export function copyFrom(fight: Fight, events: number, language: Language): Fight {
  const speaker = speakerFor(language, fight.state);
  const name = speaker.say(['{name} (copia, desde el asalto {round})', '{name} (copy, from round {round})'], {
    name: shortName(speaker, fight),
    round: Math.max(1, fight.events[events]?.round ?? 0),
  });
  const entrants = fight.encounter.entrants.map(({ script, ...entrant }) => entrant);
  const encounter = { ...fight.encounter, name, entrants };
  const copy = new Fight(fight.ruleset, { ...fight.journal, encounter, plans: undefined, posted: undefined });
  copy.goBackTo(events - 1);
  if (copy.decision && copy.isAutomatic) copy.handOver([copy.decision.by], { control: 'person' });
  return copy;
}

/** The copy that keeps what going back to that event would abandon. It refuses as going back would. */
export function abandonedBy(fight: Fight, event: number, language: Language): Fight {
  const { ruleset, journal, encounter, state } = fight;
  const { events } = cutAfter(fight.history, event).last;
  const speaker = speakerFor(language, state);
  const name = speaker.say(
    [
      '{name} (hasta el asalto {from}, antes de volver al {to})',
      '{name} (to round {from}, before going back to {to})',
    ],
    {
      name: shortName(speaker, fight),
      from: Math.max(1, state.round),
      to: Math.max(1, events.at(-1)?.round ?? 0),
    },
  );
  return new Fight(ruleset, { ...journal, encounter: { ...encounter, name } });
}
