import { Plus, Users } from 'lucide-react';
import { type DraftCombatant, nameOf } from '../../sheets/draft.js';
import { joined } from '../../sheets/roster.js';
import { Button } from '../../ui/Button.js';
import type { Editing } from './useEditing.js';

/** Puts the members who are not yet in an encounter into it: all at once, or one by one. */
export function PartyPicks({ editing }: { editing: Editing }) {
  const { speaker, entries, teams, campaign } = editing;
  const absent = (campaign?.file.party ?? []).filter(
    ({ id }) => !entries.some(({ member }) => member === id),
  );
  if (absent.length === 0) return null;
  const bring = (members: readonly DraftCombatant[]) => {
    const team = entries.find(({ member }) => member !== undefined)?.team ?? teams[0];
    const lines = members.map(({ id, name, control }) => ({ member: id, id, name, team, control }));
    editing.setGrown(joined(entries, lines, teams));
  };
  return (
    <div className="row">
      <Button look="primary" icon={Users} onClick={() => bring(absent)}>
        {speaker.say(['Traer a todo el grupo', 'Bring the whole party'])}
      </Button>
      {absent.map((member) => (
        <Button key={member.id} icon={Plus} onClick={() => bring([member])}>
          <span className="clip">{nameOf(member)}</span>
        </Button>
      ))}
    </div>
  );
}
