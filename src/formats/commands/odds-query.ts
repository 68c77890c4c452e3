import { meanHealing } from '../../engine/choosing/use-options.js';
import { type AttackOdds, NO_ROLL, oddsOf, type Prospect } from '../../engine/combat/odds.js';
import { useIn } from '../../engine/combat/uses.js';
import { orderNamed } from '../../engine/core/orders.js';
import { startState } from '../../engine/core/replay.js';
import { who } from '../../engine/core/state.js';
import type { Encounter } from '../../engine/sheets/encounter.js';
import { rulesetOf } from '../../games/index.js';
import { COMBATANT, required } from '../../schema/fields.js';
import { InputError, isProblem, type Problem, refuse } from '../../schema/problem.js';
import { readOrder } from './commands.js';
import { readerFor } from './reader-for.js';

export interface OddsQuery {
  readonly by: string;
  /** An ability with none is on oneself. */
  readonly target?: string;
  readonly weapon?: string;
  readonly ability?: string;
  /** A manoeuvre; `attack` unless given, or `use` with an `ability`. */
  readonly do?: string;
  readonly aim?: string;
  readonly distance?: number;
}

export interface QuotedOdds extends AttackOdds {
  readonly by: string;
  readonly target: string;
  readonly do: string;
  readonly weapon?: string;
  readonly ability?: string;
  /** For an ability that heals: the mean of what its target gets back when it works. */
  readonly healing?: number;
}

/** The exact chances of one attack or ability as the encounter starts, with melee as if within reach. */
export function quoteOdds(encounter: Encounter, query: OddsQuery): QuotedOdds {
  const ruleset = rulesetOf(encounter.ruleset);
  const state = startState(ruleset, encounter);
  const {
    by: attacker,
    target: defender = query.ability && attacker,
    do: action = query.ability === undefined ? 'attack' : 'use',
    ...details
  } = query;
  const reader = readerFor(state);
  const fields = { by: required(COMBATANT), target: required(COMBATANT) };
  const { by = '', target = '' } = reader.values(fields, { by: attacker, target: defender }, []);
  const name = reader.oneOf(action, 'orders', Object.keys(ruleset.orderFields), ['do']) ?? '';
  reader.finish();
  if (by === target && name !== 'use') refuse('target-self', {}, ['target']);
  const given = Object.entries(details).filter(([, value]) => value !== undefined);
  const aims = ruleset.orderFields[name]?.target !== undefined;
  const order = aims
    ? readOrder(ruleset, state, by, { do: name, target, ...Object.fromEntries(given) })
    : orderNamed(ruleset.orderFields, name);
  const [self, other] = [who(state, by), who(state, target)];
  const use = useIn(state, self, order);
  const body = ruleset.bodyOf(other, order.aim);
  const prospect = ruleset.prospect(state, self, order);
  const isCertain = isProblem(prospect) && prospect.code === 'needs-no-roll';
  const chances: Prospect | Problem = isCertain && body ? { toHit: NO_ROLL, body } : prospect;
  if (isProblem(chances)) throw new InputError([chances]);
  const means = use
    ? { ability: use.ability.id, healing: meanHealing(use.ability, other, order.aim ? body : undefined) }
    : { weapon: chances.weapon };
  return { by, target, do: name, ...means, ...oddsOf(chances) };
}
