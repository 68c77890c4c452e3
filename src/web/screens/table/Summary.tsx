import type { ReactNode } from 'react';
import { BackupOffer } from '#edition/BackupOffer.js';
import { type Outcome, teamsAmong, teamsOf, who } from '../../../engine/index.js';
import type { FightView } from '../../../host/index.js';
import { describeOutcome } from '../../../text/index.js';
import { ShareButton } from '../../recap/ShareButton.js';
import { useSpeaker } from '../../speaker.js';
import { DataTable } from '../../ui/DataTable.js';
import { StoryLink } from '../../ui/StoryLink.js';
import { TeamMark } from '../../ui/teams.js';

interface Props {
  readonly view: FightView;
  readonly outcome: Outcome;
  readonly children?: ReactNode;
}

/** How the fight ended, and what each one did in it. */
export default function Summary({ view: { id: fight, state, master }, outcome, children }: Props) {
  const { deeds = [], isStoryShared } = master ?? {};
  const speaker = useSpeaker(state);
  const rows = deeds.map((own) => ({ ...who(state, own.id), ...own }));
  // A team that was removed whole comes last, so that the others keep their marks.
  const teams = [...teamsOf(state), ...teamsAmong(state.combatants)];
  const headings = speaker
    .say(['Combatiente|Aciertos|Inflige|Sufre', 'Combatant|Hits|Dealt|Taken'])
    .split('|');
  return (
    <section className="now summary" aria-label={speaker.say(['Resumen', 'Summary'])}>
      <h2>{describeOutcome(speaker, outcome)}</h2>
      <p className="muted">
        {speaker.say(['En {round} {round|asalto|asaltos}.', 'In {round} {round|round|rounds}.'], state)}
      </p>
      <div className="row">
        {children}
        <StoryLink fight={fight} />
        <ShareButton id={fight} isShared={isStoryShared} />
      </div>
      <BackupOffer />
      <DataTable headings={headings}>
        {rows.map(({ id, profile, out, attacks, hits, dealt, taken }) => (
          <tr key={id} className={out ? 'muted' : undefined}>
            <td>
              <span className="summary-name">
                <TeamMark index={teams.indexOf(profile.team)} /> <span>{profile.name}</span>
              </span>
            </td>
            <td>{`${hits}/${attacks}`}</td>
            <td>{dealt}</td>
            <td>{taken}</td>
          </tr>
        ))}
      </DataTable>
    </section>
  );
}
