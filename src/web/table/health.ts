import type { Combatant } from '../../engine/state.js';
import { rulesetOf } from '../../games/index.js';
import type { FightView, Health } from '../../table/protocol.js';

/** How much is left of whatever an attack would strike. A closed sheet has a word, and only a rough share. */
export function healthOf(
  { state, closed = {} }: FightView,
  combatant: Combatant,
): { share: number; word?: Health } {
  const body = rulesetOf(state.ruleset).bodyOf(combatant);
  const word = Object.hasOwn(closed, combatant.id) ? closed[combatant.id]?.health : undefined;
  return { share: body ? body.hp / body.maxHp : 0, word };
}
