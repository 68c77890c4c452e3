/** Checks and free dice. They are the same rulings in a fight and between fights, and none is a step of play. */

import { evaluate, storedFormula } from '../../dice/formula.js';
import { COMBATANT, choice, flag, formula, required, text, type Values, whole } from '../../schema/fields.js';
import { refuse } from '../../schema/problem.js';
import { ROLL_TOTAL } from '../core/orders.js';
import type { Referee } from '../core/referee.js';
import type { Ruleset } from '../core/ruleset.js';
import type { Combatant, State } from '../core/state.js';
import { type RulingsOf, ruling } from '../rulings/kind.js';
import { SEVERAL, subject, subjects } from '../rulings/subjects.js';
import { isSameTest, statisticOf, type Tested, testedOn } from './check.js';
import type { AskedCheck, Difficulty } from './events.js';

export type CheckRuling = RulingsOf<ReturnType<typeof checkRulings>>;

/** Those that a check or a formula may name, which are the ones that the house rules' formulas may. */
export function statisticsOf({ ruleFields: { unarmedDamage } }: Ruleset): readonly string[] {
  return (unarmedDamage?.kind === 'dice' && unarmedDamage.statistics) || [];
}

const checkAskedOf = ({ checks }: Pick<State, 'checks'>, id: string): AskedCheck | undefined =>
  checks?.find(({ target, result }) => target === id && !result);

const SECRET = { secret: flag(false) };
/** What real dice showed. Left out, the app rolls. */
const REAL_DICE = { total: ROLL_TOTAL };

function rollers(state: State, given: Values<typeof SEVERAL & typeof REAL_DICE>): Combatant[] {
  const all = subjects(state, given);
  return given.total !== undefined && all.length > 1 ? refuse('one-total-each', {}, ['total']) : all;
}

function rollCheck(
  referee: Referee,
  one: Combatant,
  given: Tested & Difficulty & Values<typeof SECRET>,
): void {
  const { bonus, ...tested } = testedOn(one, given);
  const request = checkAskedOf(referee.state, one.id);
  // A tap on the skill that has been asked for is the answer.
  const answers = request && isSameTest(request, tested) && !given.secret;
  const asked = answers && (given.difficulty ?? request.difficulty) === request.difficulty;
  const { difficulty, secretDifficulty } = asked ? request : given;
  const roll = referee.rollFreely(referee.ruleset.checks.dice);
  const total = roll.total + bonus;
  referee.emit({
    type: 'checked',
    by: one.id,
    ...tested,
    roll,
    bonus,
    total,
    ...(difficulty !== undefined && { difficulty, secretDifficulty, success: total >= difficulty }),
    ...(given.secret && { secret: true }),
    ...(asked && { asked }),
  });
}

/** The plain dice that a formula comes to on this sheet. */
export function diceFor(ruleset: Ruleset, written: string, one: Combatant | undefined): string {
  const parsed = storedFormula(written, statisticsOf(ruleset));
  if (!parsed?.named.length) return written;
  if (!one) refuse('whose-statistics', {}, ['target']);
  const dice = evaluate(
    parsed,
    (key) => statisticOf(one, key) ?? refuse('missing-statistic', { key, formula: written }, ['dice']),
  );
  return typeof dice === 'string' ? refuse(dice, { value: written }, ['dice']) : dice.text;
}

export function checkRulings(ruleset: Ruleset) {
  const statistics = statisticsOf(ruleset);
  const check = {
    ...SEVERAL,
    skill: required(text(60)),
    statistic: choice(statistics),
    difficulty: whole(-1000, 1000),
    secretDifficulty: flag(false),
  };
  // Menus ask only for a name. Reading it finds the statistic that it may stand for.
  const byName = { choices: () => ({ statistic: choice([]) }) };
  return {
    check: ruling(
      { ...check, ...SECRET, ...REAL_DICE },
      (referee, given) => {
        for (const one of rollers(referee.state, given)) rollCheck(referee, one, given);
      },
      byName,
    ),
    'ask-check': ruling(
      check,
      (referee, given) => {
        const { difficulty, secretDifficulty } = given;
        for (const one of subjects(referee.state, given)) {
          const { skill, statistic } = testedOn(one, given);
          referee.emit({
            type: 'check-asked',
            target: one.id,
            skill,
            statistic,
            difficulty,
            secretDifficulty,
          });
        }
      },
      byName,
    ),
    'answer-check': ruling(
      { ...SEVERAL, ...REAL_DICE },
      (referee, given) => {
        // One of several may have rolled just now.
        const owing = rollers(referee.state, given).flatMap((one) => {
          const request = checkAskedOf(referee.state, one.id);
          return request ? { one, request } : [];
        });
        if (owing.length === 0) refuse('no-check-asked');
        for (const { one, request } of owing) rollCheck(referee, one, request);
      },
      { applies: ({ checks = [] }) => checks.some(({ result }) => !result) },
    ),
    'close-checks': ruling(
      {},
      (referee) =>
        referee.state.checks ? referee.emit({ type: 'checks-closed' }) : refuse('no-check-asked'),
      { applies: ({ checks }) => checks !== undefined },
    ),
    roll: ruling(
      { dice: required(formula(statistics)), label: text(), target: COMBATANT, ...SECRET, ...REAL_DICE },
      (referee, { dice: written, label, target, secret }) => {
        const one = target === undefined ? undefined : subject(referee.state, target);
        const dice = diceFor(ruleset, written, one);
        const typed = dice === written ? undefined : written;
        referee.emit({
          type: 'rolled',
          by: one?.id,
          label,
          formula: typed,
          roll: referee.rollFreely(dice),
          secret,
        });
      },
    ),
  };
}
