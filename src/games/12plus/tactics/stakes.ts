/** What grabs and leaps win or cost besides their damage. */
import { clamp } from '../../../collections/numbers.js';
import { groundOf } from '../../../engine/battlefield/ground.js';
import { isWithin } from '../../../space/distance.js';
import { holdChance } from '../combat/holds.js';
import type { PlusCombatant, PlusState } from '../game.js';
import { isPushable, pushEnd } from '../manoeuvres/grab.js';
import { canFly, flySpeedOf, isAloft } from '../movement/modes.js';
import { chanceWith, type Technique } from './repertoire.js';
import type { Foe, Situation } from './situation.js';

/** The share of its menace that grabbing a foe is worth: it might have struck someone sturdier, or moved. */
const TURN_DENIED = 0.5;
/** The share of a leap's gain that leaving the mount behind costs, or wins. */
const MOUNT_LEFT = 0.6;
/** One who is winning has more to lose, so it counts a fall from the air up to this many times over. */
const FALL_WHEN_AHEAD = 4;

/** On a map a push costs nothing more than a grab, and makes room for a charge. With none, any move does that. */
export const isWorthPushing = ({ mapped, rules }: PlusState, victim: PlusCombatant) =>
  mapped && rules.pushDistance > 0 && isPushable(victim);

/** B6: the worth of the fall, if a push would send this foe over an edge. */
function pushWorth(situation: Situation, { combatant }: Foe): number {
  const { state, self } = situation;
  if (!state.map || combatant.floor === 0 || !isPushable(combatant) || canFly(combatant)) return 0;
  const end = pushEnd(state, self, combatant);
  const height = end.altitude - groundOf(state).floorAt(end);
  return height > 0 ? situation.fallWorth(combatant, height) : 0;
}

/** What a hit that does no damage is worth: a turn denied, or a victim to drop from a height. */
export function catchWorth(situation: Situation, { manoeuvre }: Technique, foe: Foe): number {
  const { state, self, worth, patience } = situation;
  const { sheet, altitude } = foe.combatant;
  // Alone, denying a turn with a turn gains nothing.
  if (manoeuvre.catches === 'grabbed')
    return (
      pushWorth(situation, foe) + (worth.friends === 1 ? 0 : patience * TURN_DENIED * situation.menace(foe))
    );
  if (sheet.flySpeed !== undefined) return 0;
  const height = altitude + (flySpeedOf(self, true) ?? 0);
  // Climbing and coming back down take about as long again.
  return (holdChance(state, self, foe.combatant) * situation.fallWorth(foe.combatant, height)) / 2;
}

const ridesAndShoots = ({ combatant, repertoire }: Foe) => repertoire.shoots && combatant.status.mounted;

/** Riders who shoot cannot be outridden, but may well stay put and be charged again and again. */
export const isBetterOnFoot = ({ state, self, foes }: Situation) =>
  state.mapped && !isAloft(self) && foes.every(ridesAndShoots);

/** A leap risks a fall, and gives up the mount unless the rider lands beside it. */
export function leapCost(situation: Situation, { gap }: Foe, hit: number, onHit: number): number {
  const { state, self } = situation;
  const slips = 1 - chanceWith(state.rules.jumpDifficulty - self.sheet.jump);
  const lead = isAloft(self) ? clamp((hit * onHit) / situation.here, 1, FALL_WHEN_AHEAD) : 1;
  const fall =
    lead *
    (1 - hit) *
    slips *
    situation.fallWorth(self, self.sheet.flySpeed === undefined ? self.altitude : 0);
  if (isBetterOnFoot(situation)) return fall - MOUNT_LEFT * hit * onHit * Math.max(0, 1 - onHit);
  const besideMount = isWithin(Math.max(gap - state.rules.reach, self.altitude), state.rules.reach);
  // `onHit` is 1 when the blow would end the fight, and then the mount is no loss.
  return fall + (besideMount ? 0 : MOUNT_LEFT * hit * onHit * Math.max(0, 1 - onHit));
}
