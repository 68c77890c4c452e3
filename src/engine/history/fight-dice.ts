import { canShow, type Dice, diceAlone, diceOf } from '../../dice/notation.js';
import { type Generator, generatorAt, generatorFor, type Roll, rollDice } from '../../dice/random.js';
import { InputError, problem, under } from '../../schema/problem.js';
import type { RollDecision } from '../core/decisions.js';
import type { DiceSource } from '../core/referee.js';
import type { ScriptReader } from '../core/script.js';
import type { Combatant } from '../core/state.js';

/** The least and the most that the dice alone can show. */
export const boundsOf = ({ min, max, constant }: Dice) => ({ min: min - constant, max: max - constant });

export function rollDecision(by: string, purpose: string, dice: Dice): RollDecision {
  return { kind: 'roll', by, purpose, dice: dice.text, ...boundsOf(dice) };
}

/** Thrown out of a step that needs a person's roll; the step is tried again once it has been typed. */
export class RollNeeded {
  readonly decision: RollDecision;

  constructor(by: string, purpose: string, dice: Dice) {
    this.decision = rollDecision(by, purpose, dice);
  }
}

export function impossibleTotal(notation: string, total: number | undefined) {
  const dice = diceOf(notation);
  if (total !== undefined && canShow(dice, total)) return null;
  return problem('impossible-total', { dice: diceAlone(notation), ...boundsOf(dice) });
}

/** Rolls from, in this order: the roller's script, a person, the seed. */
export class FightDice implements DiceSource {
  private generator: Generator;

  constructor(
    seed: number,
    private readonly scripts: ScriptReader,
    /** Whether there are people to ask. */
    private readonly attended: boolean,
  ) {
    this.generator = generatorFor(seed);
  }

  get position(): readonly number[] {
    return this.generator.getState();
  }

  set position(position: readonly number[]) {
    this.generator = generatorAt(position);
  }

  rollFreely(dice: Dice): Roll {
    return rollDice(dice, this.generator);
  }

  roll({ id, profile }: Combatant, purpose: string, dice: Dice, isSecret = false): Roll {
    const line = this.scripts.nextRoll(id, purpose);
    if (!line) {
      if (this.attended && profile.dice === 'real' && !isSecret) throw new RollNeeded(id, purpose, dice);
      return this.rollFreely(dice);
    }
    const fault = impossibleTotal(dice.text, line.value);
    // With people at hand, asking for the roll beats leaving the fight stuck on a bad line.
    if (fault)
      throw this.attended ? new RollNeeded(id, purpose, dice) : new InputError([under(line.path, fault)]);
    this.scripts.take(line);
    return { dice: dice.text, total: line.value };
  }
}
