import { Fragment } from 'react';
import { type Combatant, teamsAmong } from '../../../../engine/index.js';
import { useSpeaker } from '../../../speaker.js';
import { Checkbox } from '../../../ui/Checkbox.js';

interface Props {
  readonly legend: string;
  readonly combatants: readonly Combatant[];
  readonly checked: readonly string[];
  onChange(id: string, checked: boolean): void;
}

export function CombatantChecks({ legend, combatants, checked, onChange }: Props) {
  const speaker = useSpeaker();
  const check = ({ id, profile, hidden }: Combatant) => (
    <Checkbox key={id} checked={checked.includes(id)} onChange={(isChecked) => onChange(id, isChecked)}>
      {profile.name}
      {hidden && <span className="tag">{speaker.say(['Oculto', 'Hidden'])}</span>}
    </Checkbox>
  );
  return (
    <fieldset className="checks" aria-label={legend}>
      {teamsAmong(combatants).map((team) => (
        <Fragment key={team}>
          <small className="muted">{team}</small>
          {combatants.filter(({ profile }) => profile.team === team).map(check)}
        </Fragment>
      ))}
    </fieldset>
  );
}
