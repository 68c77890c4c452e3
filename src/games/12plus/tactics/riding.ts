import { clamp } from '../../../collections/numbers.js';
import { groundOf } from '../../../engine/battlefield/ground.js';
import { isEmpty } from '../../../engine/combat/ammunition.js';
import { approachLevel, isWithin, type Place, type Point } from '../../../space/distance.js';
import type { PlusOrder } from '../fields.js';
import { ahead, canTurn, FULL_GALLOP, headingOf, isOnPath, lineThrough } from '../movement/gallop.js';
import { groundSpeedOf } from '../movement/modes.js';
import type { BestOrder } from './best-order.js';
import { isForbidden } from './openings.js';
import type { Technique } from './repertoire.js';
import type { Foe, Situation } from './situation.js';
import { worthOfTry } from './weighing.js';

/** The turns from one pass to the next: on a map a rider must wheel round twice. */
const TURNS_PER_PASS = { mapped: 3, loneTarget: 2 };
const BREAKING_AWAY = 0.8;
/** In turns of galloping: what keeping the gallop is worth, and what each turn's delay to the next pass costs. */
const MOMENTUM = 1.6;
const DELAY = 0.4;
/**
 * The most lines that turning back takes. One who gives chase stays inside the turning circle; a shooter
 * seldom does.
 */
const LONGEST_WHEEL = { chaser: 3, shooter: 2 };
/** The lengths of line worth trying, in times the ground speed. */
const LENGTHS = [1, 2, FULL_GALLOP];

interface Pass {
  readonly foe: Foe;
  readonly technique: Technique;
  readonly gain: number;
}

/** What a galloping attack on each enemy would be worth, wherever they are. */
function passes(situation: Situation): Pass[] {
  const { state, self } = situation;
  const found: Pass[] = [];
  for (const technique of situation.repertoire.passes) {
    if (isEmpty(self, technique.means)) continue;
    for (const foe of situation.foes) {
      if (!foe.isSeen || !isWithin(Math.abs(foe.combatant.altitude - self.floor), state.rules.reach))
        continue;
      const gain = worthOfTry(situation.bodyOf(foe), technique);
      if (gain > 0) found.push({ foe, technique, gain });
    }
  }
  return found;
}

function bestOf(found: readonly Pass[]): Pass | undefined {
  let best: Pass | undefined;
  for (const pass of found) if (!best || pass.gain > best.gain) best = pass;
  return best;
}

function turnsPerPass({ state, foes }: Situation): number {
  if (state.mapped) return TURNS_PER_PASS.mapped;
  return foes.length > 1 || state.rules.gallopRepeats ? 1 : TURNS_PER_PASS.loneTarget;
}

/** How many more lines it must ride, after the one that ends here, before it can strike a foe who gives chase. */
function delayToPass({ combatant, repertoire }: Foe, end: Place, heading: Point, speed: number): number {
  const dx = combatant.x - end.x;
  const dy = combatant.y - end.y;
  let along = dx * heading[0] + dy * heading[1];
  let aside = dx * heading[1] - dy * heading[0];
  const longest = repertoire.shoots ? LONGEST_WHEEL.shooter : LONGEST_WHEEL.chaser;
  for (let lines = 0; lines < longest; lines++) {
    const gap = Math.sqrt(along * along + aside * aside);
    const left = Math.max(0, gap - repertoire.speed);
    if (along >= 0) return lines + Math.floor(left / (FULL_GALLOP * speed));
    // The foe comes on, and the rider makes a quarter turn toward it, on the shortest line.
    const behind = (along * left) / gap;
    along = (Math.abs(aside) * left) / gap - speed;
    aside = behind;
  }
  return longest;
}

/** G12: a loose beast runs after a galloper, and so keeps inside every circle that it rides. */
const staysOnItsHeels = ({ combatant }: Foe) => combatant.status.rider !== null;

/** How fast a foe comes on while the mount gathers speed: the plain tactics and those who shoot do not run. */
function closingSpeed(
  runLength: number,
  { combatant: { profile }, repertoire: { shoots, speed } }: Foe,
): number {
  return !shoots && (profile.tactic === 'smart' || profile.control === 'person') ? runLength * speed : speed;
}

/** Starting a gallop pays when the passes, spread over the turns they take, beat standing and trading blows. */
export function offerGallop(situation: Situation, choice: BestOrder): void {
  const { state, self, patience } = situation;
  const best = bestOf(passes(situation));
  if (!best || patience < 1) return;
  const { gallopTurns, reach } = state.rules;
  const turns = turnsPerPass(situation);
  const turnsLeft = turns / best.gain / situation.worth.friends;
  const rate = (best.gain / turns) * (turnsLeft / (turnsLeft + gallopTurns));
  if (!state.mapped) return choice.offer({ do: 'gallop' }, rate - situation.here);
  const { foe } = best;
  const speed = groundSpeedOf(self, true);
  const run = state.rules.gallopLine.gathering * speed * gallopTurns;
  const [dx, dy] = headingOf(self, foe.combatant) ?? [1, 0];
  // From afar it runs at the target and stops short; from close by it breaks away sideways.
  const room = foe.gap - gallopTurns * closingSpeed(state.rules.runLength, foe) - reach - speed / 2;
  // Set off too soon, the first pass would end within the foe's reach.
  if (!foe.repertoire.shoots && room - run > (FULL_GALLOP - 1) * speed - foe.repertoire.speed) return;
  const goal = room > 0 ? ahead(self, [dx, dy], Math.min(run, room)) : ahead(self, [-dy, dx], run);
  if (room <= 0 && staysOnItsHeels(foe)) return;
  // B3: among walls it needs a run-up, and a clear line on past the foe.
  const beyond = ahead(self, [dx, dy], foe.gap + speed);
  if (state.map && (room <= 0 || groundOf(state).straight(self, beyond, 'walk').stoppedBy)) return;
  const firstStop = approachLevel(self, goal, state.rules.gallopLine.gathering * speed, 0);
  // With room for a run-up the first pass comes at once; with none, it must also wheel round before it.
  const worth = room > 0 ? Math.max(rate, best.gain / (gallopTurns + 1)) : rate * BREAKING_AWAY;
  choice.offer({ do: 'gallop', to: [goal.x, goal.y] }, worth - situation.exposure(firstStop));
}

const lineOrder = (pass: Pass | undefined, to?: Point): PlusOrder =>
  pass
    ? { do: 'gallop-attack', target: pass.foe.combatant.id, weapon: pass.technique.weapon, to }
    : { do: 'move', to };

/** At a gallop: strike someone on a line; or, only if there is nobody to strike, wheel round for the next pass. */
export function offerLines(situation: Situation, choice: BestOrder): void {
  const { state, self, patience } = situation;
  const found = passes(situation);
  const best = bestOf(found);
  const { gallop } = self.status;
  if (!best || !gallop) return;
  const speed = groundSpeedOf(self, true);
  const rate = (patience * best.gain) / turnsPerPass(situation);
  // Riding out of a bow's range spares nothing, since it must ride back in.
  const underFire = best.foe.repertoire.shoots
    ? patience * situation.menace(best.foe) * situation.focusOf(best.foe)
    : 0;
  const offerLine = (pass: Pass | undefined, heading: Point | null, times: number) => {
    const gain = pass ? pass.gain : 0;
    if (gain + rate * MOMENTUM <= choice.score) return;
    if (!heading) return choice.offer(lineOrder(pass), gain + rate * MOMENTUM - patience * situation.here);
    const { end } = groundOf(state).straight(self, ahead(self, heading, times * speed), 'walk');
    const delay = delayToPass(best.foe, end, heading, speed);
    const promise = rate * (MOMENTUM - DELAY * delay) - underFire * Math.max(0, delay - 1);
    if (gain + promise <= choice.score) return;
    // A wheel that minded arrows would put off its pass for ever, since it must ride into them to strike.
    const score = gain + promise - patience * situation.exposure(end, 0, pass !== undefined);
    if (score > choice.score) choice.offer(lineOrder(pass, [end.x, end.y]), score);
  };

  let canStrike = false;
  for (const pass of found) {
    const { foe, technique } = pass;
    const { combatant } = foe;
    const shortest = state.mapped ? lineThrough(state.rules, self, combatant) : self;
    if (isForbidden(situation, technique, foe) || !isOnPath(state, self, shortest, combatant)) continue;
    canStrike = true;
    const heading = headingOf(self, shortest);
    if (!heading || !foe.repertoire.shoots) offerLine(pass, heading, FULL_GALLOP);
    // Ending just past the target keeps the other enemies ahead, and an archer within a leap.
    if (heading) offerLine(pass, heading, clamp(foe.gap / speed + 0.5, 1, FULL_GALLOP));
  }
  if (canStrike || patience === 0) return;
  if (!state.mapped) return offerLine(undefined, null, 0);
  const heading = gallop.heading ?? [1, 0];
  const toward = headingOf(self, lineThrough(state.rules, self, best.foe.combatant)) ?? heading;
  const facesIt = canTurn(state.rules, gallop.heading, headingOf(self, best.foe.combatant));
  if (!facesIt && staysOnItsHeels(best.foe)) return;
  // Riding straight on makes room to turn in, but any galloping enemy would keep pace for ever.
  const makesRoom = !situation.foes.some(({ combatant }) => combatant.status.gallop) && !facesIt;
  for (const times of LENGTHS) {
    // Wide circles never close on another galloper, so a long line must lead straight at it.
    const isWide = times > 1 && (!facesIt || times * speed > best.foe.gap);
    if (isWide && best.foe.combatant.status.gallop) break;
    offerLine(undefined, toward, times);
    if (makesRoom) offerLine(undefined, heading, times);
  }
}
