import { addCount } from '../collections/maps.js';
import { isUnseen } from '../engine/battlefield/sight.js';
import { areEnemies } from '../engine/combat/targets.js';
import { type Decision, isChoice } from '../engine/core/decisions.js';
import type { Option, Order } from '../engine/core/orders.js';
import type { Ruleset } from '../engine/core/ruleset.js';
import { find, type State, who } from '../engine/core/state.js';
import { refuse } from '../schema/problem.js';
import { type Estimate, isClearlyBetter, tiedWithBest } from './estimate.js';
import { chanceOfTeam, outcomesOf } from './simulate.js';
import type { Tally } from './trials/tally.js';
import { type RunSettings, runTrials } from './trials/trials.js';

export interface RankedOption extends Estimate {
  readonly order: Order;
  /** Fewer than were asked for, if it soon proved clearly worse. */
  readonly fights: number;
  /** Whether it is what the decider's tactic would do. */
  readonly suggested: boolean;
  /** Whether these fights cannot tell it from the best. True of the first. */
  readonly tiedWithBest: boolean;
}

export interface Advice {
  readonly seed: number;
  readonly cancelled: boolean;
  readonly by: string;
  readonly team: string;
  /** By the team's chance when the tactics play on from each; the tactic's own is first unless another is clearly better. */
  readonly options: readonly RankedOption[];
  /** How many less promising options were not played. */
  readonly omitted: number;
}

interface AdviceSettings extends RunSettings {
  /** The table's, which takes the place of the tactic's; and the teams that are offered no enemy whom they do not see. */
  readonly suggestion?: Order | null;
  readonly players?: readonly string[];
  /** The ranking so far: soon after the start, and then ever more seldom as it sharpens. */
  onRanking?(advice: Advice): void;
}

const FIRST_RANKING_MILLISECONDS = 120;
const MOST_OPTIONS = 16;
/** Stricter than an interval, since each option is tried against every other, again and again. */
const Z_TO_DROP = 3.3;
/** The game master rules on one, and the other leaves the fight: playing them out says nothing. */
const UNRANKED = ['other', 'withdraw'];

const keyOf = (order: Order) =>
  JSON.stringify(
    Object.entries(order)
      .filter(([, value]) => value !== undefined)
      .sort(),
  );

export const isSameOrder = (a: Order, b: Order): boolean => keyOf(a) === keyOf(b);

/** The best of each kind of action first, then the second best of each, so that a cut keeps some of every kind. */
function byPromise(options: readonly Option[]): Order[] {
  const seen = new Map<string, number>();
  const promise = ({ warning, odds }: Option) => (warning ? -1 : (odds?.meanDamage ?? 0));
  return options
    .toSorted((a, b) => promise(b) - promise(a))
    .map(({ order }) => ({ order, rank: addCount(seen, order.do) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ order }) => order);
}

/** An attack on someone out of range can only work if that someone has still to move. */
const isWorthPlaying = ({ order, refusal, warning }: Option) =>
  !refusal && !UNRANKED.includes(order.do) && !(warning && order.target !== undefined);

/** The first of `orders` is the tactic's, and stays first unless another is clearly better. */
function ranked(
  orders: readonly Order[],
  tallies: readonly Tally[],
  team: string,
  dropped: ReadonlySet<Tally>,
): RankedOption[] {
  const tied = tiedWithBest(
    tallies.filter((tally) => !dropped.has(tally)),
    team,
  );
  const leads = (option: RankedOption) => (option.tiedWithBest ? 1 + Number(option.suggested) : 0);
  return orders
    .flatMap((order, index) => {
      const tally = tallies[index];
      if (!tally?.fights) return [];
      const { chance, low, high } = chanceOfTeam(outcomesOf(tally), team);
      return {
        order,
        fights: tally.fights,
        chance,
        low,
        high,
        suggested: index === 0,
        tiedWithBest: tied.includes(tally),
      };
    })
    .sort((a, b) => leads(b) - leads(a) || b.chance - a.chance);
}

/** Ranks the answers to the awaited decision by playing the fight out from each. The state is left as it is. */
export async function advise(
  ruleset: Ruleset,
  state: State,
  decision: Decision | null,
  settings: AdviceSettings,
): Promise<Advice> {
  if (!decision) refuse('fight-over');
  if (!isChoice(decision)) refuse('nothing-to-advise');
  const start = Date.now();
  const suggestion = settings.suggestion ?? ruleset.tactic(state, decision);
  const self = who(state, decision.by);
  const { team } = self.profile;
  const isKnown = ({ order }: Option) => {
    const other = find(state, order.target ?? order.toward ?? order.moveBefore?.toward ?? '');
    return !(
      other &&
      settings.players?.includes(team) &&
      areEnemies(self, other) &&
      isUnseen(state, self, other)
    );
  };
  const others = byPromise(ruleset.options(state, decision, {}).filter(isWorthPlaying).filter(isKnown));
  const all = [suggestion, ...others.filter((order) => !isSameOrder(order, suggestion))];
  const orders = all.slice(0, MOST_OPTIONS);
  const dropped = new Set<Tally>();
  const adviceFrom = (tallies: readonly Tally[], cancelled: boolean): Advice => {
    const options = ranked(orders, tallies, team, dropped);
    return {
      seed: settings.seed,
      cancelled,
      by: decision.by,
      team,
      options,
      omitted: all.length - options.length,
    };
  };
  let due = FIRST_RANKING_MILLISECONDS;
  const showSoFar = (tallies: readonly Tally[]) => {
    const elapsed = Date.now() - start;
    if (elapsed < due) return;
    due = 2 * elapsed;
    settings.onRanking?.(adviceFrom(tallies, false));
  };
  const scenarios = orders.map((order) => ({ state, answer: { decision, order } }));
  const tallies = await runTrials(ruleset, scenarios, settings, {
    onBatch: showSoFar,
    isHopeless(tally, among) {
      if (among.some((other) => isClearlyBetter(other, tally, team, Z_TO_DROP))) dropped.add(tally);
      return dropped.has(tally);
    },
  });
  return adviceFrom(tallies, settings.signal?.aborted === true);
}
