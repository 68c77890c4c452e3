import { canShow, type Dice, diceAlone, diceOf } from '../dice/notation.js';
import { type Generator, generatorAt, generatorFor, type Roll, rollDice } from '../dice/random.js';
import type { RollDecision } from './decisions.js';
import { InputError, problem, under } from './problem.js';
import type { DiceSource } from './referee.js';
import type { ScriptReader } from './script.js';
import type { Combatant, HeldRoll } from './state.js';

/** Thrown out of a step that needs a person's roll; the step is tried again once it has been typed. */
export class RollNeeded {
  constructor(readonly decision: RollDecision) {}
}

function rollDecision(by: string, purpose: string, dice: Dice): RollDecision {
  return {
    kind: 'roll',
    by,
    purpose,
    dice: dice.text,
    min: dice.min - dice.constant,
    max: dice.max - dice.constant,
  };
}

export function impossibleTotal(notation: string, total: number | undefined) {
  const dice = diceOf(notation);
  if (total !== undefined && canShow(dice, total)) return null;
  const { min, max } = rollDecision('', '', dice);
  return problem('impossible-total', { dice: diceAlone(notation), min, max });
}

/** Rolls from, in this order: the tray of a half-done step, the roller's script, a person, the seed. */
export class FightDice implements DiceSource {
  private generator: Generator;
  private unused: HeldRoll[] = [];
  private made: HeldRoll[] = [];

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

  beginStep(tray: readonly HeldRoll[]): void {
    this.unused = [...tray];
    this.made = [];
  }

  /** What the tray must hold after this step. */
  trayAfter(finished: boolean): HeldRoll[] {
    return finished ? this.unused : [...this.made, ...this.unused];
  }

  rollFreely(dice: Dice): Roll {
    return rollDice(dice, this.generator);
  }

  roll(roller: Combatant, purpose: string, dice: Dice): Roll {
    if (!this.attended) return this.scripted(roller, purpose, dice) ?? this.rollFreely(dice);
    const roll = this.held(roller, purpose, dice) ?? this.scripted(roller, purpose, dice);
    if (!roll && roller.profile.dice === 'real') throw new RollNeeded(rollDecision(roller.id, purpose, dice));
    const made = roll ?? this.rollFreely(dice);
    this.made.push({ by: roller.id, purpose, roll: made });
    return made;
  }

  private held(roller: Combatant, purpose: string, dice: Dice): Roll | undefined {
    const index = this.unused.findIndex(
      (held) => held.by === roller.id && held.purpose === purpose && held.roll.dice === dice.text,
    );
    return index < 0 ? undefined : this.unused.splice(index, 1)[0]?.roll;
  }

  private scripted(roller: Combatant, purpose: string, dice: Dice): Roll | undefined {
    const line = this.scripts.nextRoll(roller.id, purpose);
    if (!line) return undefined;
    const fault = impossibleTotal(dice.text, line.value);
    if (!fault) {
      this.scripts.take(line);
      return { dice: dice.text, total: line.value };
    }
    // With people at hand, asking for the roll beats leaving the fight stuck on a bad line.
    if (this.attended) throw new RollNeeded(rollDecision(roller.id, purpose, dice));
    throw new InputError([under(line.path, fault)]);
  }
}
