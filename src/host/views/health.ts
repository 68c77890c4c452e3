import type { Combatant } from '../../engine/core/state.js';
import { screenRulesOf } from '../../games/screen-rules.js';
import { nameOfCarrier } from '../../text/combat/tags.js';
import type { Speaker } from '../../text/speaker.js';
import { type FightView, HEALTHS } from '../protocol.js';

interface Left {
  /** What it rides, unless it is the combatant itself. */
  readonly aim?: string;
  readonly share: number;
  /** `3/22`; for a closed sheet a word, and then the share is only rough. */
  describe(speaker: Speaker): string;
}

/** How much is left of the combatant, and then of each thing that it rides. */
export function bodiesOf({ state, closed = {} }: FightView, combatant: Combatant): [Left, ...Left[]] {
  const ruleset = screenRulesOf(state.ruleset);
  const words = Object.hasOwn(closed, combatant.id) ? closed[combatant.id] : undefined;
  const left = (hp: number, maxHp: number, aim?: string): Left => {
    const word = aim ? words?.carriers?.[aim] : words?.health;
    if (!word) return { aim, share: hp / maxHp, describe: () => `${hp}/${maxHp}` };
    const share = HEALTHS.indexOf(word) / (HEALTHS.length - 1);
    return { aim, share, describe: (speaker) => speaker.term('values', word) };
  };
  const carriers = ruleset.aims.flatMap((aim) => {
    const body = ruleset.bodyOf(combatant, aim);
    return body ? [left(body.hp, body.maxHp, aim)] : [];
  });
  return [left(combatant.hp, combatant.sheet.hp), ...carriers];
}

/** How much is left of whatever an attack would strike. */
export function healthOf(view: FightView, combatant: Combatant, aim?: string): Left {
  const struck = screenRulesOf(view.state.ruleset).bodyOf(combatant, aim)?.aim;
  const bodies = bodiesOf(view, combatant);
  return bodies.find((body) => body.aim === struck) ?? bodies[0];
}

/** With its name, which for the combatant itself is `own`. */
export function describeBody(speaker: Speaker, combatant: Combatant, body: Left, own = ''): string {
  const { aim } = body;
  const name = aim ? nameOfCarrier(speaker, combatant, aim) : own;
  const left = body.describe(speaker);
  return name ? `${name} ${left.toLowerCase()}` : left;
}
