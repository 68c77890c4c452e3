/** What the page may use to put things into words. */

export { describeGear } from './abilities/sheet.js';
export { describeCheck, nameOfTest, verdictOf } from './checks/tellers.js';
export { describeCondition, describeEffects, nameOfCondition } from './combat/conditions.js';
export {
  describeCarriers,
  describeCounters,
  describeOutcome,
  tagsOf,
} from './combat/tags.js';
export { describeRetelling } from './corrections/describe.js';
export { describePreview, describeStandingRoll } from './corrections/preview.js';
export { labelOf } from './fields/describe.js';
export type { Rhythm } from './game-text.js';
export {
  capitalised,
  fold,
  inLanguage,
  LANGUAGES,
  type Language,
  languageOf,
  type Phrase,
  type Phrases,
  signed,
  withDecimalPoint,
} from './language.js';
export { describeDoorState, describeDoorWork, nameDoor } from './maps/doors.js';
export { describeWay, waysBackwards } from './maps/moves.js';
export { type Line, tell } from './narrate.js';
export {
  actionKey,
  describeDecision,
  describeDestination,
  describeHealing,
  describeHeight,
  describeOdds,
  describeOrder,
  describeOutlook,
  describePoint,
  describeTarget,
  groupOptions,
  type OptionGroup,
  whereIs,
} from './orders/describe.js';
export { describePlan } from './plans/describe.js';
export { rulesOf, tableOf } from './rulebook.js';
export { describeGoal } from './scenes/describe.js';
export { describePlayers } from './scenes/players.js';
export type { Speaker } from './speaker.js';
export { describeBackup, describeRestored, LEFT_OUT } from './storage/backup.js';
export { describeSupplies } from './weapons/describe.js';
