import {
  type Combatant,
  fieldsOfRuling,
  type Ruleset,
  rulingsOffered,
  type State,
} from '../../../../engine/index.js';
import type { Data } from '../../../../schema/index.js';

/** The fields that say whom a ruling is about, for a ruling with these fields. */
export const aboutOne = ({ target, targets }: Data, id: string): Data => ({
  ...(target !== undefined && { target: id }),
  ...(targets !== undefined && { targets: [id] }),
});

/** For its menu, besides damage and healing. One that asks for nothing else comes `whole`, ready to be made. */
export function likelyRulings(
  ruleset: Ruleset,
  state: State,
  combatant: Combatant,
): { name: string; whole?: Data }[] {
  const { id, out, hidden } = combatant;
  const isAdjusted = state.adjustments.some(({ target }) => target === id);
  const likely = out
    ? ['arrive', 'rejoin', 'remove']
    : [
        'condition',
        hidden ? 'reveal' : 'hide',
        'move',
        isAdjusted ? 'clear-adjustments' : 'modify',
        'end-hold',
        'end-gallop',
        'withdraw',
      ];
  const offered = rulingsOffered(ruleset, state, combatant);
  return likely
    .filter((name) => offered.includes(name))
    .map((name) => {
      const fields = fieldsOfRuling(ruleset, state, name);
      return {
        name,
        whole: Object.keys(fields).length === 1 ? { do: name, ...aboutOne(fields, id) } : undefined,
      };
    });
}
