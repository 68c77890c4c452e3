/** What the page may use of the lab, which it runs in workers. */

export { type Advice, advise, type RankedOption } from './advise.js';
export { type Balance, balance, PERCENT } from './balance/by-value.js';
export { balanceLineUp, type LineUpBalance } from './balance/line-up.js';
export { Opposition } from './balance/opposition.js';
export { type Estimate, estimate } from './estimate.js';
export { HOUSE_RULES, type Knob, knobsOf, type Subject, subjectsOf, type Value } from './knobs/knobs.js';
export { applied, type EncounterForms, type Setting, turned } from './knobs/turning.js';
export { usefulKnobs, usualValues } from './knobs/values.js';
export { chanceOfTeam, type Outcomes, roundBands, type Simulation, simulate } from './simulate.js';
export { chanceAt, fightsToReview, REVIEW_SEED, type Review, review } from './story/review.js';
export {
  describeJudging,
  describeMistake,
  describeTurningPoint,
  describeVerdict,
  inPoints,
} from './story/wording.js';
export { type Sweep, sweep } from './sweep.js';
export { attemptsAsSweep, describeAttempt, describeBalance, describeLineUpBalance } from './text/balance.js';
export { sweepCsv } from './text/sweep-csv.js';
export {
  actionsTable,
  combatantsTable,
  type FigureTable,
  objectivesTable,
  sweepTable,
} from './text/tables.js';
export {
  describeAdvice,
  describeInterval,
  describeKnob,
  describeLength,
  describeLuck,
  describeNoEffect,
  describeRun,
  describeSample,
  describeSetting,
  describeTies,
  simulatedName,
  typedPath,
} from './text/wording.js';
export type { Falls } from './trials/falls.js';
export { type Batch, playBatch } from './trials/playout.js';
export { rulesetIdOf } from './trials/scenario.js';
export { simulatedFight } from './trials/simulated-fight.js';
export type { Tally } from './trials/tally.js';
export { DEFAULT_FIGHTS, FIGHTS, type Runner, type RunSettings } from './trials/trials.js';
