import { Plus, Swords, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { CONTROLS } from '../../../engine/index.js';
import { isSameTeam } from '../../sheets/draft.js';
import { afterRenaming } from '../../sheets/following.js';
import { memberOf } from '../../sheets/member-lines.js';
import { OUTFIT_TITLE, OutfitDialog } from '../../sheets/OutfitDialog.js';
import { playersOfDraft, withTeamChanged } from '../../sheets/roster.js';
import { Button } from '../../ui/Button.js';
import { Segments } from '../../ui/Segments.js';
import { TeamMark, teamClass } from '../../ui/teams.js';
import { TeamLine } from './TeamLine.js';
import type { Editing } from './useEditing.js';

interface Props {
  readonly editing: Editing;
  readonly team: string;
}

/** Renames on leaving the field, so that a name half typed never merges two teams. */
function TeamName({ editing, team }: Props) {
  const { speaker, teams } = editing;
  const [typed, setTyped] = useState<string>();
  const name = typed?.replace(/\s+/g, ' ').trim();
  const isTaken = teams.some((other) => other !== team && name && isSameTeam(other, name));
  const commit = () => {
    if (isTaken) return;
    setTyped(undefined);
    if (!name || name === team) return;
    editing.renameTeams((other) => (other === team ? name : other));
  };
  return (
    <div className="team-name">
      <input
        aria-label={speaker.say(['Nombre del bando {number}', 'Name of team {number}'], {
          number: teams.indexOf(team) + 1,
        })}
        aria-invalid={isTaken || undefined}
        maxLength={120}
        value={typed ?? team}
        onChange={(event) => setTyped(event.target.value)}
        onBlur={commit}
        onKeyDown={({ key }) => key === 'Enter' && commit()}
      />
      {isTaken && (
        <small className="field-error" role="alert">
          {speaker.say(['Ya hay un bando con ese nombre.', 'There is already a team of that name.'])}
        </small>
      )}
    </div>
  );
}

function PlayersTick({ editing, team }: Props) {
  const { speaker, draft, teams, entries, problems } = editing;
  const players = playersOfDraft({ ...draft, combatants: entries });
  const isTicked = players.includes(team);
  const isEmpty = !entries.some((entry) => entry.team === team);
  if (isEmpty && !isTicked) return null;
  const toggled = teams.filter((each) => players.includes(each) !== (each === team));
  return (
    <label className="team-players" title={speaker.term('help', 'players')}>
      <input
        type="checkbox"
        checked={isTicked}
        disabled={toggled.length === 0 && !isEmpty}
        aria-invalid={(isEmpty && problems.length > 0) || undefined}
        onChange={() => editing.change({ players: toggled.length > 0 ? toggled : undefined })}
      />
      {speaker.say(['Es el bando de los jugadores', "This is the players' team"])}
    </label>
  );
}

export function TeamCard({ editing, team, onOpen }: Props & { onOpen(): void }) {
  const { speaker, teams, entries } = editing;
  const [isOutfitting, setOutfitting] = useState(false);
  const members = [...entries.entries()].filter(([, entry]) => (entry.team ?? '') === team);
  const [control, ...otherControls] = new Set(members.map(([, entry]) => String(entry.control ?? 'tactic')));
  const open = (focus: Parameters<Editing['show']>[0]) => {
    editing.show(focus);
    onOpen();
  };
  const remove = () =>
    editing.setLineup(
      {
        teams: teams.filter((other) => other !== team),
        entries: entries.filter((entry) => (entry.team ?? '') !== team),
      },
      speaker.say(['Has quitado el bando {team}.', 'You removed the team {team}.'], { team }),
      afterRenaming(editing.draft, (other) => (other === team ? undefined : other)),
    );
  return (
    <section className={`card team-card ${teamClass(teams.indexOf(team))}`} aria-label={team}>
      <div className="team-head">
        <TeamMark index={teams.indexOf(team)} />
        <TeamName editing={editing} team={team} />
        {teams.length > 2 && (
          <Button
            look="quiet"
            icon={Trash2}
            label={`${speaker.say(['Quitar el bando', 'Remove the team'])}: ${team}`}
            onClick={remove}
          />
        )}
      </div>
      {members.length > 0 && (
        <ul>
          {members.map(([index, entry]) => (
            <TeamLine
              key={index}
              editing={editing}
              entry={entry}
              index={index}
              onOpen={() => open({ tab: 'sheet', entry: index })}
            />
          ))}
        </ul>
      )}
      {members.length > 0 && (
        <div className="team-control">
          <small>{speaker.term('keys', 'control')}</small>
          <Segments
            label={speaker.say(['Quién lleva a {team}', 'Who plays {team}'], { team })}
            value={otherControls.length > 0 ? undefined : control}
            choices={CONTROLS.toReversed().map((value) => [value, speaker.term('values', value)])}
            onChange={(value) => editing.setEntries(withTeamChanged(entries, team, { control: value }))}
          />
        </div>
      )}
      <PlayersTick editing={editing} team={team} />
      <div className="team-foot">
        <Button
          icon={Plus}
          aria-label={speaker.say(['Añadir a {team}', 'Add to {team}'], { team })}
          aria-pressed={editing.tab === 'add' && editing.team === team}
          onClick={() => open({ tab: 'add', team })}
        >
          {speaker.say(['Añadir', 'Add'])}
        </Button>
        {members.length > 0 && entries.length > 1 && (
          <Button
            look="quiet"
            icon={Swords}
            aria-label={`${speaker.say(OUTFIT_TITLE)}: ${team}`}
            onClick={() => setOutfitting(true)}
          >
            {speaker.say(OUTFIT_TITLE)}
          </Button>
        )}
      </div>
      {isOutfitting && (
        <OutfitDialog
          {...{ entries, team }}
          ruleset={editing.ruleset}
          memberOf={(entry) => editing.campaign && memberOf(editing.campaign.file, entry)}
          onApply={(next, notice) => editing.setLineup({ entries: next }, notice)}
          onClose={() => setOutfitting(false)}
        />
      )}
    </section>
  );
}
