import { mapValues } from '../../collections/records.js';
import type { Logged } from '../../engine/core/events.js';
import { speakerFor } from '../../games/texts.js';
import type { Language } from '../../text/language.js';
import { waysBackwards } from '../../text/maps/moves.js';
import { tell } from '../../text/narrate.js';
import { describeDecision, describeOrder, describeOutlook } from '../../text/orders/describe.js';
import { describePlan } from '../../text/plans/describe.js';
import { mapPaced } from '../pacing.js';
import type { FightView } from '../protocol.js';

/** A view in sentences, for a bot that has no narrator of its own. Made from the view alone, it adds no secret. */
export async function wordsOf(
  language: Language,
  { state, decision, options = [], suggestion, plans = {} }: FightView,
  events: readonly Logged[],
) {
  const speaker = speakerFor(language, state);
  const told = await mapPaced(waysBackwards(events), ([, event]) => tell(speaker, event) ?? null);
  return {
    question: decision && describeDecision(speaker, decision),
    options: options.map((option) => ({
      label: describeOrder(speaker, decision?.by ?? '', option.order),
      outlook: describeOutlook(speaker, option),
    })),
    suggestion: suggestion && describeOrder(speaker, decision?.by ?? '', suggestion),
    plans: mapValues(plans, (plan, by) => ({
      label: describePlan(speaker, by, plan),
      stopped: plan.stopped && speaker.problem(plan.stopped),
    })),
    events: told.reverse(),
  };
}
