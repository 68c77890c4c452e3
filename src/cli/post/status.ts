import { reportOf } from '../../engine/core/report.js';
import type { Fight } from '../../engine/history/fight.js';
import { toWords } from '../../formats/commands/shell-words.js';
import { speakerFor } from '../../games/texts.js';
import { suggestionIn } from '../../host/plans/suggestions.js';
import type { Problem } from '../../schema/problem.js';
import { describeOutcome } from '../../text/combat/tags.js';
import type { CorrectionPreview } from '../../text/corrections/preview.js';
import type { Language } from '../../text/language.js';
import { describeDecision, describeOrder, describeOutlook } from '../../text/orders/describe.js';
import { describePlayers } from '../../text/scenes/players.js';
import type { Speaker } from '../../text/speaker.js';
import { drawRoster, drawStretch } from '../narration.js';
import { drawPreview } from '../past.js';
import { drawPlans } from '../plans.js';
import { paint, print, printJson, safe, warn } from '../terminal.js';

const MAX_OPTIONS = 24;

function optionsOf(speaker: Speaker, fight: Fight) {
  const { decision } = fight;
  if (!decision) return [];
  const legal = fight.options().filter(({ refusal }) => !refusal);
  return legal.map((option) => ({
    order: option.order,
    words: toWords(speaker, option.order),
    label: describeOrder(speaker, decision.by, option.order),
    outlook: describeOutlook(speaker, option),
  }));
}

function drawQuestion(speaker: Speaker, fight: Fight): string[] {
  const { decision, state } = fight;
  if (!decision) return state.outcome ? [paint('bold', describeOutcome(speaker, state.outcome))] : [];
  const number = speaker.say(['(decisión {id})', '(decision {id})'], { id: String(decision.id) });
  const heading = `${paint('bold', describeDecision(speaker, decision))} ${paint('dim', number)}`;
  const auto = (what: string) => `  ${paint('cyan', 'auto')}  ${safe(what)}`;
  if (decision.kind === 'roll') {
    const sum = speaker.say([
      'lo que suman los dados, sin modificadores',
      'the sum of the dice, without modifiers',
    ]);
    return [
      heading,
      `  ${paint('cyan', `${decision.min}…${decision.max}`)}  ${sum}`,
      auto(speaker.term('orders', 'roll-for-me')),
    ];
  }
  if (decision.kind === 'ruling') {
    const hint = speaker.say([
      'sigue el combate; antes, el máster decide lo que haga falta con «post rule»',
      'goes on with the fight; first, the game master makes any rulings with "post rule"',
    ]);
    return [heading, `  ${paint('cyan', toWords(speaker, { do: 'continue' }))}  ${hint}`];
  }
  const options = optionsOf(speaker, fight);
  const count = options.length - MAX_OPTIONS;
  const tactic = { order: describeOrder(speaker, decision.by, suggestionIn(fight)) };
  // In a crowd, the list's end has the orders that need no target.
  const shown = count > 0 ? options.toSpliced(MAX_OPTIONS - 6, count) : options;
  return [
    heading,
    ...shown.map(
      ({ words, label, outlook }) =>
        `  ${paint('cyan', words)}  ${paint('dim', [label, outlook].filter(Boolean).join(' · '))}`,
    ),
    ...(count > 0
      ? [
          speaker.say(['  …y {count} más, que --json muestra.', '  …and {count} more, which --json shows.'], {
            count,
          }),
        ]
      : []),
    auto(speaker.say(['Lo que haría su táctica: {order}', 'What its tactic would do: {order}'], tactic)),
  ];
}

interface Step {
  readonly file: string;
  /** How many events there were before it. */
  readonly from: number;
  readonly correction?: CorrectionPreview;
  readonly warnings: readonly Problem[];
}

/** What a step did, how the fight stands, and who must answer what. It is the game master's view. */
export function printStatus(
  language: Language,
  fight: Fight,
  { file, from, correction, warnings }: Step,
  { json, declarations }: { readonly json?: boolean; readonly declarations?: boolean },
): void {
  const { ruleset, state, seed, decision } = fight;
  const speaker = speakerFor(language, state);
  const events = fight.events.slice(from);
  for (const warning of warnings) warn(speaker.placedProblem(warning));
  if (json) {
    const awaited = decision && { ...decision, question: describeDecision(speaker, decision) };
    printJson({
      save: file,
      decision: awaited,
      options: optionsOf(speaker, fight),
      plans: Object.fromEntries(fight.plans.all),
      players: fight.players,
      correction,
      ...reportOf(ruleset, state, seed, events),
    });
    return;
  }
  const story = correction
    ? drawPreview(speaker, correction)
    : drawStretch(speaker, fight.events, from, declarations);
  print(
    [
      ...story,
      ...(story.length > 0 ? [''] : []),
      ...drawRoster(speaker, state),
      paint('dim', `  ${describePlayers(speaker, fight.players)}`),
      ...drawPlans(speaker, fight),
      '',
      ...drawQuestion(speaker, fight),
    ].join('\n'),
  );
}
