import { ATTACK_WORDS, attack } from './attack.js';
import { CHARGE_WORDS, charge } from './charge.js';
import { DIVE_WORDS, dive } from './dive.js';
import { EVADE_WORDS, evade } from './evade.js';
import { GALLOP_WORDS, gallop } from './gallop.js';
import { GALLOP_ATTACK_WORDS, gallopAttack } from './gallop-attack.js';
import { GRAB_WORDS, grab } from './grab.js';
import { LEAP_WORDS, leap } from './leap.js';
import type { Manoeuvre } from './manoeuvre.js';
import { MOUNT_ATTACK_WORDS, mountAttack } from './mount-attack.js';
import { MOUNT_GRAB_WORDS, mountGrab } from './mount-grab.js';
import { TOTAL_DEFENSE_WORDS, totalDefense } from './total-defense.js';
import { TRAMPLE_WORDS, trample } from './trample.js';
import type { ManoeuvreWords } from './words.js';

/** P5, in the order of the menus. Each mode of each is one of the game's 22. */
export const MANOEUVRES = [
  attack,
  grab,
  totalDefense,
  charge,
  mountAttack,
  gallop,
  gallopAttack,
  trample,
  leap,
  dive,
  evade,
  mountGrab,
] as const;

export type ManoeuvreId = (typeof MANOEUVRES)[number]['id'];

/** Only the game's text reads this, so the lab's workers are bundled without it. */
export const MANOEUVRE_WORDS: Readonly<Record<ManoeuvreId, ManoeuvreWords>> = {
  attack: ATTACK_WORDS,
  grab: GRAB_WORDS,
  'total-defense': TOTAL_DEFENSE_WORDS,
  charge: CHARGE_WORDS,
  'mount-attack': MOUNT_ATTACK_WORDS,
  gallop: GALLOP_WORDS,
  'gallop-attack': GALLOP_ATTACK_WORDS,
  trample: TRAMPLE_WORDS,
  leap: LEAP_WORDS,
  dive: DIVE_WORDS,
  evade: EVADE_WORDS,
  'mount-grab': MOUNT_GRAB_WORDS,
};

const BY_ID = new Map<string, Manoeuvre>(MANOEUVRES.map((manoeuvre) => [manoeuvre.id, manoeuvre]));

export function manoeuvreOf(id: ManoeuvreId): Manoeuvre;
export function manoeuvreOf(id: string): Manoeuvre | undefined;
export function manoeuvreOf(id: string): Manoeuvre | undefined {
  return BY_ID.get(id);
}
