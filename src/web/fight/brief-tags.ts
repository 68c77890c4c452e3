import type { Combatant, State } from '../../engine/index.js';
import { describeCondition, type Speaker, tagsOf } from '../../text/index.js';

/** Being helpless comes first, since it matters most and a line may be cut short. */
export const conditionsOn = ({ conditions }: State, { id, out }: Combatant) =>
  out
    ? []
    : conditions
        .filter(({ target }) => target === id)
        .sort((a, b) => Number(!a.helpless) - Number(!b.helpless));

/** For one line: its conditions, and its other tags. Abilities' uses would crowd it, and are on their chips and the sheet. */
export function briefTagsOf(speaker: Speaker, state: State, combatant: Combatant) {
  const conditions = conditionsOn(state, combatant).map((held) =>
    describeCondition(speaker, held, state.round),
  );
  const tags = tagsOf(speaker, { ...combatant, sheet: { ...combatant.sheet, abilities: undefined } });
  return { conditions, others: tags.filter((tag) => !conditions.includes(tag)) };
}
