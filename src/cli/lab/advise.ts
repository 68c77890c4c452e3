import { speakerFor } from '../../games/texts.js';
import { suggestionIn } from '../../host/plans/suggestions.js';
import { advise as rank } from '../../lab/advise.js';
import { DEFAULT_FIGHTS } from '../../lab/trials/trials.js';
import type { Language } from '../../text/language.js';
import { describeOrder } from '../../text/orders/describe.js';
import { parseSave, readSource } from '../files.js';
import { readFlags } from '../program.js';
import { printJson } from '../terminal.js';
import { printAdvice } from './reports.js';
import { inSession, RUN_FIELDS } from './session.js';

export async function advise(language: Language, file: string, given: { json?: boolean }): Promise<void> {
  const flags = readFlags(RUN_FIELDS, given);
  const fight = parseSave(readSource(file, language), file, 'advice-needs-save');
  const { ruleset, state, decision, players } = fight;
  const speaker = speakerFor(language, state);
  const advice = await inSession(speaker, { fights: DEFAULT_FIGHTS.advise, ...flags }, (settings, tell) =>
    rank(ruleset, state, decision, {
      ...settings,
      players,
      suggestion: decision && suggestionIn(fight),
      onRanking: ({ by, options: [first] }) =>
        first &&
        tell(
          speaker.say(['Por ahora: {order}', 'So far: {order}'], {
            order: describeOrder(speaker, by, first.order),
          }),
        ),
    }),
  );
  if (given.json) printJson(advice);
  else if (decision) printAdvice(speaker, decision, advice);
}
