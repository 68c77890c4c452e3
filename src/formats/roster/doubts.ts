/** What is read as it stands, but may not be what its author sees or meant. */
import type { WrittenCombatant } from '../../engine/sheets/entrants.js';
import type { Weapon } from '../../engine/sheets/weapons.js';
import { type Problem, problem } from '../../schema/problem.js';
import { lookalikeTeams } from '../encounters/warnings.js';
import { type Columns, itemsOffered } from './columns.js';

/** What an accent becomes when a Mac's, DOS's or UTF-8 text is read as Windows'. */
const GARBLED = /\p{L}[–—‡Ž¤¢]\p{Ll}|Ã[\xa1-\xbf]|\uFFFD/u;

/** "Alcance" is also how far a blow reaches, so a range beside a sword may not mean that it is thrown. */
function doubtfulRanges({ fields }: Columns, { weapons = [] }: WrittenCombatant, index: number): Problem[] {
  const catalogue = fields.weapons?.kind === 'list' ? itemsOffered(fields.weapons.of) : {};
  return (weapons as readonly Weapon[]).flatMap(({ id, kind }, slot) =>
    kind === 'ranged' && (catalogue[id] as Weapon | undefined)?.kind === 'melee'
      ? [problem('roster-now-ranged', {}, ['combatants', index, 'weapons', slot, 'range'])]
      : [],
  );
}

/** Warnings on the combatants that were read, at their paths in the encounter. */
export function doubtsAbout(columns: Columns, combatants: readonly WrittenCombatant[]): Problem[] {
  const teams = combatants.map(({ team = '' }) => team);
  const garbled = combatants.flatMap((written, index) =>
    (['name', 'team'] as const)
      .filter((key) => GARBLED.test(written[key] ?? ''))
      .map((key) => problem('roster-garbled-text', { value: written[key] }, ['combatants', index, key])),
  );
  return [
    ...combatants.flatMap((written, index) => doubtfulRanges(columns, written, index)),
    ...lookalikeTeams(teams).map((params) =>
      problem('teams-alike', params, ['combatants', teams.indexOf(params.team), 'team']),
    ),
    ...garbled.slice(0, 1),
  ];
}
