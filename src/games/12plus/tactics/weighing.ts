/** What a technique is worth against one body. */

import { type CriticalRules, hitChances, meanHarm } from '../../../engine/combat/odds.js';
import { harmInflicted } from '../../../engine/tactics/afflictions.js';
import { ONE_DIE, type PlusState } from '../game.js';
import type { PlusBody } from '../movement/modes.js';
import { chanceWith, type Technique } from './repertoire.js';

/** A person, mount or aircraft to strike at. */
export interface WeighedBody {
  readonly body: PlusBody;
  /** What the die and the skill must add up to. */
  readonly needs: number;
  /** What each point of damage is worth. */
  readonly perPoint: number;
  readonly criticals: CriticalRules | undefined;
  /** Whose it is, for the conditions that it has. */
  readonly id: string;
  readonly state: PlusState;
}

export function chanceOn({ needs, criticals }: WeighedBody, { skill }: Technique, guard = 0): number {
  if (!criticals) return chanceWith(needs - skill + guard);
  const [plain, critical] = hitChances(ONE_DIE, needs - skill + guard, criticals);
  return plain + critical;
}

/** What the damage of a hit is worth, given how many hits are criticals. */
export function worthOfHit(
  { body, needs, perPoint, criticals, id, state }: WeighedBody,
  { damage, skill, means: { inflicts } }: Technique,
  guard = 0,
): number {
  if (!damage) return 0;
  const usual = meanHarm(damage, body);
  const lingers = inflicts ? harmInflicted(state, id, inflicts, damage, body) : 0;
  if (!criticals) return (usual + lingers) * perPoint;
  const [plain, critical] = hitChances(ONE_DIE, needs - skill + guard, criticals);
  const share = critical > 0 ? critical / (plain + critical) : 0;
  return (
    (usual + lingers + share * (meanHarm(damage, body, criticals.critical.multiplier) - usual)) * perPoint
  );
}

export const worthOfTry = (weighed: WeighedBody, technique: Technique, guard = 0): number =>
  chanceOn(weighed, technique, guard) * worthOfHit(weighed, technique, guard);
