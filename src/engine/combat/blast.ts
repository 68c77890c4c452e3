/** G9: one roll to hit and one of damage, for everyone near a point. */

import { type Problem, problem } from '../../schema/problem.js';
import { type Place, type Point, placeOf } from '../../space/distance.js';
import { groundOf } from '../battlefield/ground.js';
import { isUnseen, reaches } from '../battlefield/sight.js';
import type { Score, Victim } from '../core/events.js';
import type { Order } from '../core/orders.js';
import type { Referee } from '../core/referee.js';
import { type Combatant, find, type Game, type State, who } from '../core/state.js';
import type { Weapon } from '../sheets/weapons.js';
import { spendAdjustment } from './adjustments.js';
import { spendShot } from './ammunition.js';
import { type Blow, harm, judgeAttack, rollBlow } from './strike.js';
import { reveal } from './targets.js';

/** What an order says of where a blast falls. */
export type BlastAim = Pick<Order, 'target' | 'aim' | 'at' | 'also'>;

/** The faults of `at` and `also`, whatever the weapon. */
export function checkBlastAim(state: State, { target, at, also }: BlastAim, weapon: Weapon): Problem | null {
  if (!at && !also) return null;
  if (weapon.blast === undefined) return problem('no-blast', {}, [at ? 'at' : 'also']);
  if (at && !state.mapped) return problem('no-map', {}, ['at']);
  if (at && target !== undefined) return problem('two-aims', {}, ['at']);
  return also && state.mapped ? problem('also-on-map', {}, ['also']) : null;
}

export const onTheGround = (state: State, [x, y]: Point): Place => ({
  x,
  y,
  altitude: groundOf(state).floorAt({ x, y }),
});

/** A point is on the ground; a target may be anywhere. */
export const centreOf = (state: State, { target = '', at }: BlastAim): Place =>
  at ? onTheGround(state, at) : placeOf(who(state, target));

const stands = ({ out }: Combatant) => !out;

export const standingWithin = <G extends Game>(
  state: State<G>,
  centre: Place,
  radius: number,
  counts = stands,
) => state.combatants.filter((other) => counts(other) && reaches(state, centre, other, radius));

/** In roster order: friends, the thrower and the hidden too. */
export function caughtBy<G extends Game>(
  state: State<G>,
  aim: BlastAim,
  radius: number,
  counts = stands,
): Combatant<G>[] {
  if (state.mapped) return standingWithin(state, centreOf(state, aim), radius, counts);
  return state.combatants.filter(
    (other) => counts(other) && (other.id === aim.target || aim.also?.includes(other.id)),
  );
}

interface Throw {
  readonly do: string;
  readonly weapon: Weapon;
  readonly centre: Place;
  readonly attack: Score;
  readonly inMelee?: number;
  readonly caught: readonly (Victim & { readonly defense: Score; readonly cover?: number })[];
}

/** Judges one roll against each victim, and logs the blast and then each result. */
export function settleBlast(referee: Referee, thrower: Combatant, thrown: Throw): void {
  const { state } = referee;
  const { weapon, attack, centre } = thrown;
  const by = thrower.id;
  const results = thrown.caught.map(({ target, aim, defense, cover }) => {
    const deed = { do: thrown.do, weapon: weapon.id, aim };
    return judgeAttack(state, by, target, deed, false, attack, defense, cover, thrown.inMelee);
  });
  const struck = results.filter(({ hit }) => hit);
  reveal(referee, thrower);
  referee.emit({
    type: 'blast',
    by,
    do: thrown.do,
    weapon: weapon.id,
    attack,
    at: state.mapped ? centre : undefined,
    radius: weapon.blast ?? 0,
    victims: struck.map(({ target, aim }) => ({ target, aim })),
    critical: struck[0]?.critical,
  });
  for (const result of results) {
    referee.emit({ ...result, blast: true });
    spendAdjustment(referee, result.target, 'defense');
  }
  spendAdjustment(referee, by, 'attack');
  spendShot(referee, thrower, weapon);
}

/** Each victim takes its own protection from the one roll. False if they have all left the fight meanwhile. */
export function landBlast(
  referee: Referee,
  thrower: Combatant,
  victims: readonly Victim[],
  blow: Blow,
): boolean {
  const { state, ruleset } = referee;
  const reached = victims.flatMap(({ target: id, aim }) => {
    const target = find(state, id);
    if (!target || target.out === 'removed' || target.out === 'withdrawn') return [];
    const body = ruleset.bodyOf(target, aim) ?? ruleset.bodyOf(target);
    return body ? [{ target, body }] : [];
  });
  if (reached.length === 0) return false;
  // To be asked for real dice would tell a player that someone unseen is there.
  const isSecret =
    thrower.profile.dice === 'real' && reached.every(({ target }) => isUnseen(state, thrower, target));
  const rolled = rollBlow(referee, thrower, blow, isSecret);
  for (const { target, body } of reached) harm(referee, target, body, 'attack', blow, rolled);
  return true;
}
