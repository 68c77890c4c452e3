/** What a screen works out about a plan's orders. */
import { amended, type Order, type OrderChoices, weaponsCarried, who } from '../../../engine/index.js';
import { aheadOf, type FightView, type Plan } from '../../../host/index.js';
import { describeOrder, type Speaker } from '../../../text/index.js';

export const describePlan = (speaker: Speaker, by: string, { orders }: Plan): string =>
  orders.map((order) => describeOrder(speaker, by, order)).join(' → ');

/** The order, if it can be given once more to some purpose: nobody goes to the same place or opens a door twice. */
export const repeatable = (choices: OrderChoices, order: Order | undefined): Order | undefined =>
  order && !order.to && order.door === undefined && !choices.refusalOf(order) ? order : undefined;

/** One of a group's orders, for a member who may be armed otherwise: it takes a weapon that serves. */
export function fittedTo(view: Pick<FightView, 'state' | 'closed'>, id: string, order: Order): Order {
  const carried = weaponsCarried(who(view.state, id).sheet);
  if (order.weapon === undefined || carried.some((weapon) => weapon.id === order.weapon)) return order;
  const alike = aheadOf(view, id).options.filter(
    (option) => option.order.do === order.do && option.order.target === order.target,
  );
  const best = alike.find(({ refusal, warning }) => !refusal && !warning) ?? alike[0];
  return amended(order, { weapon: best?.order.weapon });
}
