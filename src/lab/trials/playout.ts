import type { Dice } from '../../dice/notation.js';
import { type Generator, generatorFor, type Roll, rollTotal } from '../../dice/random.js';
import { type DiceSource, Referee } from '../../engine/core/referee.js';
import type { Ruleset } from '../../engine/core/ruleset.js';
import type { Combatant, HeldRoll } from '../../engine/core/state.js';
import { Ledger } from '../luck/ledger.js';
import { Pilot, Student, stageEnd } from '../luck/pilot.js';
import { guessWeights, type Weights } from '../luck/weights.js';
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
  /** What luck is counted by, if it is. */
  readonly weights?: Weights;
  /** Whether the tally is to bring a lesson for those weights. */
  readonly isPilot?: boolean;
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
  private readonly streams = new Map<string, Generator>();

  /**
   * With `inStep`, each combatant has dice of its own for each purpose. Fights that begin with different orders then
   * go on giving it the same rolls, however many the others make.
   */
  constructor(
    private readonly seed: number,
    private tray: readonly HeldRoll[],
    private readonly inStep: boolean,
  ) {
    this.generator = generatorFor(seed);
  }

  roll(roller: Combatant, purpose: string, dice: Dice): Roll {
    const held = this.tray.length > 0 ? this.take(roller.id, purpose, dice) : undefined;
    return held ?? this.rollFreely(dice, this.inStep ? this.streamOf(roller.id, purpose) : this.generator);
  }

  rollFreely(dice: Dice, generator = this.generator): Roll {
    return { dice: dice.text, total: rollTotal(dice, generator) };
  }

  private streamOf(by: string, purpose: string): Generator {
    const key = `${by} ${purpose}`;
    let stream = this.streams.get(key);
    if (!stream) {
      const hash = [...key].reduce(
        (sum, letter) => (Math.imul(sum, 0x01000193) ^ letter.charCodeAt(0)) >>> 0,
        1,
      );
      stream = generatorFor(this.seed + hash);
      this.streams.set(key, stream);
    }
    return stream;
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
export function playBatch(
  ruleset: Ruleset,
  { seed, first, count, weights, isPilot, ...batch }: Batch,
): Tally {
  const scenario = prepared(batch.scenario);
  const seedOf = fightSeeds(seed);
  const answer = 'state' in scenario ? scenario.answer : undefined;
  const recorder = new Recorder(ruleset, stateAt(ruleset, scenario));
  const student = weights && isPilot ? new Student(weights) : undefined;
  for (let fight = first; fight < first + count; fight++) {
    const state = stateAt(ruleset, scenario);
    const ledger = weights && new Ledger(ruleset, weights, state, student);
    const dice = new LabDice(seedOf(fight), state.tray, answer !== undefined);
    const referee = new Referee(ruleset, state, dice, (event) => {
      recorder.count(event);
      ledger?.hear(event);
    });
    referee.roundLimit = state.round + state.rules.maxRounds;
    if (answer) ruleset.obey(referee, answer.decision, answer.order);
    referee.playOut();
    recorder.close(fight, state, ledger?.close(fight) ?? (() => 0));
  }
  return { ...recorder.tally, lesson: student?.lesson };
}

/** Fits the weights on this thread, for use at any point of that fight. With no fights, they are a guess from the sheets. */
export function fitWeights(ruleset: Ruleset, scenario: Scenario, seed: number, fights: number): Weights {
  const pilot = new Pilot(guessWeights(ruleset, stateAt(ruleset, scenario)));
  const { weights } = pilot;
  for (let played = 0; played < fights; played = stageEnd(played)) {
    const count = Math.min(fights, stageEnd(played)) - played;
    pilot.hear(
      playBatch(ruleset, { scenario, seed, first: played + 1, count, weights, isPilot: true }).lesson,
    );
    pilot.endStage();
  }
  return weights;
}
