/** The recap reads only the players' log and their last view, so it can hold no secret. Its choices are all our own. */

import { diceOf } from '../../dice/notation.js';
import { isOfType, type Logged } from '../../engine/core/events.js';
import { isDown, type State } from '../../engine/core/state.js';
import type { Steps } from '../../engine/core/steps.js';
import { refuse } from '../../schema/problem.js';
import type { DiceRecord, Recap, Rescue } from '../../text/recap/recap.js';
import type { Footage } from '../replay/recording.js';
import { membersEntered } from '../seats/members.js';
import { replayFor, sharedAudience } from '../views/player-view.js';
import type { PublicReplay } from '../views/secrets/public-replay.js';
import { publicState } from '../views/secrets/public-state.js';
import { deedsBy, teamIn, type WithFall, withFalls } from './deeds.js';

/** The most deserving first. */
const RESCUES: readonly Rescue['how'][] = ['revived', 'healed', 'defended'];
/** A defence is common, so it is told only for want of anything better. */
const MOST_RESCUES = 2;

/** The most damage that one attack did to an enemy: a hero's, if any did some. */
function bestBlowIn(
  state: State,
  log: readonly Logged[],
  isHero: (id: string) => boolean,
): Recap['bestBlow'] {
  const teamOf = teamIn(state);
  const blows = log.flatMap((event) => {
    if (!isOfType(event, 'damage') || event.cause !== 'attack') return [];
    const { by, target: victim, amount, round } = event;
    return by !== undefined && amount > 0 && teamOf(by) !== teamOf(victim)
      ? { by, victim, amount, round }
      : [];
  });
  return blows.sort((a, b) => Number(isHero(b.by)) - Number(isHero(a.by)) || b.amount - a.amount)[0];
}

/** To save a friend is to revive or heal it, or to fell an enemy whose latest target it was while it still stands. */
function rescuesIn(state: State, log: readonly WithFall[]): Rescue[] {
  const teamOf = teamIn(state);
  const found: Rescue[] = [];
  const targets = new Map<string, string | undefined>();
  const down = new Set<string>();
  let healing: Rescue | undefined;
  for (const { event, fall } of log) {
    if (isOfType(event, 'declared')) targets.set(event.by, event.order.target);
    if (isOfType(event, 'healed')) {
      const { by, target: friend, amount } = event;
      healing = by !== undefined && amount > 0 ? { how: 'healed', by, friend } : undefined;
      if (healing) found.push(healing);
    }
    if (isOfType(event, 'returned')) {
      down.delete(event.target);
      if (healing?.friend === event.target) found.push({ ...healing, how: 'revived' });
    }
    if (!fall) continue;
    healing = undefined;
    down.add(fall.target);
    const friend = targets.get(fall.target);
    if (fall.by !== undefined && friend !== undefined && !down.has(friend))
      found.push({ how: 'defended', by: fall.by, friend, enemy: fall.target });
  }
  const ranked = found
    .filter(({ by, friend }) => by !== friend && teamOf(by) === teamOf(friend))
    .sort((a, b) => RESCUES.indexOf(a.how) - RESCUES.indexOf(b.how));
  return ranked.filter(
    (one) => one === ranked.find(({ by, friend }) => by === one.by && friend === one.friend),
  );
}

/** From the luckiest down, by how far the dice that they saw lie from the mean, in standard errors. */
function diceIn(log: readonly Logged[], notation: string): DiceRecord[] {
  const { min, max } = diceOf(notation);
  const usual = (min + max) / 2;
  const sums = new Map<string, { rolls: number; sum: number }>();
  let isBlastCounted = false;
  for (const event of log) {
    if (event.type === 'blast') isBlastCounted = false;
    if (!('rolled' in event && 'by' in event) || typeof event.rolled !== 'number' || !event.by) continue;
    // Each of a blast's victims repeats its one roll.
    if (isOfType(event, 'attack') && event.blast) {
      if (isBlastCounted) continue;
      isBlastCounted = true;
    }
    const { rolls, sum } = sums.get(event.by) ?? { rolls: 0, sum: 0 };
    sums.set(event.by, { rolls: rolls + 1, sum: sum + event.rolled });
  }
  const surprise = ({ mean, rolls }: DiceRecord) => (mean - usual) * Math.sqrt(rolls);
  return [...sums]
    .map(([by, { rolls, sum }]) => ({ by, rolls, mean: sum / rolls, usual }))
    .sort((a, b) => surprise(b) - surprise(a));
}

/** `replay` has followed the whole fight. */
export function* recapFrom(footage: Footage, replay: PublicReplay): Steps<Recap> {
  const { ruleset, encounter, names, players } = footage;
  const { log, known } = replay;
  const { state } = publicState(replay, [], names);
  const teamOf = teamIn(state);
  const isHero = (id: string) => players.includes(teamOf(id) ?? '');
  const members = new Map(membersEntered(footage).map(({ id, member }) => [known.get(id)?.id, member]));
  const told: WithFall[] = [];
  for (const each of withFalls(state, log)) {
    told.push(each);
    yield;
  }
  const deeds = deedsBy(ruleset, state, told);
  yield;
  const rescues = rescuesIn(state, told).filter(({ by }) => isHero(by));
  yield;
  const { dice: notation } = ruleset.disclosure;
  const dice = notation ? diceIn(log, notation).filter(({ by }) => isHero(by)) : [];
  yield;
  return {
    name: encounter.name ?? '',
    ruleset: ruleset.id,
    rounds: state.round,
    outcome: state.outcome ?? refuse('recap-needs-end'),
    cast: state.combatants.map(({ id, out, profile: { name, team, portrait, icon } }) => ({
      id,
      name,
      team,
      portrait,
      icon,
      isDown: isDown(out),
      ...(isHero(id) && { member: members.get(id), deeds: deeds.get(id) }),
    })),
    bestBlow: bestBlowIn(state, log, isHero),
    fallen: [...new Set(told.flatMap(({ fall }) => fall?.target ?? []))],
    rescues: rescues.filter(({ how }, place) => place < (how === 'defended' ? 1 : MOST_RESCUES)),
    luckiest: dice.find(({ mean, usual }) => mean > usual),
    unluckiest: dice.findLast(({ mean, usual }) => mean < usual),
  };
}

/** The recap that all of an ended fight's players may read. */
export function* recapping(footage: Footage): Steps<Recap> {
  const replay = replayFor(footage, sharedAudience(footage.players));
  for (const event of footage.events) yield replay.follow(event);
  return yield* recapFrom(footage, replay);
}
