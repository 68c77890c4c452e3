/** One combatant's attacks on another under a campaign's numbers, to show what those numbers do. */

import {
  type AttackOdds,
  allWeapons,
  amended,
  type Combatant,
  type Condition,
  oddsOf,
  orderNamed,
  type State,
  unarmedOf,
  type Weapon,
  weaponsCarried,
} from '../../../engine/index.js';
import { rulesetFor } from '../../../games/index.js';
import { isProblem } from '../../../schema/index.js';
import { stateWith } from '../../party/party.js';
import type { CampaignDraft } from '../../sheets/campaign-draft.js';
import type { DraftCombatant } from '../../sheets/draft.js';

export interface Duel {
  readonly attacker: DraftCombatant;
  readonly target: DraftCombatant;
  readonly metres: number;
  /** On the attacker, and then on the target. */
  readonly condition?: Pick<Condition, 'name' | 'attack' | 'defense'>;
}

interface WorkedAttack {
  readonly weapon: Weapon;
  readonly odds: AttackOdds;
}

interface Worked {
  readonly attacker: Combatant;
  readonly target: Combatant;
  readonly attacks: readonly WorkedAttack[];
  readonly rules: State['rules'];
}

/** By the first order of the game that can use this weapon. */
function oddsWith(state: State, attacker: Combatant, target: string, weapon: Weapon, metres: number) {
  const ruleset = rulesetFor(state);
  for (const [name, fields] of Object.entries(ruleset.orderFields)) {
    if (!fields.weapon || !fields.target) continue;
    const distance =
      fields.distance && weapon.range !== undefined ? Math.min(metres, weapon.range) : undefined;
    const order = amended(orderNamed(ruleset.orderFields, name), { target, weapon: weapon.id, distance });
    const prospect = ruleset.prospect(state, attacker, order);
    if (!isProblem(prospect)) return oddsOf(prospect);
  }
  return undefined;
}

/** Undefined while something that it needs is half typed. */
export function workedOut(
  campaign: CampaignDraft,
  { metres, condition, ...sides }: Duel,
): Worked | undefined {
  const lines = [sides.attacker, sides.target].map((side, index) => ({
    ...side,
    id: `${index}`,
    team: `${index}`,
  }));
  const start = stateWith({ ...campaign, party: [] }, lines);
  const [attacker, target] = start?.combatants ?? [];
  if (!start || !attacker || !target) return undefined;
  const conditions = condition ? [attacker, target].map(({ id }) => ({ ...condition, target: id })) : [];
  const attacks = allWeapons(weaponsCarried(attacker.sheet), unarmedOf(attacker.sheet)).flatMap((weapon) => {
    const odds = oddsWith({ ...start, conditions }, attacker, target.id, weapon, metres);
    return odds ? { weapon, odds } : [];
  });
  return { attacker, target, attacks, rules: start.rules };
}
