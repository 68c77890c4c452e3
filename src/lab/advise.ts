import type { Decision } from '../engine/decisions.js';
import type { Option, Order } from '../engine/orders.js';
import { refuse } from '../engine/problem.js';
import type { Ruleset } from '../engine/ruleset.js';
import { type State, who } from '../engine/state.js';
import { type Estimate, isClearlyAbove } from './estimate.js';
import { chanceOfTeam, outcomesOf } from './simulate.js';
import { runTrials, type Settings } from './trials.js';

export interface RankedOption extends Estimate {
  readonly order: Order;
  readonly fights: number;
  /** Whether it is what the decider's tactic would do. */
  readonly suggested: boolean;
  /** Whether these fights cannot tell it from the first. True of the first itself. */
  readonly tiedWithBest: boolean;
}

export interface Advice {
  readonly seed: number;
  readonly cancelled: boolean;
  readonly by: string;
  readonly team: string;
  /** Best first, by the team's chance when the tactics play on from each. */
  readonly options: readonly RankedOption[];
  /** How many less promising options were not played. */
  readonly omitted: number;
}

const MOST_OPTIONS = 16;
/** The game master rules on one, and the other leaves the fight: playing them out says nothing. */
const UNRANKED = ['other', 'withdraw'];

const keyOf = (order: Order) =>
  JSON.stringify(
    Object.entries(order)
      .filter(([, value]) => value !== undefined)
      .sort(),
  );

/** The best of each kind of action first, then the second best of each, so that a cut keeps some of every kind. */
function byPromise(options: readonly Option[]): Order[] {
  const seen = new Map<string, number>();
  const promise = ({ warning, odds }: Option) => (warning ? -1 : (odds?.meanDamage ?? 0));
  return options
    .toSorted((a, b) => promise(b) - promise(a))
    .map(({ order }) => {
      const rank = seen.get(order.do) ?? 0;
      seen.set(order.do, rank + 1);
      return { order, rank };
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ order }) => order);
}

/** An attack on someone out of range can only work if that someone has still to move. */
const isWorthPlaying = ({ order, refusal, warning }: Option) =>
  !refusal && !UNRANKED.includes(order.do) && !(warning && order.target !== undefined);

/** Ranks the answers to the awaited decision by playing the fight out from each. The state is left as it is. */
export async function advise(
  ruleset: Ruleset,
  state: State,
  decision: Decision | null,
  settings: Settings,
): Promise<Advice> {
  if (!decision) refuse('fight-over');
  if (decision.kind === 'roll' || decision.kind === 'ruling') refuse('nothing-to-advise');
  const suggestion = ruleset.tactic(state, decision);
  const others = byPromise(ruleset.options(state, decision, {}).filter(isWorthPlaying));
  const all = [suggestion, ...others.filter((order) => keyOf(order) !== keyOf(suggestion))];
  const orders = all.slice(0, MOST_OPTIONS);
  const { team } = who(state, decision.by).profile;
  const tallies = await runTrials(
    ruleset,
    orders.map((order) => ({ state, answer: { decision, order } })),
    settings,
  );
  const ranked = tallies
    .map((tally, index) => {
      const { chance, low, high } = chanceOfTeam(outcomesOf(tally), team);
      return {
        order: orders[index] as Order,
        fights: tally.fights,
        chance,
        low,
        high,
        suggested: index === 0,
      };
    })
    .filter(({ fights }) => fights > 0)
    .sort((a, b) => b.chance - a.chance);
  return {
    seed: settings.seed,
    cancelled: tallies.some(({ fights }) => fights < settings.fights),
    by: decision.by,
    team,
    options: ranked.map((option) => ({
      ...option,
      tiedWithBest: !isClearlyAbove(ranked[0] ?? option, option),
    })),
    omitted: all.length - ranked.length,
  };
}
