import { weaponsCarried } from '../../engine/weapons.js';
import type { Roster } from '../../formats/roster/read.js';
import type { Speaker } from '../../text/speaker.js';

/** The sheets as Asalto will play them, with every default filled in. */
export function RosterPreview({ speaker, roster }: { speaker: Speaker; roster: Roster }) {
  const headings = ['name', 'team', 'hp', 'weapons'].map((key) => speaker.term('keys', key));
  // Copies share their sheet, and one row speaks for all.
  const kinds = roster.encounter.entrants.filter(({ sheet }, at, all) => sheet !== all[at - 1]?.sheet);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section className="roster-preview" tabIndex={0} aria-label={speaker.say(['Vista previa', 'Preview'])}>
      <table className="data">
        <thead>
          <tr>
            {[...headings, speaker.say(['Ficha', 'Sheet'])].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {kinds.map(({ id, profile, sheet }, at) => {
            const { name = profile.name, count } = roster.file.combatants[at] ?? {};
            const arms = weaponsCarried(sheet).map(
              (weapon) =>
                `${speaker.item(weapon)} ${weapon.damage}${weapon.range ? ` (${speaker.number(weapon.range)} m)` : ''}`,
            );
            return (
              <tr key={id}>
                <th scope="row">{count ? `${name} ×${count}` : name}</th>
                <td>{profile.team}</td>
                <td>{sheet.hp}</td>
                <td>{arms.join(', ') || speaker.term('values', 'unarmed')}</td>
                <td className="muted">
                  {speaker.game
                    ?.statistics(speaker, { sheet })
                    .map((pair) => pair.join('\u00a0'))
                    .join(' · ')}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}
