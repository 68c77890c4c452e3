/** What is done for a player whose time has run out. */

import type { Fight } from '../../engine/history/fight.js';
import { eyesOf } from '../plans/knowledge.js';
import { answerOnView, idleAnswer } from '../plans/suggestions.js';
import type { TableSettings } from '../storage/store.js';

/** Answers the awaited decision in its player's place. Sheets that are closed to that player are placeholders to its tactic. */
export async function answerLate(fight: Fight, opened: readonly string[]): Promise<void> {
  const asked = fight.decision;
  if (!asked || asked.kind === 'ruling') return;
  if (asked.kind === 'roll') fight.answer(asked.id, fight.suggestion(), false, 'dice');
  else {
    const { view, audience } = eyesOf(fight, [asked.by], opened);
    await view.prepare(fight, audience);
    const order = answerOnView(fight, asked, opened)?.drafted ?? fight.suggestion();
    const isIdle = order.do === idleAnswer(fight, asked).do;
    fight.answer(asked.id, order, false, isIdle ? 'pass' : 'tactic');
  }
}

/** Rolls for someone who has just been late, if that is what is awaited, so that one attack does not take three limits. */
export function rollFor(fight: Fight, late: string | undefined): boolean {
  const { decision } = fight;
  if (decision?.kind !== 'roll' || decision.by !== late) return false;
  fight.answer(decision.id, fight.suggestion(), true);
  return true;
}

/** Returns the settings that it leaves. Whoever is late again in a later round, with nobody heard from, pauses the fight. */
export async function runOut(fight: Fight, settings: TableSettings): Promise<TableSettings> {
  const { timing, opened } = settings;
  const { decision, state } = fight;
  if (!timing || !decision) return settings;
  const { seconds, missed = {} } = timing;
  const since = Object.hasOwn(missed, decision.by) ? Number(missed[decision.by]) : state.round;
  if (since < state.round) return { ...settings, pause: 'absent', timing: { seconds } };
  await answerLate(fight, opened);
  return { ...settings, timing: { seconds, missed: { ...missed, [decision.by]: since } } };
}
