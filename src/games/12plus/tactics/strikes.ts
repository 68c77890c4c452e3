import { hasShots } from '../../../engine/ammunition.js';
import { groundOf } from '../../../engine/ground.js';
import type { Destination } from '../../../engine/orders.js';
import { isProblem } from '../../../engine/problem.js';
import { metresToStrike } from '../../../engine/pursuit.js';
import { coverAgainst, sees } from '../../../engine/sight.js';
import { wayToward } from '../../../engine/travel.js';
import { distance, isWithin } from '../../../space/distance.js';
import { doublingFault } from '../arms.js';
import type { Fighter, PlusState } from '../game.js';
import { holdChance } from '../holds.js';
import { isBarredByHold, placeFault, strikerFault } from '../limits.js';
import { isPushable, pushEnd } from '../manoeuvres/grab.js';
import { canFly, flySpeedOf, isAloft, modeAt, speedOf, spotOf } from '../modes.js';
import { planMove } from '../movement.js';
import { moveIntoRange } from '../options.js';
import { windUpPlace } from '../windup.js';
import type { BestOrder } from './best-order.js';
import { shotPenalty } from './clear-shot.js';
import { isUntouchable } from './cover.js';
import { retreatOf } from './footwork.js';
import { deed } from './intent.js';
import { chanceWith, isSpent, type Repertoire, repertoireOf, type Technique } from './repertoire.js';
import type { Foe, Situation } from './situation.js';
import { chanceOn, type WeighedBody, worthOfHit } from './weighing.js';

/** How much of a blow's worth is left after a turn's wait, in which either party may fall or get away. */
const AFTER_A_TURN = 0.9;
/** The share of its menace that grabbing a foe is worth: it might have struck someone sturdier, or moved. */
const TURN_DENIED = 0.5;
/** The share of a leap's gain that leaving the mount behind costs, or wins. */
const MOUNT_LEFT = 0.6;
/** At most, how much more than its worth it minds a fall from the air when it is winning: a long shot is for the loser. */
const FALL_WHEN_AHEAD = 4;
/** One who is safe does not start an exchange that costs it this many times what it gains. */
const HOPELESS = 6;
/** Small enough never to outweigh a blow: between equals, it gets back in the saddle. */
const NUDGE = 1e-6;

const REMOUNT: Destination = { mounted: true };

/** On a map a push costs nothing more than a grab, and makes room for a charge. With none, any move does that. */
const isWorthPushing = ({ mapped, rules }: PlusState, victim: Fighter) =>
  mapped && rules.pushDistance > 0 && isPushable(victim);

/** B6: the worth of the fall, if a push would send this foe over an edge. */
function pushWorth(situation: Situation, { fighter }: Foe): number {
  const { state, self } = situation;
  if (!state.map || fighter.floor === 0 || !isPushable(fighter) || canFly(fighter)) return 0;
  const end = pushEnd(state, self, fighter);
  const height = end.altitude - groundOf(state).floorAt(end);
  return height > 0 ? situation.fallWorth(fighter, height) : 0;
}

/** What a hit that does no damage is worth: a turn denied, or a victim to drop from a height. */
function catchWorth(situation: Situation, { manoeuvre }: Technique, foe: Foe): number {
  const { state, self, worth, patience } = situation;
  const { sheet, altitude } = foe.fighter;
  // Alone, denying a turn with a turn gains nothing.
  if (manoeuvre.catches === 'grabbed')
    return (
      pushWorth(situation, foe) + (worth.friends === 1 ? 0 : patience * TURN_DENIED * situation.menace(foe))
    );
  if (sheet.flySpeed !== undefined) return 0;
  const height = altitude + (flySpeedOf(self, true) ?? 0);
  // Climbing and coming back down take about as long again.
  return (holdChance(state, self, foe.fighter) * situation.fallWorth(foe.fighter, height)) / 2;
}

/** Riders who shoot cannot be outridden, but may well stay put and be charged again and again. */
const isBetterOnFoot = ({ state, self, foes }: Situation) =>
  state.mapped &&
  !isAloft(self) &&
  foes.every(({ fighter, repertoire }) => repertoire.shoots && fighter.status.mounted);

/** A leap risks a fall, and gives up the mount unless the rider lands beside it. */
function leapCost(situation: Situation, { gap }: Foe, hit: number, onHit: number): number {
  const { state, self } = situation;
  const slips = 1 - chanceWith(state.rules.jumpDifficulty - self.sheet.jump);
  const lead = isAloft(self) ? Math.min(FALL_WHEN_AHEAD, Math.max(1, (hit * onHit) / situation.here)) : 1;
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

/** How it means to strike: in which mode, and with what move left to it. */
interface Stance {
  readonly repertoire: Repertoire;
  readonly first?: Destination;
  /** It comes down from the air to strike, so only a blow made after the move will do. */
  readonly lands?: boolean;
}

/** Whether the rules would let it strike this foe from where it stands. */
export function canStrike({ state, self }: Situation, technique: Technique, { fighter, gap }: Foe): boolean {
  const { manoeuvre, rush, limit } = technique;
  return !placeFault(state, self, self, manoeuvre, rush, limit, fighter, gap);
}

/** Whether anything but distance forbids it. */
export function isForbidden({ state, self }: Situation, technique: Technique, foe: Foe): boolean {
  const { id, arms, means, manoeuvre } = technique;
  if (isBarredByHold(self, id) || strikerFault(self, arms) || isSpent(self, technique)) return true;
  if (arms === 'doubled' && doublingFault(state.rules, self.sheet, means)) return true;
  return Boolean(manoeuvre.checkTarget?.(state, self, foe.fighter));
}

/** A bound, not a rule: it spares planning the moves that could not be long enough. */
export function mightWalkIntoRange(
  { state, self }: Situation,
  technique: Technique,
  { fighter, gap }: Foe,
): boolean {
  const { range } = technique;
  if (!technique.allowsMove || self.status.heldBy) return false;
  const flySpeed = flySpeedOf(self, self.status.mounted);
  if (flySpeed === undefined && !isWithin(fighter.altitude - self.floor, range)) return false;
  const speed = (fighter.altitude > self.floor ? flySpeed : undefined) ?? speedOf(self);
  if (!isWithin(gap, range + speed)) return false;
  if (!state.map) return true;
  const gait = flySpeed ? 'fly' : 'walk';
  if (isWithin(metresToStrike(state, self, fighter, gait, range), speed)) return true;
  // A way that is too long may still pass through a place to strike from.
  const { end } = wayToward(state, self, fighter, gait, speed, range);
  return isWithin(distance(end, fighter), range) && sees(state, end, fighter);
}

function isWorthWeighing(
  situation: Situation,
  { first, lands }: Stance,
  technique: Technique,
  foe: Foe,
): boolean {
  if (lands && technique.isShot) return false;
  const { self } = situation;
  const { id, means } = technique;
  // An empty weapon is weighed as a reload, and a blast by where it would fall.
  if (isSpent(self, technique)) return id === 'attack' && !first && !lands && hasShots(self, means);
  if (technique.isBlast) return false;
  if ((first || lands) && !technique.allowsMove) return false;
  const isNear =
    canStrike(situation, technique, foe) || (!first && mightWalkIntoRange(situation, technique, foe));
  return isNear && !isForbidden(situation, technique, foe);
}

function exposureWhileWinding(situation: Situation, { manoeuvre }: Technique, { fighter }: Foe): number {
  const { state, self } = situation;
  const place = windUpPlace(state, self, manoeuvre, fighter);
  return place && place !== self ? situation.exposure(place) : situation.here;
}

function weigh(
  situation: Situation,
  choice: BestOrder,
  stance: Stance,
  technique: Technique,
  foe: Foe,
  weighed: WeighedBody,
): void {
  const { state, self } = situation;
  const { takesTwoTurns, guardOnMiss, range } = technique;
  const closes = !isWithin(foe.gap, range) || !foe.isSeen;
  const cover = technique.isShot ? (coverAgainst(state, self, foe.fighter) ?? 0) + shotPenalty(situation) : 0;
  const hit = chanceOn(weighed, technique, cover);
  const onHit = technique.damage ? worthOfHit(weighed, technique) : catchWorth(situation, technique, foe);
  const gain = hit * onHit * (takesTwoTurns ? AFTER_A_TURN / 2 : 1);
  if (gain <= 0 || gain + NUDGE <= choice.score) return;

  const isFreeToMove = technique.allowsMove && !stance.first && !stance.lands;
  if (isSpent(self, technique)) {
    const score = (gain * AFTER_A_TURN) / 2 - retreatOf(situation).exposure;
    return choice.offer({ do: 'reload', weapon: technique.weapon }, score);
  }
  const leap = technique.leaps ? leapCost(situation, foe, hit, onHit) : 0;
  const waiting = takesTwoTurns ? exposureWhileWinding(situation, technique, foe) : 0;
  const turns = takesTwoTurns ? 2 : 1;
  const nudge = stance.first ? NUDGE : 0;
  let risk: number;
  if (closes) risk = situation.exposureNear(foe, range);
  else risk = isFreeToMove ? retreatOf(situation).exposure : situation.here;
  let score = gain - (risk + waiting) / turns - leap + nudge;
  // A miss that drops its guard can only lower the score, so most offers are spared the sum.
  if (guardOnMiss !== 0 && score > choice.score) {
    risk = hit * risk + (1 - hit) * situation.exposureNear(foe, range, guardOnMiss);
    score = gain - (risk + waiting) / turns - leap + nudge;
  }
  if (score <= choice.score) return;
  if (gain - score > HOPELESS * gain && isUntouchable(situation)) {
    choice.holdsBack = true;
    return;
  }
  const walks = technique.allowsMove && (closes || stance.lands);
  const moveBefore = walks ? moveIntoRange(state, self, foe.fighter, technique.means) : stance.first;
  const aim = weighed === foe.weighed ? undefined : 'mount';
  const push = (technique.manoeuvre.mayPush && isWorthPushing(state, foe.fighter)) || undefined;
  choice.offer(deed(technique.id, foe.fighter.id, technique.weapon, aim, moveBefore, undefined, push), score);
}

function offerIn(situation: Situation, choice: BestOrder, stance: Stance): void {
  const { self } = situation;
  const stride = Math.max(speedOf(self), flySpeedOf(self, self.status.mounted) ?? 0);
  for (const foe of situation.foes) {
    let mount: WeighedBody | undefined;
    for (const technique of stance.repertoire.strikes) {
      // Most foes are plainly too far for most of them. An empty weapon is reloaded at any distance.
      const farthest = technique.allowsMove ? technique.limit + stride : technique.limit;
      if (!isWithin(foe.gap, farthest) && !technique.countsShots) continue;
      if (!isWorthWeighing(situation, stance, technique, foe)) continue;
      weigh(situation, choice, stance, technique, foe, situation.bodyOf(foe));
      if (!foe.fighter.status.mounted || foe.fighter.status.rider !== null || !technique.damage) continue;
      mount ??= situation.mountOf(foe);
      weigh(situation, choice, stance, technique, foe, mount);
    }
  }
}

/** Offers every roll to hit that it could make or begin this turn, but for those of a gallop. */
export function offerStrikes(situation: Situation, choice: BestOrder): void {
  const { state, self, repertoire } = situation;
  const { mountAt } = self.status;
  offerIn(situation, choice, { repertoire, first: undefined, lands: false });
  if (repertoire.mode === 'aerial') {
    const onFoot = repertoireOf(state, self, 'foot');
    offerIn(situation, choice, { repertoire: onFoot, first: undefined, lands: true });
  }
  if (!mountAt || isBetterOnFoot(situation)) return;
  const saddle = planMove(state, self, spotOf(self), REMOUNT);
  if (isProblem(saddle)) return;
  const mounted = repertoireOf(state, self, modeAt(self, saddle));
  offerIn(situation, choice, { repertoire: mounted, first: REMOUNT, lands: false });
}
