/** Who comes next, worked out from a player's own view, so that it can give nothing away. */

import { type FightView, previewsOf } from '../../../host/index.js';
import type { Speaker } from '../../../text/index.js';

/** More letters of names than this do not fit on a phone's line. */
const LONGEST_NAMES = 18;

function describeOwnTurn(speaker: Speaker, { state, seat = [] }: FightView): string | undefined {
  if (state.combatants.every(({ id, out }) => out || !seat.includes(id))) return undefined;
  const turns = previewsOf(state)?.turnsLeft(state) ?? [];
  const place = turns.findIndex(({ by }) => seat.includes(by));
  const own = turns[place];
  if (!own) return speaker.say(['Tú: próximo asalto', 'You: next round']);
  if (own.second)
    return speaker.say(['Tú: en el segundo {second}', 'You: in second {second}'], { second: own.second });
  // Whoever is up is left out, so that a hidden turn reads as a seen one does.
  const before = turns.slice(0, place).flatMap(({ by, isUp }) => (isUp ? [] : speaker.name(by)));
  const names = speaker.list(before);
  if (before.length === 0) return speaker.say(['Luego vas tú', 'You are next']);
  return names.length <= LONGEST_NAMES
    ? speaker.say(['Tú: tras {names}', 'You: after {names}'], { names })
    : speaker.say(['Tú: tras {count} más', 'You: after {count} more'], { count: before.length });
}

/** For a shared screen: the next of the players. */
function describePlayersTurn(speaker: Speaker, { state, closed = {}, deciding }: FightView) {
  const next = previewsOf(state)
    ?.turnsLeft(state)
    .find(({ by }) => by !== deciding && !Object.hasOwn(closed, by));
  if (!next) return undefined;
  const { by, second } = next;
  return second
    ? speaker.say(['Luego: {by}, en el segundo {second}', 'Next: {by}, in second {second}'], { by, second })
    : speaker.say(['Luego: {by}', 'Next: {by}'], { by });
}

export function describeNextTurn(speaker: Speaker, view: FightView): string | undefined {
  if (view.state.outcome || view.state.improvising || view.decision) return undefined;
  return view.role === 'screen' ? describePlayersTurn(speaker, view) : describeOwnTurn(speaker, view);
}
