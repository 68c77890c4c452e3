/** The problems and terms that the games share, gathered from each subject's folder. */

import { ABILITY_PROBLEMS } from './abilities/problems.js';
import { ABILITY_TERMS } from './abilities/terms.js';
import { CAMPAIGN_PROBLEMS } from './campaigns/problems.js';
import { CAMPAIGN_TERMS } from './campaigns/terms.js';
import { CHECK_PROBLEMS } from './checks/problems.js';
import { CHECK_TERMS } from './checks/terms.js';
import { COMBAT_TERMS } from './combat/terms.js';
import { CORRECTION_PROBLEMS } from './corrections/problems.js';
import { FIELD_PROBLEMS } from './fields/problems.js';
import { FILE_PROBLEMS } from './files/problems.js';
import type { Terms } from './game-text.js';
import type { CodesOf, Phrases } from './language.js';
import { MAP_PROBLEMS } from './maps/problems.js';
import { MAP_TERMS } from './maps/terms.js';
import { ORDER_PROBLEMS } from './orders/problems.js';
import { ORDER_TERMS } from './orders/terms.js';
import { PLAN_PROBLEMS } from './plans/problems.js';
import { POSTING_PROBLEMS } from './posting/problems.js';
import { ROSTER_PROBLEMS } from './rosters/problems.js';
import { RULING_PROBLEMS } from './rulings/problems.js';
import { RULING_TERMS } from './rulings/terms.js';
import { SCENE_PROBLEMS } from './scenes/problems.js';
import { SCENE_TERMS } from './scenes/terms.js';
import { SEAT_PROBLEMS } from './seats/problems.js';
import { ICON_TERMS } from './sheets/icons.js';
import { SHEET_PROBLEMS } from './sheets/problems.js';
import { SHEET_TERMS } from './sheets/terms.js';
import { LAB_PROBLEMS } from './simulations/problems.js';
import { STORAGE_PROBLEMS } from './storage/problems.js';
import { TERMINAL_PROBLEMS } from './terminal/problems.js';
import { WEAPON_PROBLEMS } from './weapons/problems.js';
import { WEAPON_TERMS } from './weapons/terms.js';

export const SHARED_PROBLEMS = {
  ...FILE_PROBLEMS,
  ...FIELD_PROBLEMS,
  ...SHEET_PROBLEMS,
  ...ORDER_PROBLEMS,
  ...PLAN_PROBLEMS,
  ...RULING_PROBLEMS,
  ...CHECK_PROBLEMS,
  ...WEAPON_PROBLEMS,
  ...ABILITY_PROBLEMS,
  ...MAP_PROBLEMS,
  ...SCENE_PROBLEMS,
  ...CORRECTION_PROBLEMS,
  ...ROSTER_PROBLEMS,
  ...CAMPAIGN_PROBLEMS,
  ...STORAGE_PROBLEMS,
  ...SEAT_PROBLEMS,
  ...POSTING_PROBLEMS,
  ...LAB_PROBLEMS,
  ...TERMINAL_PROBLEMS,
} satisfies Phrases;

declare module '../schema/problem.js' {
  interface SharedProblems extends CodesOf<typeof SHARED_PROBLEMS> {}
}

export const SHARED_TERMS = [
  SHEET_TERMS,
  ICON_TERMS,
  WEAPON_TERMS,
  ABILITY_TERMS,
  MAP_TERMS,
  SCENE_TERMS,
  CAMPAIGN_TERMS,
  COMBAT_TERMS,
  ORDER_TERMS,
  RULING_TERMS,
  CHECK_TERMS,
] as const satisfies readonly Partial<Terms>[];

declare module './game-text.js' {
  interface TermTables {
    shared: (typeof SHARED_TERMS)[number];
  }
}
