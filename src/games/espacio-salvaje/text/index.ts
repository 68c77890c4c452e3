import type { GameText } from '../../../text/game-text.js';
import type { Salvaje } from '../game.js';
import { explainDecision } from './explanations.js';
import { PROBLEMS } from './problems.js';
import { describeDecision } from './questions.js';
import { armourTable, chartTable, printedTable, rhythm } from './tables.js';
import { RETELLERS, TELLERS } from './tellers.js';
import { TERMS } from './terms.js';

export const ESPACIO_SALVAJE_TEXT: GameText<Salvaje> = {
  title: 'Espacio Salvaje',
  pitch: [
    'Asaltos de doce segundos: el más lento declara antes, y cada detención cuesta una acción.',
    'Rounds of twelve seconds: the slowest declare first, and every parry costs an action.',
  ],
  source: {
    title: 'Espacio Salvaje - Combate II borrador',
    url: 'https://herosystemspain.blogspot.com/2017/12/espacio-salvaje-combate-ii-borrador.html',
  },
  terms: TERMS,
  problems: PROBLEMS,
  tellers: TELLERS,
  retellers: RETELLERS,
  describeDecision,
  explainDecision,
  ruleOf: (action, melee) => (action !== 'attack' ? 'E4' : melee ? 'E6' : 'E7'),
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
