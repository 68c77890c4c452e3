import { abilitiesOf, weaponsCarried } from '../../engine/index.js';
import type { ImportedRoster } from '../../formats/index.js';
import type { Speaker } from '../../text/index.js';
import { DataTable } from '../ui/DataTable.js';

/** The sheets as Asalto will play them, with every default filled in. */
export function RosterPreview({ speaker, roster }: { speaker: Speaker; roster: ImportedRoster }) {
  const headings = [speaker.term('keys', 'name'), speaker.term('keys', 'team'), speaker.say(['PV', 'HP'])];
  // Copies share their sheet, and one row speaks for all.
  const kinds = roster.encounter.entrants.filter(({ sheet }, at, all) => sheet !== all[at - 1]?.sheet);
  return (
    <section className="roster-preview" tabIndex={0} aria-label={speaker.say(['Vista previa', 'Preview'])}>
      <DataTable headings={[...headings, speaker.say(['Ficha', 'Sheet'])]}>
        {kinds.map(({ id, profile, sheet, wounds }, at) => {
          const { name = profile.name, team, count } = roster.file.combatants[at] ?? {};
          const arms = weaponsCarried(sheet).map(
            (weapon) =>
              `${speaker.item(weapon)} ${weapon.damage}${weapon.range ? ` (${speaker.number(weapon.range)}\u00a0m)` : ''}`,
          );
          return (
            <tr key={id}>
              <th scope="row">{count ? `${name}\u00a0×${count}` : name}</th>
              <td>{team}</td>
              <td>{wounds > 0 ? `${sheet.hp - wounds}/${sheet.hp}` : sheet.hp}</td>
              <td>
                {[
                  arms.join(', ') || speaker.term('values', 'unarmed'),
                  ...abilitiesOf(sheet).map((each) => speaker.item(each)),
                ].join(', ')}
                <small>
                  {speaker.game
                    ?.statistics(speaker, { sheet })
                    .map((pair) => pair.join('\u00a0'))
                    .join(' · ')}
                </small>
              </td>
            </tr>
          );
        })}
      </DataTable>
    </section>
  );
}
