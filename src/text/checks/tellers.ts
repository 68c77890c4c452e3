import { chanceOfCheck, type Tested } from '../../engine/checks/check.js';
import type { CheckEvent, Difficulty } from '../../engine/checks/events.js';
import { rollValue } from '../../engine/combat/strike.js';
import { addedTerm, rollText } from '../combat/arithmetic.js';
import { BOOKKEEPING, type Tellers } from '../game-text.js';
import type { Speaker } from '../speaker.js';

export const nameOfTest = (speaker: Speaker, { skill, statistic = '' }: Tested): string =>
  skill ?? speaker.termOrId('keys', statistic);

/** `Climb, difficulty 12`. */
export function describeCheck(speaker: Speaker, check: Tested & Difficulty): string {
  const { difficulty, secretDifficulty } = check;
  const name = nameOfTest(speaker, check);
  if (difficulty === undefined) return name;
  const word = speaker.term('keys', secretDifficulty ? 'secretDifficulty' : 'difficulty').toLowerCase();
  return `${name}, ${word} ${speaker.number(difficulty)}`;
}

export const verdictOf = (success: boolean) =>
  success ? (['Éxito', 'Success'] as const) : (['Fallo', 'Failure'] as const);

const secretly = (speaker: Speaker, secret?: boolean) =>
  secret ? speaker.say([' (en secreto)', ' (in secret)']) : '';

export const CHECK_TELLERS: Tellers<CheckEvent> = {
  'checks-closed': BOOKKEEPING,
  'check-asked': (speaker, event) => ({
    text: speaker.say(
      ['El máster pide a {target}: {check}.', 'The game master asks {target} for: {check}.'],
      {
        target: event.target,
        check: describeCheck(speaker, event),
      },
    ),
    tone: 'plain',
    rule: 'A6',
  }),
  checked(speaker, event) {
    const { by, roll, bonus, total, difficulty, success } = event;
    const what = `${describeCheck(speaker, event)}${secretly(speaker, event.secret)}`;
    const verdict = success === undefined ? '' : ` ${speaker.say(verdictOf(success))}.`;
    const chance = roll && difficulty !== undefined ? chanceOfCheck(roll.dice, bonus, difficulty) : undefined;
    const odds =
      chance === undefined
        ? ''
        : speaker.say(['; tenía un {n}', '; the chance was {n}'], { n: speaker.chance(chance) });
    return {
      text: `${speaker.say(['{by} tira {what}: saca {total}.', '{by} rolls {what}: gets {total}.'], { by, what, total })}${verdict}`,
      // A player's copy of an enemy's check has only its total.
      math: roll && `${rollText(roll)}${addedTerm(bonus)} = ${speaker.number(total)}${odds}`,
      tone: success === undefined ? 'plain' : success ? 'hit' : 'miss',
      rule: 'A6',
    };
  },
  rolled(speaker, { by, label, formula, roll, secret }) {
    const total = speaker.number(rollValue(roll));
    const what = [by && speaker.name(by), label ?? speaker.say(['Tirada', 'Roll'])]
      .filter(Boolean)
      .join(' · ');
    const typed = formula && speaker.typedFormula(formula);
    return {
      text: `${what}${secretly(speaker, secret)}: ${total}.`,
      math: [typed, rollText(roll), total].filter(Boolean).join(' = '),
      tone: 'plain',
    };
  },
};
