import { type AttackOdds, oddsOf } from '../../engine/combat/odds.js';
import { orderNamed } from '../../engine/core/orders.js';
import { startState } from '../../engine/core/replay.js';
import { who } from '../../engine/core/state.js';
import type { Encounter } from '../../engine/sheets/encounter.js';
import { rulesetOf } from '../../games/index.js';
import { COMBATANT, required } from '../../schema/fields.js';
import { InputError, isProblem, refuse } from '../../schema/problem.js';
import { readOrder } from './commands.js';
import { readerFor } from './reader-for.js';

export interface OddsQuery {
  readonly by: string;
  readonly target: string;
  readonly weapon?: string;
  /** A manoeuvre; `attack` unless given. */
  readonly do?: string;
  readonly aim?: string;
  readonly distance?: number;
}

export interface QuotedOdds extends AttackOdds {
  readonly by: string;
  readonly target: string;
  readonly do: string;
  readonly weapon?: string;
}

/** The exact chances of one attack as the encounter starts, with melee as if within reach. */
export function quoteOdds(encounter: Encounter, query: OddsQuery): QuotedOdds {
  const ruleset = rulesetOf(encounter.ruleset);
  const state = startState(ruleset, encounter);
  const { by: attacker, target: defender, do: action = 'attack', ...details } = query;
  const reader = readerFor(state);
  const fields = { by: required(COMBATANT), target: required(COMBATANT) };
  const { by = '', target = '' } = reader.values(fields, { by: attacker, target: defender }, []);
  const name = reader.oneOf(action, 'orders', Object.keys(ruleset.orderFields), ['do']) ?? '';
  reader.finish();
  if (by === target) refuse('target-self', {}, ['target']);
  const given = Object.entries(details).filter(([, value]) => value !== undefined);
  const aims = ruleset.orderFields[name]?.target !== undefined;
  const order = aims
    ? readOrder(ruleset, state, by, { do: name, target, ...Object.fromEntries(given) })
    : orderNamed(ruleset.orderFields, name);
  const prospect = ruleset.prospect(state, who(state, by), order);
  if (isProblem(prospect)) throw new InputError([prospect]);
  return { by, target, do: name, weapon: prospect.weapon, ...oddsOf(prospect) };
}
