/** The people's decisions that cost most. Each is played out on other dice, so how it really went counts for nothing. */

import { isUnseen } from '../../engine/battlefield/sight.js';
import type { Order } from '../../engine/core/orders.js';
import { Referee } from '../../engine/core/referee.js';
import type { Ruleset } from '../../engine/core/ruleset.js';
import { ScriptReader } from '../../engine/core/script.js';
import { type State, who } from '../../engine/core/state.js';
import type { Fight } from '../../engine/history/fight.js';
import { FightDice } from '../../engine/history/fight-dice.js';
import { applyRuling } from '../../engine/rulings/index.js';
import { naturalOutcome } from '../../engine/scenes/objectives.js';
import { advise, isSameOrder } from '../advise.js';
import { isClearlyBetter } from '../estimate.js';
import { chanceOfTeam, outcomesOf } from '../simulate.js';
import { stateAt } from '../trials/scenario.js';
import type { Tally } from '../trials/tally.js';
import { type RunSettings, runTrials } from '../trials/trials.js';
import type { Chosen } from './changes.js';
import { stageOf } from './stages.js';

export interface Mistake {
  /** How many events of the log came before it. */
  readonly event: number;
  readonly round: number;
  readonly by: string;
  readonly order: Order;
  readonly better: Order;
  /** Of the decider's team, with each of the two orders. */
  readonly chance: number;
  readonly betterChance: number;
}

interface Suspect extends Chosen {
  readonly better: Order;
  /** The fight as its team knew it and, where that differs, as it was. The other order must be better in both. */
  readonly worlds: readonly State[];
}

/** How many decisions each stage takes on, and what part of the settings' fights it gives to each order. */
const SEARCH = { most: 20, part: 1 / 400 };
const SIFTING = { part: 1 / 150 };
const CONFIRMING = { most: 5, part: 1 / 20 };
const MOST_NAMED = 3;
const LEAST_COST = 0.03;
/** In standard errors. Among five sound decisions, one is then named in under 1% of fights. */
const Z = 3;

/** Without the enemies that are hidden, out of sight under fog, or still to come. */
function asKnown({ ruleset, encounter }: Fight, { state, decision }: Chosen): State {
  const self = who(state, decision.by);
  const targets = state.combatants
    .filter(({ profile }) => profile.team !== self.profile.team)
    .filter((other) => other.out === 'expected' || (!other.out && isUnseen(state, self, other)))
    .map(({ id }) => id);
  if (targets.length === 0) return state;
  const dice = new FightDice(1, new ScriptReader(ruleset, encounter), false);
  const referee = new Referee(ruleset, stateAt(ruleset, { state }), dice);
  applyRuling(referee, { do: 'remove', targets });
  return referee.state;
}

/** The orders that may have been better: the tactic's, and the one that did best in a few fights. */
async function suspect(fight: Fight, chosen: Chosen, settings: RunSettings): Promise<Suspect[]> {
  const { ruleset } = fight;
  const { state, decision, order } = chosen;
  const known = asKnown(fight, chosen);
  if (naturalOutcome(known) || ruleset.check(known, decision, order)) return [];
  const { options } = await advise(ruleset, known, decision, settings);
  return options
    .filter((other) => !isSameOrder(other.order, order) && !ruleset.check(state, decision, other.order))
    .sort((a, b) => b.chance - a.chance)
    .filter(({ suggested, tiedWithBest }, place) => tiedWithBest && (suggested || place === 0))
    .map((other) => ({ ...chosen, better: other.order, worlds: [...new Set([known, state])] }));
}

/** Plays both orders of each on the same dice. The costliest comes first, and each decision once. */
async function weighed(ruleset: Ruleset, suspects: readonly Suspect[], settings: RunSettings) {
  const scenarios = suspects.flatMap(({ worlds, decision, order, better }) =>
    worlds.flatMap((state) => [order, better].map((each) => ({ state, answer: { decision, order: each } }))),
  );
  const tallies = await runTrials(ruleset, scenarios, settings);
  return suspects
    .flatMap((each) => {
      const { team } = who(each.state, each.decision.by).profile;
      const chanceIn = (tally: Tally) => chanceOfTeam(outcomesOf(tally), team).chance;
      const costs = each.worlds.flatMap(() => {
        const [given, other] = tallies.splice(0, 2);
        if (!given || !other) return [];
        const [chance, betterChance] = [chanceIn(given), chanceIn(other)];
        return {
          chance,
          betterChance,
          cost: betterChance - chance,
          isClear: isClearlyBetter(other, given, team, Z),
        };
      });
      const [least] = costs.sort((a, b) => a.cost - b.cost);
      return least ? { ...each, ...least, isClear: costs.every(({ isClear }) => isClear) } : [];
    })
    .sort((a, b) => b.cost - a.cost)
    .filter(({ event }, place, all) => all.findIndex((other) => other.event === event) === place);
}

/**
 * The best of many noisy options always looks better than it is, so each stage has dice of its own, and only the last
 * one's figures count. `choices` has the likeliest first.
 */
export async function mistakesAmong(
  fight: Fight,
  choices: readonly Chosen[],
  settings: RunSettings,
): Promise<{ mistakes: Mistake[]; judged: number }> {
  const judged = choices.slice(0, SEARCH.most);
  const suspects: Suspect[] = [];
  const span = 1 / 3 / judged.length;
  for (const [at, chosen] of judged.entries()) {
    if (settings.signal?.aborted) break;
    suspects.push(
      ...(await suspect(fight, chosen, stageOf(settings, 1, SEARCH.part, [at * span, (at + 1) * span]))),
    );
  }
  const sifted = await weighed(fight.ruleset, suspects, stageOf(settings, 2, SIFTING.part, [1 / 3, 2 / 3]));
  const likeliest = sifted.filter(({ cost }) => cost > 0).slice(0, CONFIRMING.most);
  const confirmed = await weighed(
    fight.ruleset,
    likeliest,
    stageOf(settings, 3, CONFIRMING.part, [2 / 3, 1]),
  );
  const mistakes = confirmed
    .filter(({ cost, isClear }) => isClear && cost >= LEAST_COST)
    .slice(0, MOST_NAMED)
    .map(({ event, state, decision: { by }, order, better, chance, betterChance }) => ({
      event,
      round: state.round,
      by,
      order,
      better,
      chance,
      betterChance,
    }));
  return { mistakes, judged: settings.signal?.aborted ? 0 : judged.length };
}
