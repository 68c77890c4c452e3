import { record, required } from '../../schema/fields.js';
import { refuse, refuseFaults } from '../../schema/problem.js';
import type { Ruleset } from '../core/ruleset.js';
import { withDefaults } from '../sheets/house-rules.js';
import { reworkSheets } from './edits.js';
import { ruling } from './kind.js';

export const houseRuleRulings = (ruleset: Ruleset) => ({
  'house-rules': ruling(
    { houseRules: required(record(ruleset.ruleFields)) },
    (referee, { houseRules: changes }) => {
      if (Object.keys(changes).length === 0) refuse('no-changes', {}, ['houseRules']);
      const rules = withDefaults(ruleset.ruleFields, changes, referee.state.rules);
      refuseFaults(ruleset.checkRules?.(rules), ['houseRules']);
      // Only those that change, so that a rule added later still gets its value when the save is opened.
      const set = Object.entries(rules).filter(([key]) => key in changes);
      referee.emit({ type: 'rules-changed', changes: Object.fromEntries(set) });
      if ('formulas' in changes || 'unarmedDamage' in changes) reworkSheets(referee);
    },
  ),
});
