/** G3: the log says when a fall or a move went by a number of the group's own. */
import type { CoreEvent } from '../../../engine/core/events.js';
import { withDefaults } from '../../../engine/sheets/house-rules.js';
import { COMMON_TELLERS } from '../../../text/combat/tellers.js';
import type { Tellers, Telling } from '../../../text/game-text.js';
import type { Speaker } from '../../../text/speaker.js';
import { houseRuleMark } from '../../../text/weapons/describe.js';
import { RULE_FIELDS } from '../fields.js';
import { manoeuvreOf } from '../manoeuvres/index.js';

const OURS = withDefaults(RULE_FIELDS);
const MOVE_RULES: Readonly<Record<string, string>> = { run: 'runLength', gallop: 'gallopLine' };

function marked(speaker: Speaker, telling: Telling | undefined, path: readonly (string | undefined)[]) {
  const valueIn = (rules: object) =>
    JSON.stringify(path.reduce((inner, key) => inner && Reflect.get(inner, key ?? ''), rules));
  if (!telling || !speaker.state || valueIn(speaker.state.rules) === valueIn(OURS)) return telling;
  return { ...telling, text: `${telling.text.slice(0, -1)}${houseRuleMark(speaker)}.` };
}

export const RETELLERS: Partial<Tellers<CoreEvent>> = {
  damage(speaker, event) {
    const telling = COMMON_TELLERS.damage?.(speaker, event);
    return event.cause === 'fall' ? marked(speaker, telling, ['falls']) : telling;
  },
  moved(speaker, event) {
    const rush = manoeuvreOf(event.how)?.rush;
    return marked(
      speaker,
      COMMON_TELLERS.moved?.(speaker, event),
      rush ? ['rushes', rush.length] : [MOVE_RULES[event.how]],
    );
  },
};
