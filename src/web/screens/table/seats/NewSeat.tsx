import { Tv, UserPlus } from 'lucide-react';
import { Fragment, useState } from 'react';
import { type Combatant, type Profile, teamsAmong } from '../../../../engine/index.js';
import { useSpeaker } from '../../../preferences.js';
import { Button } from '../../../ui/Button.js';
import { Checkbox, toggled } from '../../../ui/Checkbox.js';
import { Segments } from '../../../ui/Segments.js';

interface ChecksProps {
  readonly legend: string;
  readonly combatants: readonly Combatant[];
  readonly checked: readonly string[];
  onChange(id: string, checked: boolean): void;
}

export function CombatantChecks({ legend, combatants, checked, onChange }: ChecksProps) {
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

interface Props {
  readonly combatants: readonly Combatant[];
  onAdd(combatants: readonly string[], dice?: Profile['dice']): void;
}

export function NewSeat({ combatants, onAdd }: Props) {
  const speaker = useSpeaker();
  const [chosen, setChosen] = useState<readonly string[]>([]);
  const [pickedDice, setDice] = useState<Profile['dice']>();
  const dice = pickedDice ?? combatants.find(({ id }) => id === chosen[0])?.profile.dice ?? 'app';
  const legend = speaker.say(['¿A quién lleva el jugador?', 'Whom does the player play?']);
  const invite = () => {
    onAdd(chosen, dice);
    setChosen([]);
  };
  return (
    <section className="stack">
      <h3>{legend}</h3>
      <CombatantChecks
        legend={legend}
        combatants={combatants}
        checked={chosen}
        onChange={(id) => setChosen(toggled(chosen, id))}
      />
      <Segments<Profile['dice']>
        label={speaker.term('keys', 'dice')}
        value={dice}
        choices={[
          ['app', speaker.say(['Tira la aplicación', 'The app rolls'])],
          ['real', speaker.say(['Dados reales', 'Real dice'])],
        ]}
        onChange={setDice}
      />
      <div className="row">
        <Button look="primary" icon={UserPlus} disabled={chosen.length === 0} onClick={invite}>
          {speaker.say(['Invitar', 'Invite'])}
        </Button>
        <Button icon={Tv} onClick={() => onAdd([])}>
          {speaker.say(['Añadir una pantalla común', 'Add a shared screen'])}
        </Button>
      </div>
    </section>
  );
}
