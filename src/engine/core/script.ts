import { type Path, refuseFaults } from '../../schema/problem.js';
import type { Encounter, Script } from '../sheets/encounter.js';
import type { Choice, Decision } from './decisions.js';
import type { Order } from './orders.js';
import type { Referee } from './referee.js';
import type { Ruleset } from './ruleset.js';

interface Line<T> {
  readonly value: T;
  readonly list: string;
  readonly path: Path;
}

/** Reads each list of each combatant's script in order, on its own. */
export class ScriptReader {
  /** How many lines of each list are used. Replaced, never changed, so the journal can keep it. */
  used: Readonly<Record<string, number>> = {};
  private readonly scripts = new Map<string, Script>();

  constructor(
    private readonly ruleset: Ruleset,
    encounter: Encounter,
  ) {
    for (const { id, script } of encounter.entrants) if (script) this.scripts.set(id, script);
  }

  nextRoll(id: string, purpose: string): Line<number> | undefined {
    return this.next(id, ['rolls', purpose], (script) => script.rolls?.[purpose]);
  }

  nextAnswer({ kind, by }: Decision): Line<Order> | undefined {
    if (kind === 'order') return this.next(by, ['orders'], (script) => script.orders);
    const question = this.ruleset.questions[kind];
    const line = question && this.next(by, [question.key], (script) => script.answers?.[kind]);
    return line && { ...line, value: line.value ? question.yes : question.no };
  }

  take(line: Line<unknown> | undefined): void {
    if (line) this.used = { ...this.used, [line.list]: (this.used[line.list] ?? 0) + 1 };
  }

  /** Uses up the scripted answer to this decision, if there is one; throws if the rules forbid it. */
  takeAnswer(referee: Referee, decision: Choice): Order | undefined {
    const line = this.nextAnswer(decision);
    if (!line) return undefined;
    refuseFaults(this.ruleset.check(referee.state, decision, line.value), line.path);
    this.take(line);
    return line.value;
  }

  private next<T>(id: string, keys: string[], linesOf: (script: Script) => readonly T[] | undefined) {
    const script = this.scripts.get(id);
    if (!script) return undefined;
    const list = `${keys.join('.')} ${id}`;
    const index = this.used[list] ?? 0;
    const value = linesOf(script)?.[index];
    if (value === undefined) return undefined;
    return { value, list, path: ['combatants', script.entry, 'script', ...keys, index] };
  }
}
