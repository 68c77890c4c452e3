/** A6: skills are free names with a value. */

import { mapOf, modifier } from '../../schema/fields.js';
import { plainly } from '../sheets/entrants.js';

export type Skills = Readonly<Record<string, number>>;

const MAX_SKILLS = 60;

export const SKILL_FIELDS = { skills: mapOf(modifier(), MAX_SKILLS) };

/** The skill that has one of these names, whatever its case and accents. */
export const skillCalled = (skills: Skills = {}, ...names: readonly string[]) =>
  Object.entries(skills).find(([name]) => names.map(plainly).includes(plainly(name)));
