import { getOrAdd } from '../../collections/maps.js';
import { plainly } from './entrants.js';

/** "Caído" and "caido" are one team, condition or counter: this gives each name as it was first spelt. */
export function firstSpellings(known: Iterable<string> = []): (name: string) => string {
  const firsts = new Map<string, string>();
  const spell = (name: string) => getOrAdd(firsts, plainly(name), () => name);
  const exact = new Set(known);
  for (const name of exact) spell(name);
  // An older save may hold both spellings, and each must stay within reach.
  return (name) => (exact.has(name) ? name : spell(name));
}
