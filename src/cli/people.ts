import { Fight } from '../engine/history/fight.js';
import type { Entrant, Profile } from '../engine/sheets/encounter.js';
import { suggest } from '../formats/reading/suggest.js';
import { rulesetOf } from '../games/index.js';
import { secretSeed } from '../host/ids.js';
import { refuse } from '../schema/problem.js';
import { fold } from '../text/language.js';
import type { EncounterOnDisk } from './files.js';

type Someone = Pick<Entrant, 'id' | 'profile'>;

const namesOf = ({ id, profile }: Someone) => [id, profile.name, profile.team];

/** The combatants that an option's list of ids, names and teams stands for. */
export function idsNamed(everyone: readonly Someone[], list: string, flag: string): string[] {
  return list.split(',').flatMap((typed) => {
    const isMeant = (name: string) => (fold(name) || name) === (fold(typed) || typed.trim());
    const meant = everyone.filter((someone) => namesOf(someone).some(isMeant));
    if (meant.length > 0) return meant.map(({ id }) => id);
    return refuse('unknown-combatant', { id: typed, suggestion: suggest(typed, everyone.flatMap(namesOf)) }, [
      flag,
    ]);
  });
}

/** Starts the encounter's fight. People play those for whom `isPerson` holds, with these dice; tactics play the rest. */
export function startWithPeople(
  { encounter, carried }: EncounterOnDisk,
  isPerson: (entrant: Entrant) => boolean,
  { seed = encounter.seed ?? secretSeed(), dice }: { seed?: number; dice?: Profile['dice'] },
): Fight {
  const entrants = encounter.entrants.map((entrant): Entrant => {
    const { profile } = entrant;
    return isPerson(entrant)
      ? { ...entrant, profile: { ...profile, control: 'person', dice: dice ?? profile.dice } }
      : { ...entrant, profile: { ...profile, control: 'tactic' } };
  });
  return Fight.start(rulesetOf(encounter.ruleset), { ...encounter, entrants }, seed, carried());
}
