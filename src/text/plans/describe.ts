import type { Plan } from '../../engine/plans/plan.js';
import { describeOrder } from '../orders/describe.js';
import type { Speaker } from '../speaker.js';

export const describePlan = (speaker: Speaker, by: string, { orders, repeat, regardless }: Plan): string =>
  [
    ...orders.map((order) => describeOrder(speaker, by, order)),
    ...(repeat ? [speaker.say(['seguir así', 'keep on'])] : []),
    ...(regardless ? [speaker.say(['pase lo que pase', 'regardless'])] : []),
  ].join('; ');
