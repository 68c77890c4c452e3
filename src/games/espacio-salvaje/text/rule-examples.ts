import type { RuleExamples } from '../../../text/game-text.js';
import { difficultyAt } from '../combat/attack.js';
import type { SalvajeRules } from '../fields.js';
import { chartRow } from '../round/chart.js';

const DISTANCES = [5, 10, 20, 50, 100];

export const RULE_EXAMPLES: RuleExamples<SalvajeRules> = {
  rangeDifficulty: (_speaker, rules) =>
    DISTANCES.map((metres) => `${metres}\u00a0m\u00a0→\u00a0${difficultyAt(rules, metres)}`).join(' · '),
  chart: (speaker, { chart }) =>
    speaker.say(
      ['Con 7 acciones actúa en los segundos {seconds}.', 'With 7 actions it acts in seconds {seconds}.'],
      {
        seconds: chartRow(chart, 7).map(String),
      },
    ),
};
