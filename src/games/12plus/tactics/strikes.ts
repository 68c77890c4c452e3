import { coverAgainst } from '../../../engine/battlefield/sight.js';
import { hasShots, isEmpty } from '../../../engine/combat/ammunition.js';
import type { Destination } from '../../../engine/core/orders.js';
import { isProblem } from '../../../schema/problem.js';
import { isWithin } from '../../../space/distance.js';
import { windUpPlace } from '../combat/windup.js';
import { modeAt, spotOf } from '../movement/modes.js';
import { planMove } from '../movement/movement.js';
import { moveIntoRange } from '../options.js';
import type { BestOrder } from './best-order.js';
import { shotPenalty } from './clear-shot.js';
import { isUntouchable } from './cover.js';
import { retreatOf } from './footwork.js';
import { canStrike, isForbidden, mightWalkIntoRange } from './openings.js';
import { type Repertoire, repertoireOf, type Technique } from './repertoire.js';
import type { Foe, Situation } from './situation.js';
import { catchWorth, isBetterOnFoot, isWorthPushing, leapCost } from './stakes.js';
import { chanceOn, type WeighedBody, worthOfHit } from './weighing.js';

/** How much of a blow's worth is left after a turn's wait, in which either party may fall or get away. */
const AFTER_A_TURN = 0.9;
/** One who is safe does not start an exchange that costs it this many times what it gains. */
const HOPELESS = 6;
/** Small enough never to outweigh a blow: between equals, it gets back in the saddle. */
const NUDGE = 1e-6;

const REMOUNT: Destination = { mounted: true };

/** The mode in which it would strike, and the move, if any, that it must make first. */
interface Stance {
  readonly repertoire: Repertoire;
  readonly first?: Destination;
  /** It comes down from the air to strike, so only a blow made after the move will do. */
  readonly lands?: boolean;
}

/** An empty weapon is weighed as a reload, and a blast by where it would fall. */
function isUsable({ self }: Situation, { first, lands }: Stance, technique: Technique): boolean {
  const { id, means, isShot, allowsMove } = technique;
  if (lands && isShot) return false;
  if (isEmpty(self, means)) return id === 'attack' && !first && !lands && hasShots(self, means);
  return means.blast === undefined && (allowsMove || !(first || lands));
}

function isOpen(situation: Situation, { first }: Stance, technique: Technique, foe: Foe): boolean {
  if (isEmpty(situation.self, technique.means)) return true;
  const isNear =
    canStrike(situation, technique, foe) || (!first && mightWalkIntoRange(situation, technique, foe));
  return isNear && !isForbidden(situation, technique, foe);
}

/** What it risks after a blow from where it stands. */
const exposureAfter = (situation: Situation, { first, lands }: Stance, { allowsMove }: Technique) =>
  allowsMove && !first && !lands ? retreatOf(situation).exposure : situation.here;

/** What it risks in the first of two turns; and after the second, from a foe who will be galloping by then. */
function costOfWinding(situation: Situation, technique: Technique, foe: Foe, hit: number): number {
  const { state, self } = situation;
  const place = windUpPlace(state, self, technique.manoeuvre, foe.combatant);
  const waiting = place && place !== self ? situation.exposure(place) : situation.here;
  if (foe.combatant.status.windup?.order.do !== 'gallop') return waiting;
  const galloping = { ...foe, threats: foe.repertoire.threatsAtAGallop };
  const pass =
    hit * situation.menace(galloping) + (1 - hit) * situation.menace(galloping, technique.guardOnMiss);
  return waiting + pass * situation.focusOf(foe);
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
  const cover = technique.isShot
    ? (coverAgainst(state, self, foe.combatant) ?? 0) + shotPenalty(situation)
    : 0;
  const hit = chanceOn(weighed, technique, cover);
  const onHit = technique.damage ? worthOfHit(weighed, technique) : catchWorth(situation, technique, foe);
  const gain = hit * onHit * (takesTwoTurns ? AFTER_A_TURN / 2 : 1);
  if (gain <= 0 || gain + NUDGE <= choice.score) return;

  if (isEmpty(self, technique.means)) {
    const score = (gain * AFTER_A_TURN) / 2 - retreatOf(situation).exposure;
    return choice.offer({ do: 'reload', weapon: technique.weapon }, score);
  }
  const turns = takesTwoTurns ? 2 : 1;
  const nudge = stance.first ? NUDGE : 0;
  let risk = closes ? situation.exposureNear(foe, range) : exposureAfter(situation, stance, technique);
  // What is left to count can only lower the score, but for a leap that is better off without the mount.
  if (gain - risk / turns + nudge <= choice.score && !(technique.leaps && isBetterOnFoot(situation))) return;
  const leap = technique.leaps ? leapCost(situation, foe, hit, onHit) : 0;
  const waiting = takesTwoTurns ? costOfWinding(situation, technique, foe, hit) : 0;
  let score = gain - (risk + waiting) / turns - leap + nudge;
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
  const moveBefore = walks ? moveIntoRange(state, self, foe.combatant, technique.means) : stance.first;
  const aim = weighed === foe.weighed ? undefined : 'mount';
  const push = (technique.manoeuvre.mayPush && isWorthPushing(state, foe.combatant)) || undefined;
  choice.offer(
    { do: technique.id, target: foe.combatant.id, weapon: technique.weapon, aim, moveBefore, push },
    score,
  );
}

function offerIn(situation: Situation, choice: BestOrder, stance: Stance): void {
  const usable = stance.repertoire.strikes.filter((technique) => isUsable(situation, stance, technique));
  for (const foe of situation.foes) {
    let mount: WeighedBody | undefined;
    for (const technique of usable) {
      if (!isOpen(situation, stance, technique, foe)) continue;
      weigh(situation, choice, stance, technique, foe, situation.bodyOf(foe));
      if (!foe.combatant.status.mounted || foe.combatant.status.rider !== null || !technique.damage) continue;
      mount ??= situation.mountOf(foe);
      weigh(situation, choice, stance, technique, foe, mount);
    }
  }
}

/** Offers every roll to hit that it could make or begin this turn, but for those of a gallop. */
export function offerStrikes(situation: Situation, choice: BestOrder): void {
  const { state, self, repertoire } = situation;
  const { mountAt } = self.status;
  offerIn(situation, choice, { repertoire });
  if (repertoire.mode === 'aerial') {
    const onFoot = repertoireOf(state, self, 'foot');
    offerIn(situation, choice, { repertoire: onFoot, lands: true });
  }
  if (!mountAt || isBetterOnFoot(situation)) return;
  const saddle = planMove(state, self, spotOf(self), REMOUNT);
  if (isProblem(saddle)) return;
  const mounted = repertoireOf(state, self, modeAt(self, saddle));
  offerIn(situation, choice, { repertoire: mounted, first: REMOUNT });
}
