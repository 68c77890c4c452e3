/** E2: who declares next, and what has been declared against whom. */
import type { OrderDecision } from '../../../engine/core/decisions.js';
import { isCrowded } from '../../../engine/core/state.js';
import type { Fighter, SalvajeState } from '../game.js';
import { SECONDS } from './chart.js';

export const actsIn = (fighter: Fighter, second: number): boolean =>
  fighter.status.cells[second] === 'pending' && fighter.out === null;

const mustDeclare = (fighter: Fighter, second: number) =>
  actsIn(fighter, second) && fighter.status.orders[second] === null;

/** One second of a crowd, followed as it is declared, so that no declaration looks over the whole roster. */
class Declaring {
  private readonly places: Map<Fighter, number>;
  /** The next to declare is the last. */
  private readonly queue: Fighter[];
  private readonly byTarget = new Map<string, Fighter[]>();

  constructor(
    { combatants }: SalvajeState,
    private readonly second: number,
  ) {
    const acting = combatants.filter((fighter) => actsIn(fighter, second));
    this.places = new Map(acting.map((fighter, place) => [fighter, place]));
    this.queue = acting.filter((fighter) => mustDeclare(fighter, second));
    this.queue.sort((a, b) => a.status.pace - b.status.pace).reverse();
    for (const fighter of acting) this.file(fighter);
  }

  next(): Fighter | undefined {
    for (let fighter = this.queue.at(-1); fighter; fighter = this.queue.at(-1)) {
      if (mustDeclare(fighter, this.second)) return fighter;
      this.file(fighter);
      this.queue.pop();
    }
    return undefined;
  }

  against(id: string): readonly Fighter[] {
    this.next();
    return this.byTarget.get(id) ?? [];
  }

  private file(fighter: Fighter): void {
    const target = fighter.status.orders[this.second]?.target;
    if (target === undefined) return;
    const byPlace = (a: Fighter, b: Fighter) => (this.places.get(a) ?? 0) - (this.places.get(b) ?? 0);
    this.byTarget.set(target, [...(this.byTarget.get(target) ?? []), fighter].sort(byPlace));
  }
}

const followed = new WeakMap<SalvajeState, Declaring[]>();

function declaringOf(state: SalvajeState, second: number): Declaring {
  const bySecond = followed.get(state) ?? [];
  if (bySecond.length === 0) followed.set(state, bySecond);
  bySecond[second] ??= new Declaring(state, second);
  return bySecond[second];
}

/** For the appliers that can give someone an action. */
export function forgetDeclarations(state: SalvajeState): void {
  if (isCrowded(state)) followed.delete(state);
}

function slowestUndeclared({ combatants }: SalvajeState, second: number): Fighter | undefined {
  let slowest: Fighter | undefined;
  for (const fighter of combatants)
    if (mustDeclare(fighter, second) && (!slowest || fighter.status.pace < slowest.status.pace))
      slowest = fighter;
  return slowest;
}

/** The slowest of those who have yet to declare for this second; equals go in roster order. */
export function declarationIn(state: SalvajeState, second: number): OrderDecision | undefined {
  const next = isCrowded(state) ? declaringOf(state, second).next() : slowestUndeclared(state, second);
  return next && { kind: 'order', by: next.id, second };
}

/** Where a whole round is declared before it starts, it is from its last second to its first. */
export function declarationAhead(state: SalvajeState): OrderDecision | undefined {
  if (state.rules.declaration === 'second') return undefined;
  for (let second = SECONDS; second > 0; second--) {
    const decision = declarationIn(state, second);
    if (decision) return decision;
  }
  return undefined;
}

/** In roster order, everyone who has declared an attack on this one for this second, and perhaps others. */
export const mayAimAt = (state: SalvajeState, { id }: Fighter, second: number): readonly Fighter[] =>
  isCrowded(state) ? declaringOf(state, second).against(id) : state.combatants;
