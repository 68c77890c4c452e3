import { COMBATANT, type Fields, list, MAX_COMBATANTS, required } from '../fields.js';
import { refuse } from '../problem.js';
import { type Combatant, type Game, type State, who } from '../state.js';

export const ONE: Fields = { target: required(COMBATANT) };
export const SEVERAL: Fields = { targets: required(list(COMBATANT, MAX_COMBATANTS)) };

export interface OnOne {
  readonly target: string;
}

export interface OnSeveral {
  readonly targets: readonly string[];
}

/** Someone that a ruling may be about: anyone who has not been removed. */
export function subject<G extends Game>(state: State<G>, id: string): Combatant<G> {
  const combatant = who(state, id);
  return combatant.out === 'removed' ? refuse('unknown-combatant', { id }) : combatant;
}

export function standingSubject<G extends Game>(state: State<G>, id: string): Combatant<G> {
  const combatant = subject(state, id);
  return combatant.out ? refuse('target-out', { target: id }) : combatant;
}

export function subjects<G extends Game>(
  state: State<G>,
  { targets }: OnSeveral,
  pick = subject,
): Combatant<G>[] {
  if (targets.length === 0) refuse('nobody-chosen', {}, ['targets']);
  return [...new Set(targets)].map((id) => pick(state, id));
}
