import type { GameText } from '../../../text/game-text.js';
import type { Salvaje } from '../game.js';
import { explainDecision } from './explanations.js';
import { describeDecision } from './questions.js';
import { armourTable, chartTable, printedTable, rhythm } from './tables.js';
import { RETELLERS, TELLERS } from './tellers.js';
import { ESPACIO_SALVAJE_WORDS } from './words.js';

export const ESPACIO_SALVAJE_TEXT: GameText<Salvaje> = {
  ...ESPACIO_SALVAJE_WORDS,
  tellers: TELLERS,
  retellers: RETELLERS,
  describeDecision,
  explainDecision,
  ruleOf: (action, melee) => (action === 'use' ? 'A3' : action !== 'attack' ? 'E4' : melee ? 'E6' : 'E7'),
  loadRules: async () => (await import('./rules.js')).ESPACIO_SALVAJE_RULES,
  loadRuleNotes: async () => (await import('./rules.js')).RULE_NOTES,
  loadRuleExamples: async () => (await import('./rule-examples.js')).RULE_EXAMPLES,
  ruleTables: { E1: chartTable, E9: armourTable },
  printedTable,
  rhythm,
  statistics(speaker, { sheet }) {
    const keys = ['actions', 'vac', 'vdc', 'vad', 'protection', 'encumbrance', 'speed'] as const;
    return keys.map((key) => [speaker.term('keys', key), speaker.number(sheet[key])]);
  },
};
