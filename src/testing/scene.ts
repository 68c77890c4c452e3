import { reportOf } from '../engine/core/report.js';
import { who } from '../engine/core/state.js';
import { Fight } from '../engine/history/fight.js';
import { readOrder, readRuling } from '../formats/commands/commands.js';
import { readEncounter } from '../formats/encounters/encounter-file.js';
import { rulesetOf } from '../games/index.js';
import { InputError } from '../schema/problem.js';

/** An order, the name of one that has no fields, or the total of the awaited roll. */
type Step = object | string | number;

/** The code of the problem that something is refused with, or undefined if it goes through. */
export function refusalOf(act: () => unknown): string | undefined {
  try {
    act();
  } catch (error) {
    if (error instanceof InputError) return error.problems[0]?.code;
    throw error;
  }
}

/** A fight in which the test gives every order and every roll, through the same door as a user. */
export class Scene {
  readonly fight: Fight;
  /** Each decision answered so far, in the words of `awaited`. */
  readonly asked: string[] = [];

  constructor(file: object, seed = 1) {
    const { encounter } = readEncounter(file);
    this.fight = Fight.start(rulesetOf(encounter.ruleset), encounter, seed);
  }

  /** Who must answer what: `a order`, `b parry`, `a rolls damage 1d6`; or `over`. */
  get awaited(): string {
    const { decision } = this.fight;
    if (!decision) return 'over';
    const { by, kind, purpose, dice } = decision;
    return kind === 'roll' ? `${by} rolls ${purpose} ${dice}` : `${by} ${kind}`;
  }

  play(...steps: Step[]): this {
    for (const step of steps) {
      const { decision, ruleset, state } = this.fight;
      const written = { number: { do: 'roll', total: step }, string: { do: step } }[typeof step] ?? step;
      const { awaited } = this;
      this.fight.answer(
        decision?.id ?? this.fight.journal.serial,
        readOrder(ruleset, state, decision?.by, written),
      );
      this.asked.push(awaited);
    }
    return this;
  }

  rule(...rulings: object[]): this {
    for (const ruling of rulings) this.fight.rule(readRuling(this.fight.ruleset, this.fight.state, ruling));
    return this;
  }

  /** Everyone passes until the next round begins. */
  passRound(): this {
    const { round } = this.fight.state;
    while (this.fight.state.round === round) this.play('pass');
    return this;
  }

  /** Why the answer is refused; it is played if it is not. */
  refusal(step: Step): string | undefined {
    return refusalOf(() => this.play(step));
  }

  /** Its state, with what a report says of it: `at`, `mode`, `mountHp`… */
  who(id: string) {
    const { ruleset, state } = this.fight;
    const reported = reportOf(ruleset, state, 0, []).combatants.find((each) => each.id === id);
    return { ...reported, ...who(state, id) };
  }

  all(type: string) {
    return this.fight.events.filter((event) => event.type === type);
  }

  last(type: string) {
    return this.all(type).at(-1);
  }

  /** One field of every event of a type. */
  each(type: string, field: string): unknown[] {
    return this.all(type).map((event) => event[field]);
  }
}
