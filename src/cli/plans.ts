import type { Fight } from '../engine/history/fight.js';
import { describePlan } from '../text/plans/describe.js';
import type { Speaker } from '../text/speaker.js';
import { paint, safe } from './terminal.js';

/** Everyone's plan, and why it has stopped if it has. */
export function drawPlans(speaker: Speaker, { plans }: Fight): string[] {
  return plans.all.flatMap(([by, plan]) => {
    const orders = describePlan(speaker, by, plan);
    const line = `  ${safe(speaker.say(['Plan de {by}: {orders}', "{by}'s plan: {orders}"], { by, orders }))}`;
    if (!plan.stopped) return line;
    const reason = speaker.problem(plan.stopped);
    return [
      line,
      paint('yellow', `    ${speaker.say(['Detenido. {reason}', 'Stopped. {reason}'], { reason })}`),
    ];
  });
}
