import { adjustmentTo } from '../../../engine/combat/adjustments.js';
import { chanceOf } from '../../../engine/combat/odds.js';
import type { Decision } from '../../../engine/core/decisions.js';
import { who } from '../../../engine/core/state.js';
import { describeGuesses, describeThrow } from '../../../text/orders/contest.js';
import { describeOrder } from '../../../text/orders/describe.js';
import type { Speaker } from '../../../text/speaker.js';
import { MARGIN_TO_PARRY, OPPOSED_DICE, THREE_DICE } from '../combat/attack.js';
import type { ParryDecision, SalvajeState } from '../game.js';
import { actsIn } from '../round/declarations.js';
import { actionsLeft } from '../round/schedule.js';

/** E2: the slower declare first. */
function whyNow(speaker: Speaker, state: SalvajeState, by: string, second: number): string {
  const { pace } = who(state, by).status;
  const others = state.combatants.filter(
    (other) => other.id !== by && !other.hidden && actsIn(other, second),
  );
  if (others.length === 0)
    return speaker.say(
      [
        'Tienes {pace} {pace|acción|acciones}. En este segundo no ves actuar a nadie más.',
        'You have {pace} {pace|action|actions}. You see nobody else act in this second.',
      ],
      { pace },
    );
  const later = others.filter(({ status }) => !status.orders[second]).length;
  return speaker.say(
    later > 0
      ? [
          'Tienes {pace} {pace|acción|acciones}. Los lentos declaran antes: tras ti, {later}\u00a0más.',
          'The slower declare first: you have {pace} {pace|action|actions}, {later} to follow.',
        ]
      : [
          'Tienes {pace} {pace|acción|acciones}. Los lentos declaran antes: cierras tú.',
          'The slower declare first: you have {pace} {pace|action|actions}, and go last.',
        ],
    { pace, later },
  );
}

/** E8: the action is spent whether or not the parry works, and what was declared for it is dropped. */
function parryCost(speaker: Speaker, state: SalvajeState, { by, second }: ParryDecision): string {
  const self = who(state, by);
  const left = actionsLeft(self, state.flow.second).length - 1;
  const dropped = self.status.orders[second];
  const cost = speaker.say(
    left > 0
      ? [
          'Salga o no, te {left|quedará|quedarán} {left} {left|acción|acciones} en este asalto.',
          'Whether it works or not, you will have {left} {left|action|actions} left this round.',
        ]
      : [
          'Salga o no, es tu última acción de este asalto.',
          'Whether it works or not, it is your last action this round.',
        ],
    { left },
  );
  if (!dropped) return cost;
  const order = describeOrder(speaker, by, dropped);
  return `${cost} ${speaker.say(['Pierdes lo declarado: {order}.', 'You lose what you declared: {order}.'], { order })}`;
}

/** E8: both roll again with the values of the attack, and the defender must win outright. */
function parryRoll(speaker: Speaker, state: SalvajeState, { by, against }: ParryDecision, isBlind: boolean) {
  const hit = state.flow.tasks.find((task) => task.by === against);
  if (!hit) return [];
  const own = hit.defenseValue + adjustmentTo(state, by, 'parry');
  const vac = speaker.term('keys', 'vac');
  const roll = speaker.say(
    ['Tu {own} tiene que superar su {rival}.', 'Your {own} must beat their {rival}.'],
    {
      own: describeThrow(THREE_DICE.text, own),
      rival: isBlind
        ? `${THREE_DICE.text} + ${vac}`
        : describeThrow(THREE_DICE.text, hit.attackValue + adjustmentTo(state, against, 'parry')),
    },
  );
  const chance = (rival: number) => chanceOf({ dice: OPPOSED_DICE, needs: MARGIN_TO_PARRY + rival - own });
  return isBlind ? [roll, describeGuesses(speaker, vac, own, chance)] : [roll];
}

export function explainDecision(
  speaker: Speaker,
  state: SalvajeState,
  decision: Decision,
  isBlind: boolean,
): string[] {
  if (decision.kind === 'parry')
    return [parryCost(speaker, state, decision), ...parryRoll(speaker, state, decision, isBlind)];
  return decision.kind === 'order' && decision.second
    ? [whyNow(speaker, state, decision.by, decision.second)]
    : [];
}
