import { isChoice } from '../../engine/core/decisions.js';
import { who } from '../../engine/core/state.js';
import type { Fight } from '../../engine/history/fight.js';
import { refuse } from '../../schema/problem.js';
import { followPlan } from '../plans/following.js';
import { playAutomatic, suggestionIn } from '../plans/suggestions.js';

export const hasPerson = ({ state }: Fight): boolean =>
  state.combatants.some(({ out, profile }) => !out && profile.control === 'person');

/** Plays on until there is something to see: a declaration alone is not. */
export function playBeat(fight: Fight): void {
  let seen: number;
  do {
    seen = fight.events.length;
    playAutomatic(fight);
  } while (fight.isAutomatic && fight.events.length === seen + 1 && fight.events[seen]?.type === 'declared');
}

/** Takes the suggestion for the decider and, with `group`, for the team-mates asked right after it that have no plan. */
export function accept(fight: Fight, group: boolean): void {
  const first = fight.decision;
  if (!first) return;
  if (first.kind === 'ruling') refuse('ruling-awaited');
  const teamOf = (id: string) => who(fight.state, id).profile.team;
  const { round } = fight.state;
  const take = (id: number, follows: boolean) =>
    fight.isAutomatic ? playAutomatic(fight, !follows) : fight.answer(id, suggestionIn(fight), follows);
  take(first.id, false);
  for (let next = fight.decision; group && next; next = fight.decision) {
    const isSameRun = fight.state.round === round && (next.kind !== 'order' || next.second === first.second);
    if (!isSameRun || !isChoice(next)) return;
    const isMate = teamOf(next.by) === teamOf(first.by);
    // An enemy tactic's parry does not break a run of turns.
    if (!isMate && !(fight.isAutomatic && next.kind !== 'order')) return;
    if (!fight.plans.awaited) take(next.id, true);
    else if (!followPlan(fight, { follows: true })) return;
  }
}
