import type { Combatant } from '../../engine/state.js';
import type { FightView } from '../../protocol/messages.js';
import { rulesetOf } from '../../rulesets/index.js';
import type { Phrase } from '../../text/language.js';

const WORDS: Record<string, [share: number, Phrase]> = {
  unhurt: [1, ['Sin un rasguño', 'Unhurt']],
  hurt: [0.75, ['Con heridas', 'Hurt']],
  bloodied: [0.45, ['Con heridas graves', 'Bloodied']],
  critical: [0.2, ['A punto de caer', 'About to fall']],
  down: [0, ['Fuera de combate', 'Out']],
};

/** How much is left of whatever an attack would strike; for a closed sheet, only a word. */
export function healthOf(view: FightView, combatant: Combatant): { share: number; word?: Phrase } {
  const closed =
    view.closed && Object.hasOwn(view.closed, combatant.id)
      ? WORDS[view.closed[combatant.id]?.health ?? '']
      : undefined;
  if (closed) return { share: closed[0], word: closed[1] };
  const body = rulesetOf(view.state.ruleset).bodyOf(combatant);
  return { share: body ? body.hp / body.maxHp : 0 };
}
