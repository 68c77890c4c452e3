/** A1: what each use of an ability is worth to the smart tactics, in the units of `Worth`. Each game places it. */

import { sumOf } from '../../collections/numbers.js';
import { isForEnemies } from '../choosing/use-options.js';
import { usesLeft } from '../combat/ammunition.js';
import { type BlastAim, caughtBy } from '../combat/blast.js';
import { areEnemies, likelyTargets } from '../combat/targets.js';
import { type Combatant, type Game, isDown, type State } from '../core/state.js';
import { type Ability, abilitiesOf, asWeapon } from '../sheets/abilities.js';
import { bestBlast, FRIENDLY_FIRE } from './blast-aiming.js';
import { Race, type Scales } from './race.js';

/** The rounds over which it gives up what does no damage and never runs out, so that every fight ends. */
const PATIENCE = { fades: 8, ends: 16 };

interface WeighedUse<G extends Game> {
  readonly ability: Ability;
  readonly aim: Pick<BlastAim, 'target' | 'at'>;
  /** Whom it must have in range; missing for a point, which it has. */
  readonly target?: Combatant<G>;
  readonly value: number;
}

/** Every use that does some good, wherever its target is. One with a `text` is the game master's to judge, so never. */
export function usesWorthMaking<G extends Game>(
  state: State<G>,
  self: Combatant<G>,
  scales: Scales<G>,
): WeighedUse<G>[] {
  const usable = abilitiesOf(self.sheet).filter((ability) => !ability.text && usesLeft(self, ability) > 0);
  if (usable.length === 0) return [];
  const race = new Race(state, self, scales);
  const patience = Math.min(1, (PATIENCE.ends - state.round) / (PATIENCE.ends - PATIENCE.fades));
  const friends = state.combatants.filter(
    (other) => !areEnemies(self, other) && (!other.out || isDown(other.out)),
  );
  return usable.flatMap((ability) => {
    const { uses, refills, damage, heals, inflicts, blast, range = state.rules.reach } = ability;
    const share = uses === undefined && !damage && !inflicts?.damage ? patience : 1;
    if (share <= 0 || (uses !== undefined && !refills && race.isWon)) return [];
    const harms = isForEnemies(ability);
    const isReached = (other: Combatant) =>
      !other.out || (!harms && !!heals && friends.some((friend) => friend === other));
    const effectOn = (other: Combatant<G>, target: Combatant<G>) => {
      const effect =
        other.hidden && other !== target && areEnemies(self, other) ? 0 : race.effectOn(ability, other);
      return effect < 0 ? FRIENDLY_FIRE * effect : effect;
    };
    const targets = harms
      ? likelyTargets(state, self)
      : [...friends.filter(isReached), ...likelyTargets(state, self)];
    const weighed = targets.map((target): WeighedUse<G> => {
      const aim = { target: target.id };
      const caught = blast === undefined ? [target] : caughtBy(state, aim, blast, isReached);
      // To use it from that near, it would have to walk into its own blast.
      if (harms && blast !== undefined && range <= blast && !caught.includes(self)) caught.push(self);
      return { ability, aim, target, value: share * sumOf(caught, (other) => effectOn(other, target)) };
    });
    const lossTo = (other: Combatant<G>) =>
      (areEnemies(self, other) ? 1 : -1) * race.effectOn(ability, other);
    const thrown =
      harms && blast ? bestBlast(state, self, { ...asWeapon(ability), range }, lossTo) : undefined;
    if (thrown?.aim.at) weighed.push({ ability, aim: thrown.aim, value: share * thrown.value });
    return weighed.filter(({ value }) => value > 0);
  });
}
