import type { Entrant } from '../../engine/sheets/encounter.js';
import { suggest } from '../../formats/reading/suggest.js';
import { refuse } from '../../schema/problem.js';
import { fold } from '../../text/language.js';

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
