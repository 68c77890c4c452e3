/** The library's public face. A change to what the user docs show of it needs an upgrade step in CHANGELOG.md. */

export { attackOdds, loadEncounter, narrate, runFight } from './api/encounter.js';
export { AsaltoError, type Problem } from './api/errors.js';
export { openFight, startFight } from './api/fight.js';
export {
  advise,
  balance,
  type LabOptions,
  type Review,
  review,
  simulate,
  simulatedEncounter,
  sweep,
  variedEncounter,
} from './api/lab.js';
export type {
  Correction,
  Decision,
  Encounter,
  Fight,
  FightEvent,
  Option,
  Plan,
  Report,
  Ruling,
} from './api/types.js';
export type { Order } from './engine/core/orders.js';
export type { StandingRoll as Roll } from './engine/history/journal.js';
export type { OddsQuery, QuotedOdds as Odds } from './formats/commands/odds-query.js';
export type { Advice } from './lab/advise.js';
export type { Balance } from './lab/balance/by-value.js';
export type { LineUpBalance } from './lab/balance/line-up.js';
export type { Simulation } from './lab/simulate.js';
export type { Sweep } from './lab/sweep.js';
export type { Language } from './text/language.js';
export type { Line } from './text/narrate.js';
