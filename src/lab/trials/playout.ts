import type { Dice } from '../../dice/notation.js';
import { type Generator, generatorFor, type Roll, rollTotal } from '../../dice/random.js';
import { type DiceSource, Referee } from '../../engine/core/referee.js';
import type { Ruleset } from '../../engine/core/ruleset.js';
import type { Combatant, HeldRoll } from '../../engine/core/state.js';
import { Recorder } from './recorder.js';
import { prepared, type Scenario, stateAt } from './scenario.js';
import type { Tally } from './tally.js';

/** Some consecutive fights. Plain data, so that it can be posted to a worker. */
export interface Batch {
  readonly scenario: Scenario;
  readonly seed: number;
  /** Fights are numbered from 1. */
  readonly first: number;
  readonly count: number;
}

/** The 52-bit hash of a seed. */
function hashed(seed: number): number {
  const generator = generatorFor(seed);
  return (generator.next() >>> 12) * 2 ** 32 + (generator.next() >>> 0);
}

/** The seed of each fight of a run, by its number. A fight depends on no other, nor on who plays it. */
export function fightSeeds(seed: number): (fight: number) => number {
  const key = hashed(seed);
  return (fight) => hashed(key + fight);
}

/** Rolls as a fight with that seed does, but keeps no faces; dice that are already on the table stand. */
class LabDice implements DiceSource {
  private readonly generator: Generator;

  constructor(
    seed: number,
    private tray: readonly HeldRoll[],
  ) {
    this.generator = generatorFor(seed);
  }

  roll(roller: Combatant, purpose: string, dice: Dice): Roll {
    return this.take(roller.id, purpose, dice) ?? this.rollFreely(dice);
  }

  rollFreely(dice: Dice): Roll {
    return { dice: dice.text, total: rollTotal(dice, this.generator) };
  }

  private take(by: string, purpose: string, { text }: Dice): Roll | undefined {
    const held = this.tray.find(
      (each) => each.by === by && each.purpose === purpose && each.roll.dice === text,
    );
    if (held) this.tray = this.tray.filter((each) => each !== held);
    return held?.roll;
  }
}

/** Plays a batch on the real referee, with the tactics deciding everything and no log. */
export function playBatch(ruleset: Ruleset, { seed, first, count, ...batch }: Batch): Tally {
  const scenario = prepared(batch.scenario);
  const seedOf = fightSeeds(seed);
  const answer = 'state' in scenario ? scenario.answer : undefined;
  const recorder = new Recorder(ruleset, stateAt(ruleset, scenario));
  for (let fight = first; fight < first + count; fight++) {
    const state = stateAt(ruleset, scenario);
    const referee = new Referee(ruleset, state, new LabDice(seedOf(fight), state.tray), (event) =>
      recorder.count(event),
    );
    referee.roundLimit = state.round + state.rules.maxRounds;
    if (answer) ruleset.obey(referee, answer.decision, answer.order);
    referee.playOut();
    recorder.close(fight, state);
  }
  return recorder.tally;
}
