/** What is read as it stands, but may not be what its author sees or meant. */
import { itemIn } from '../../engine/sheets/catalogue.js';
import type { WrittenCombatant } from '../../engine/sheets/entrants.js';
import { weaponKindOf } from '../../engine/sheets/weapons.js';
import { type Data, recordsIn } from '../../schema/data.js';
import type { Catalogue } from '../../schema/fields.js';
import { type Path, type Problem, problem } from '../../schema/problem.js';
import { lookalikeTeams } from '../encounters/warnings.js';
import { garbledNames } from '../reading/garbled.js';
import { type Columns, itemsOffered } from './columns.js';

/** "Alcance" is also how far a blow reaches, so a range beside a sword may not mean that it is thrown. */
export const doubtfulRanges = (catalogue: Catalogue, weapons: readonly Data[], path: Path): Problem[] =>
  weapons.flatMap(({ id, kind }, index) => {
    const base = itemIn(catalogue, String(id));
    return kind === 'ranged' && base && weaponKindOf(base) === 'melee'
      ? [problem('roster-now-ranged', {}, [...path, index, 'range'])]
      : [];
  });

/** Warnings on the combatants that were read, at their paths in the encounter. */
export function doubtsAbout({ fields }: Columns, combatants: readonly WrittenCombatant[]): Problem[] {
  const teams = combatants.map(({ team = '' }) => team);
  const catalogue = fields.weapons?.kind === 'list' ? itemsOffered(fields.weapons.of) : {};
  return [
    ...combatants.flatMap(({ weapons }, index) =>
      doubtfulRanges(catalogue, recordsIn(weapons), ['combatants', index, 'weapons']),
    ),
    ...lookalikeTeams(teams).map((params) =>
      problem('teams-alike', params, ['combatants', teams.indexOf(params.team), 'team']),
    ),
    ...garbledNames(combatants, ['combatants']),
  ];
}
