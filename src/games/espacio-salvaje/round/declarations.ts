/** E2: who declares next, and what has been declared against whom. */
import type { OrderDecision } from '../../../engine/core/decisions.js';
import { isCrowded } from '../../../engine/core/state.js';
import type { SalvajeCombatant, SalvajeState } from '../game.js';
import { SECONDS } from './chart.js';

export const actsIn = (combatant: SalvajeCombatant, second: number): boolean =>
  combatant.status.cells[second] === 'pending' && combatant.out === null;

const mustDeclare = (combatant: SalvajeCombatant, second: number) =>
  actsIn(combatant, second) && combatant.status.orders[second] === null;

/** One second of a crowd, followed as it is declared, so that no declaration looks over the whole roster. */
class Declaring {
  private readonly places: Map<SalvajeCombatant, number>;
  /** The next to declare is the last. */
  private readonly queue: SalvajeCombatant[];
  private readonly byTarget = new Map<string, SalvajeCombatant[]>();

  constructor(
    { combatants }: SalvajeState,
    private readonly second: number,
  ) {
    const acting = combatants.filter((combatant) => actsIn(combatant, second));
    this.places = new Map(acting.map((combatant, place) => [combatant, place]));
    this.queue = acting.filter((combatant) => mustDeclare(combatant, second));
    this.queue.sort((a, b) => a.status.pace - b.status.pace).reverse();
    for (const combatant of acting) this.file(combatant);
  }

  next(): SalvajeCombatant | undefined {
    for (let combatant = this.queue.at(-1); combatant; combatant = this.queue.at(-1)) {
      if (mustDeclare(combatant, this.second)) return combatant;
      this.file(combatant);
      this.queue.pop();
    }
    return undefined;
  }

  against(id: string): readonly SalvajeCombatant[] {
    this.next();
    return this.byTarget.get(id) ?? [];
  }

  private file(combatant: SalvajeCombatant): void {
    const target = combatant.status.orders[this.second]?.target;
    if (target === undefined) return;
    const byPlace = (a: SalvajeCombatant, b: SalvajeCombatant) =>
      (this.places.get(a) ?? 0) - (this.places.get(b) ?? 0);
    this.byTarget.set(target, [...(this.byTarget.get(target) ?? []), combatant].sort(byPlace));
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

function slowestUndeclared({ combatants }: SalvajeState, second: number): SalvajeCombatant | undefined {
  let slowest: SalvajeCombatant | undefined;
  for (const combatant of combatants)
    if (mustDeclare(combatant, second) && (!slowest || combatant.status.pace < slowest.status.pace))
      slowest = combatant;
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
export const mayAimAt = (
  state: SalvajeState,
  { id }: SalvajeCombatant,
  second: number,
): readonly SalvajeCombatant[] =>
  isCrowded(state) ? declaringOf(state, second).against(id) : state.combatants;
