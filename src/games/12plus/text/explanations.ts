import type { Decision } from '../../../engine/core/decisions.js';
import { who } from '../../../engine/core/state.js';
import { describeGuesses, describeThrow } from '../../../text/orders/contest.js';
import type { Speaker } from '../../../text/speaker.js';
import { chanceToHold, gripOf, struggleOf } from '../combat/holds.js';
import { ONE_DIE, type PlusState } from '../game.js';

/** P1: turns go by initiative, highest first. */
function whyNow(speaker: Speaker, state: PlusState, by: string): string[] {
  const standing = state.flow.order.filter((id) => !who(state, id).out);
  const [initiative] = who(state, by).status.initiative;
  if (initiative === undefined) return [];
  return [
    speaker.say(
      [
        'Con iniciativa {initiative}, tu turno es el {place} de {count}.',
        'With initiative {initiative}, your turn is number {place} of {count}.',
      ],
      { initiative, place: standing.indexOf(by) + 1, count: standing.length },
    ),
  ];
}

/** P12: the mount's total must equal or beat the victim's. */
function holdRoll(
  speaker: Speaker,
  state: PlusState,
  by: string,
  against: string,
  isBlind: boolean,
): string[] {
  const grip = gripOf(state, who(state, by));
  const power = speaker.term('keys', 'power');
  const roll = speaker.say(
    ['El {own} de tu montura tiene que igualar su {rival}.', "Your mount's {own} must match their {rival}."],
    {
      own: describeThrow(ONE_DIE, grip),
      rival: isBlind
        ? `${ONE_DIE} + ${power}`
        : describeThrow(ONE_DIE, struggleOf(state, who(state, against))),
    },
  );
  return isBlind
    ? [roll, describeGuesses(speaker, power, grip, (rival) => chanceToHold(grip, rival))]
    : [roll];
}

export function explainDecision(
  speaker: Speaker,
  state: PlusState,
  decision: Decision,
  isBlind: boolean,
): string[] {
  if (decision.kind === 'hold') return holdRoll(speaker, state, decision.by, decision.against, isBlind);
  return decision.kind === 'order' ? whyNow(speaker, state, decision.by) : [];
}
