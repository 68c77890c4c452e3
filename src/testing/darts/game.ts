import type { Roll } from '../../dice/random.js';
import type { OrderDecision } from '../../engine/core/decisions.js';
import type { Sheet } from '../../engine/sheets/encounter.js';
import { commonRuleFields, type RulesOf } from '../../engine/sheets/house-rules.js';
import { COMBATANT, type CommandsOf, required, whole } from '../../schema/fields.js';

export const RULE_FIELDS = { difficulty: whole(1, 6, 4), ...commonRuleFields(true) };
export const ORDER_FIELDS = { throw: { target: required(COMBATANT) } };

interface Dart {
  readonly by: string;
  readonly target: string;
}

declare module '../../engine/core/orders.js' {
  interface OrdersByGame {
    darts: Darts['order'];
  }
}

export interface Darts {
  sheet: Sheet;
  rules: RulesOf<typeof RULE_FIELDS>;
  status: { thrown: boolean };
  flow: { dart: Dart | null };
  event: Dart & { readonly type: 'bullseye'; readonly roll: Roll };
  order: CommandsOf<typeof ORDER_FIELDS>;
  choice: OrderDecision;
}
