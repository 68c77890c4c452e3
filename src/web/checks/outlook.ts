import { type AskedCheck, type Combatant, chanceOfCheck, type State, testedOn } from '../../engine/index.js';
import { type Speaker, signed } from '../../text/index.js';
import { checkRulesOf } from './rolling.js';

/** `1d12+5 · 50%`, with the chance only if the reader has the difficulty. */
export function describeChance(
  speaker: Speaker,
  state: State,
  one: Combatant,
  check: Omit<AskedCheck, 'target'>,
) {
  const { dice } = checkRulesOf(state);
  const { bonus } = testedOn(one, check);
  const chance =
    check.difficulty === undefined ? [] : [speaker.chance(chanceOfCheck(dice, bonus, check.difficulty))];
  return [`${dice}${bonus ? signed(bonus) : ''}`, ...chance].join(' · ');
}
