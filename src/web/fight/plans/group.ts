import { amended, type Order, weaponsCarried, who } from '../../../engine/index.js';
import { aheadOf, type FightView } from '../../../host/index.js';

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
