/** What a technique is worth against one body. */
import { hitChances, type Luck, meanHarm } from '../../../engine/combat/odds.js';
import { ONE_DIE } from '../game.js';
import type { PlusBody } from '../movement/modes.js';
import { chanceWith, type Technique } from './repertoire.js';

/** A person, mount or aircraft to strike at. */
export interface WeighedBody {
  readonly body: PlusBody;
  /** What the die and the skill must add up to. */
  readonly needs: number;
  /** What each point of damage is worth. */
  readonly perPoint: number;
  readonly luck: Luck | undefined;
}

export function chanceOn({ needs, luck }: WeighedBody, { skill }: Technique, guard = 0): number {
  if (!luck) return chanceWith(needs - skill + guard);
  const [plain, critical] = hitChances(ONE_DIE, needs - skill + guard, luck);
  return plain + critical;
}

/** What the damage of a hit is worth, given how many hits are criticals. */
export function worthOfHit(
  { body, needs, perPoint, luck }: WeighedBody,
  { damage, skill }: Technique,
  guard = 0,
): number {
  if (!damage) return 0;
  const usual = meanHarm(damage, body);
  if (!luck) return usual * perPoint;
  const [plain, critical] = hitChances(ONE_DIE, needs - skill + guard, luck);
  const share = critical > 0 ? critical / (plain + critical) : 0;
  return (usual + share * (meanHarm(damage, body, luck.critical.multiplier) - usual)) * perPoint;
}

export const worthOfTry = (weighed: WeighedBody, technique: Technique, guard = 0): number =>
  chanceOn(weighed, technique, guard) * worthOfHit(weighed, technique, guard);
