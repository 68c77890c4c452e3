/** What a seat may know. Whether its plan stops, and what is suggested to it, depend on nothing else. */

import { getOrAdd } from '../../collections/maps.js';
import { onTheGround } from '../../engine/combat/blast.js';
import { areEnemies } from '../../engine/combat/targets.js';
import { type Choice, isChoice } from '../../engine/core/decisions.js';
import { isOfType } from '../../engine/core/events.js';
import { who } from '../../engine/core/state.js';
import type { Fight } from '../../engine/history/fight.js';
import type { Dangers, KeptPlan } from '../../engine/plans/plan-book.js';
import { type Problem, problem } from '../../schema/problem.js';
import { distance, isWithin, type Place } from '../../space/distance.js';
import type { Command } from '../protocol.js';
import { PlayerView, teamsWith } from '../views/player-view.js';
import type { PublicReplay } from '../views/secrets/public-replay.js';

/** A default: a blast declared this near, in metres, is an attack. Its real radius may be a secret. */
const NEAR_BLAST = 5;

const views = new WeakMap<Fight, Map<string, PlayerView>>();

/** The eyes of a seat with these combatants. Team-mates share them, since following a fight is slow. */
export function eyesOf(fight: Fight, seat: readonly string[], opened: readonly string[] = []) {
  const { state } = fight;
  const teams = teamsWith(state, seat);
  const own = state.combatants.flatMap(({ id, hidden }) =>
    seat.includes(id) && (hidden || teams.length > 1) ? id : [],
  );
  const key = JSON.stringify([teams, own, opened.length]);
  const byAudience = getOrAdd(views, fight, () => new Map());
  const view = getOrAdd(byAudience, key, () => new PlayerView());
  return { view, audience: { own, teams, opened } };
}

export const everyoneIn = ({ state }: Fight): string[] => state.combatants.map(({ id }) => id);

/**
 * The awaited choice, if it is for one of the players' side and fog or hiding may keep something from them.
 * A fight with no person in it is played as the lab plays it, so that a simulated one can be watched.
 */
export function partlyBlind({ decision, state, players }: Fight): Choice | undefined {
  if (!isChoice(decision)) return undefined;
  const self = who(state, decision.by);
  const hasSecrets =
    state.map?.fog || state.combatants.some((other) => other.hidden && !other.out && areEnemies(self, other));
  const hasPerson = state.combatants.some(({ profile }) => profile.control === 'person');
  return hasSecrets && hasPerson && players.includes(self.profile.team) ? decision : undefined;
}

/** The fight as a seat with these combatants has seen it. */
export function seenBy(fight: Fight, seat: readonly string[]): PublicReplay {
  const { view, audience } = eyesOf(fight, seat);
  return view.follow(fight, audience);
}

/** Does, with rests, the long part of making this command's plans, or else of following the awaited one. */
export async function preparePlans(fight: Fight, command?: Command): Promise<void> {
  for (const seat of seatsConcerned(fight, command)) {
    const { view, audience } = eyesOf(fight, seat);
    await view.prepare(fight, audience);
  }
}

/** The same for the awaited decision's suggestion. */
export async function prepareSuggestion(fight: Fight): Promise<void> {
  const asked = partlyBlind(fight);
  const eyes = asked && eyesOf(fight, [asked.by], everyoneIn(fight));
  await eyes?.view.prepare(fight, eyes.audience);
}

function seatsConcerned({ decision, plans }: Fight, command?: Command): (readonly string[])[] {
  if (command?.type === 'plan') return [[command.combatant]];
  if (command?.type === 'plans') return command.plans.map(({ combatant }) => command.seat ?? [combatant]);
  return decision && plans.awaited ? [plans.asMade(decision.by)?.seat ?? [decision.by]] : [];
}

/** The public ids of those seen to turn on this one since that round began. */
function attackersOf(id: string, { state, known, log }: PublicReplay, since: number): Set<string> {
  const self = known.get(id)?.id ?? '';
  const attackers = new Set<string>();
  let blasts: { by: string; at: Place }[] = [];
  for (const event of log.slice(log.findLastIndex(({ round }) => round < since) + 1)) {
    if (isOfType(event, 'attack') && event.target === self) attackers.add(event.by);
    if (isOfType(event, 'blast'))
      blasts = blasts.filter(({ by, at }) => by !== event.by || at.x !== event.at?.x || at.y !== event.at.y);
    if (!isOfType(event, 'declared')) continue;
    const { by, order, round } = event;
    if (order.target === self || order.also?.includes(self)) attackers.add(by);
    if (order.at && round === state.round) blasts.push({ by, at: onTheGround(state, order.at) });
  }
  // One that has gone off has told whom it caught. One that has not is judged by where the owner stands now.
  for (const { by, at } of blasts) if (isWithin(distance(at, who(state, id)), NEAR_BLAST)) attackers.add(by);
  return attackers;
}

/** For a plan made in this round. Whoever attacked then or in the round before is no surprise, so a duel goes on. */
export function dangersTo(id: string, seen: PublicReplay, round: number): Required<Dangers> {
  const { state, known, idOf } = seen;
  const { team } = who(state, id).profile;
  const attacking = attackersOf(id, seen, round - 1);
  const everSeen = [...known].flatMap(([real, other]) => (other.team === team ? [] : real));
  const isThreat = (other: string) => idOf(other) !== undefined && !who(state, other).out;
  return {
    attackers: everSeen.filter((other) => attacking.has(known.get(other)?.id ?? '')),
    enemies: everSeen.filter(isThreat),
    remembered: everSeen.filter((other) => !isThreat(other)),
  };
}

/** What has happened since a plan was made that its owner has a right to react to. */
export function newsSince(made: KeptPlan, fight: Fight, id: string, seen: PublicReplay): Problem | undefined {
  if (fight.plans.woundsOf(id) > made.wounds) return problem('plan-hurt');
  const { attackers, enemies, remembered } = dangersTo(id, seen, made.round);
  const attacker = attackers.find((other) => !made.attackers.includes(other));
  if (attacker !== undefined) return problem('plan-attacked', { target: attacker });
  const glimpsed = remembered.filter((other) => !seen.idOf(other) && !made.remembered?.includes(other));
  const enemy = [...enemies, ...glimpsed].find((other) => !made.enemies.includes(other));
  return enemy === undefined ? undefined : problem('plan-new-enemy', { target: enemy });
}
