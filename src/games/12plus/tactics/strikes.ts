import type { Destination } from '../../../engine/orders.js';
import { isProblem } from '../../../engine/problem.js';
import { isWithin } from '../../../space/distance.js';
import type { Mode } from '../game.js';
import { holdChance } from '../holds.js';
import { flySpeedOf, modeAt, speedOf, spotAt, spotOf } from '../modes.js';
import { planMove } from '../movement.js';
import { moveIntoRange } from '../options.js';
import type { Ballot } from './ballot.js';
import { chanceOn, type Foe, type Mark, type Outlook, worthOfHit } from './outlook.js';
import { chanceWith, type Technique, techniquesIn } from './repertoire.js';

/** How much of a blow's worth is left after a turn's wait, in which either party may fall or get away. */
const AFTER_A_TURN = 0.9;
/** The share of its menace that grabbing a foe is worth: it might have struck someone sturdier, or moved. */
const TURN_DENIED = 0.5;
/** The share of a leap's gain that leaving the mount behind costs, or wins. */
const MOUNT_LEFT = 0.6;
/** Small enough never to outweigh a blow: between equals, it gets back in the saddle. */
const NUDGE = 1e-6;

const REMOUNT: Destination = { mounted: true };

/** What a hit that does no damage is worth: a turn denied, or a victim to drop from a height. */
function catchWorth(outlook: Outlook, { manoeuvre }: Technique, foe: Foe): number {
  const { state, self, worth, patience } = outlook;
  const { sheet, status, altitude } = foe.fighter;
  if (sheet.aircraft) return 0;
  // Alone, denying a turn with a turn gains nothing.
  if (manoeuvre.onHit === 'grabbed')
    return worth.friends === 1 ? 0 : patience * TURN_DENIED * outlook.menace(foe);
  if (sheet.flySpeed !== undefined || status.heldBy) return 0;
  const height = altitude + (flySpeedOf(self, true) ?? 0);
  // Climbing and coming back down take about as long again.
  return (holdChance(state, self, foe.fighter) * outlook.fallWorth(foe.fighter, height)) / 2;
}

/** Riders who shoot cannot be outridden, but may well stay put and be charged again and again. */
const isBetterOnFoot = ({ state, self, foes }: Outlook) =>
  state.mapped &&
  self.altitude === 0 &&
  foes.every(({ fighter, shoots }) => shoots && fighter.status.mounted);

/** A leap risks a fall, and gives up the mount unless the rider lands beside it. */
function leapCost(outlook: Outlook, { gap }: Foe, hit: number, onHit: number): number {
  const { state, self } = outlook;
  const slips = 1 - chanceWith(state.rules.jumpDifficulty - self.sheet.jump);
  const fall =
    (1 - hit) * slips * outlook.fallWorth(self, self.sheet.flySpeed === undefined ? self.altitude : 0);
  if (isBetterOnFoot(outlook)) return fall - MOUNT_LEFT * hit * onHit * Math.max(0, 1 - onHit);
  const besideMount = isWithin(Math.max(gap - state.rules.reach, self.altitude), state.rules.reach);
  // `onHit` is 1 when the blow would end the fight, and then the mount is no loss.
  return fall + (besideMount ? 0 : MOUNT_LEFT * hit * onHit * Math.max(0, 1 - onHit));
}

/** How it means to strike: in which mode, and with what move left to it. */
interface Stance {
  readonly mode: Mode;
  readonly speed: number;
  /** What it risks after a blow from where it stands, if the manoeuvre leaves it a move. */
  readonly exposure: number;
  readonly first?: Destination;
  /** It comes down from the air to strike, so only a blow made after the move will do. */
  readonly lands?: boolean;
}

/** A quick guess, which spares asking the rules about most of what they would refuse. */
function canReach(
  { state, self }: Outlook,
  { speed, first, lands }: Stance,
  technique: Technique,
  foe: Foe,
): boolean {
  const { reach } = state.rules;
  const { rush, range = reach } = technique;
  const { gap, fighter } = foe;
  if (lands && technique.range !== undefined) return false;
  if ((first || lands) && !technique.allowsMove) return false;
  if (rush > 0) {
    const hasRunUp = state.mapped ? !isWithin(gap, reach) : !self.status.engaged.includes(fighter.id);
    return (
      isWithin(gap, rush * speed) &&
      (technique.endsInAir || isWithin(fighter.altitude, reach)) &&
      (hasRunUp || !technique.needsRunUp)
    );
  }
  if (isWithin(gap, range)) return true;
  if (!technique.allowsMove || first || !isWithin(gap, range + speed)) return false;
  return isWithin(fighter.altitude, range) || flySpeedOf(self, self.status.mounted) !== undefined;
}

function weigh(
  outlook: Outlook,
  ballot: Ballot,
  stance: Stance,
  technique: Technique,
  foe: Foe,
  mark: Mark,
): void {
  const { state, self, patience } = outlook;
  const { takesTwoTurns, guardOnMiss, range = state.rules.reach } = technique;
  const hit = chanceOn(mark, technique);
  const onHit = technique.damage ? worthOfHit(mark, technique) : catchWorth(outlook, technique, foe);
  const gain = hit * onHit * (takesTwoTurns ? AFTER_A_TURN / 2 : 1);
  if (gain <= 0 || gain + NUDGE <= ballot.score) return;

  const closes = !isWithin(foe.gap, range);
  const leap = technique.leaps ? leapCost(outlook, foe, hit, onHit) : 0;
  const scoreWith = (risk: number) =>
    gain - patience * (takesTwoTurns ? (risk + outlook.here) / 2 : risk) - leap + (stance.first ? NUDGE : 0);
  const inPlace = technique.allowsMove ? stance.exposure : outlook.here;
  const risk = closes ? outlook.exposureNear(foe, range) : inPlace;
  let score = scoreWith(risk);
  // A miss that drops its guard can only lower the score, so most offers are spared the sum.
  if (guardOnMiss !== 0 && score > ballot.score)
    score = scoreWith(hit * risk + (1 - hit) * outlook.exposureNear(foe, range, guardOnMiss));
  if (score <= ballot.score) return;
  const walks = technique.allowsMove && (closes || stance.lands);
  const moveBefore = walks ? moveIntoRange(state, self, foe.fighter, technique) : stance.first;
  const aim = mark === foe ? undefined : 'mount';
  ballot.offer(
    {
      do: technique.id,
      target: foe.fighter.id,
      weapon: technique.weapon,
      aim,
      moveBefore,
      moveAfter: undefined,
    },
    score,
  );
}

function offerIn(outlook: Outlook, ballot: Ballot, stance: Stance): void {
  const { status } = outlook.self;
  const techniques = techniquesIn(outlook.repertoire, stance.mode);
  for (const foe of outlook.foes) {
    let mount: Mark | undefined;
    for (const technique of techniques) {
      if (
        technique.gallops ||
        (technique.usesMount && status.holding) ||
        (technique.rush > 0 && status.heldBy)
      )
        continue;
      if (!canReach(outlook, stance, technique, foe)) continue;
      weigh(outlook, ballot, stance, technique, foe, foe);
      if (!foe.fighter.status.mounted || !technique.damage) continue;
      mount ??= outlook.mountOf(foe);
      weigh(outlook, ballot, stance, technique, foe, mount);
    }
  }
}

/** Offers every roll to hit that it could make or begin this turn, but for those of a gallop. */
export function offerStrikes(outlook: Outlook, ballot: Ballot, afterRetreat: number): void {
  const { state, self, mode } = outlook;
  const { heldBy, mountAt } = self.status;
  const speed = heldBy ? 0 : speedOf(self);
  offerIn(outlook, ballot, { mode, speed, exposure: afterRetreat, first: undefined, lands: false });
  if (mode === 'aerial')
    offerIn(outlook, ballot, { mode: 'foot', speed, exposure: outlook.here, first: undefined, lands: true });
  if (mountAt && !isBetterOnFoot(outlook) && !isProblem(planMove(state, self, spotOf(self), REMOUNT))) {
    offerIn(outlook, ballot, {
      mode: modeAt(self, spotAt(mountAt, true)),
      speed,
      exposure: outlook.here,
      first: REMOUNT,
      lands: false,
    });
  }
}
