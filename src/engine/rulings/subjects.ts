import { COMBATANT, list, MAX_COMBATANTS, required, type Values } from '../../schema/fields.js';
import { refuse } from '../../schema/problem.js';
import { type Combatant, type Game, type State, who } from '../core/state.js';

export const ONE = { target: required(COMBATANT) };
export const SEVERAL = { targets: required(list(COMBATANT, MAX_COMBATANTS)) };

export type OnOne = Values<typeof ONE>;
export type OnSeveral = Values<typeof SEVERAL>;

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
