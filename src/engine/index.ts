/** What the page may use of the engine: its types, and what reads a state or a sheet. Nothing here plays a fight. */

export { groundOf, placeFault } from './battlefield/ground.js';
export {
  battleMapOf,
  LONGEST_SIDE,
  MAP_FIELDS,
  mapFaults,
  SHORTEST_SIDE,
  writtenMapOf,
} from './battlefield/map-fields.js';
export { sees } from './battlefield/sight.js';
export { strokesBetween } from './battlefield/strokes.js';
export { chanceOfCheck, isCheckRuling, statisticOf, testedOn } from './checks/check.js';
export type { AskedCheck } from './checks/events.js';
export type { CheckRuling } from './checks/rulings.js';
export {
  aimOf,
  type Concealment,
  concealmentOf,
  doorsInSight,
  doorstep,
  type Trail,
  trailsOf,
} from './choosing/on-map.js';
export type { OrderChoices, Settled } from './choosing/order-choices.js';
export type { Figure, Intent, Marking, Stride, Zone } from './choosing/previews.js';
export { isForEnemies } from './choosing/use-options.js';
export { shotsLeft, usesLeft } from './combat/ammunition.js';
export { centreOf, standingWithin } from './combat/blast.js';
export { type AttackOdds, oddsOf } from './combat/odds.js';
export { rollValue, scoreTotal } from './combat/strike.js';
export { maxStun } from './combat/stun.js';
export { areEnemies } from './combat/targets.js';
export { isAttack } from './combat/uses.js';
export type { Decision, RollDecision, RulingDecision } from './core/decisions.js';
export { isChoice } from './core/decisions.js';
export { isOfType, type Logged, type Score } from './core/events.js';
export {
  amended,
  type Caught,
  type Destination,
  type Option,
  type Order,
  orderNamed,
  PASS,
} from './core/orders.js';
export { startState } from './core/replay.js';
export type { Ruleset } from './core/ruleset.js';
export {
  type Combatant,
  type Condition,
  find,
  type Game,
  isDown,
  type Outcome,
  present,
  type State,
  teamsAmong,
  teamsOf,
  who,
} from './core/state.js';
export type { Awaited, Fight } from './history/fight.js';
export { impossibleTotal, rollDecision } from './history/fight-dice.js';
export type { PostAudience, StandingRoll } from './history/journal.js';
export type { Ruling } from './rulings/index.js';
export { editableSheet, fieldsOfRuling, REASON, rulingsOffered, sheetFieldsOf } from './rulings/offers.js';
export { goalOf, MAX_OBJECTIVES, OBJECTIVE_FIELDS, type Objective, radiusOf } from './scenes/objectives.js';
export { defaultPlayers, playersOf } from './scenes/players.js';
export { type Ability, abilitiesOf, abilityWithId, meansOf } from './sheets/abilities.js';
export { itemIn } from './sheets/catalogue.js';
export { CONDITION_FIELDS, CONDITION_KEYS, READY_CONDITIONS } from './sheets/conditions.js';
export {
  CONTROLS,
  DICE_KINDS,
  type Profile,
  type Sheet,
  STANDING_ANSWERS,
  TACTICS,
} from './sheets/encounter.js';
export {
  baseIdOf,
  combatantFields,
  freeId,
  idFromName,
  numberedName,
  plainly,
  type WrittenCombatant,
} from './sheets/entrants.js';
export { type CommonRules, withDefaults } from './sheets/house-rules.js';
export { ICONS, type IconId } from './sheets/icons.js';
export { workSheet } from './sheets/sheets.js';
export { allWeapons, unarmedOf, type Weapon, weaponIdOf, weaponsCarried } from './sheets/weapons.js';
