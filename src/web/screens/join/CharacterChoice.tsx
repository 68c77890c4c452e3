import { Tv } from 'lucide-react';
import { useState } from 'react';
import type { Choice, Offer } from '../../../host/index.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';
import { Checkbox, toggled } from '../../ui/Checkbox.js';

interface Props {
  readonly offer: Offer;
  readonly isOffline: boolean;
  onAsk(choice: Choice): void;
}

export function CharacterChoice({ offer, isOffline, onAsk }: Props) {
  const speaker = useSpeaker();
  const [ticked, setTicked] = useState<readonly string[]>([]);
  const [hasDice, setHasDice] = useState(false);
  // The offer may change under the player's finger.
  const characters = ticked.filter((id) => offer.characters.some((each) => each.id === id));
  const question = speaker.say(['¿A quién llevas?', 'Whom do you play?']);
  return (
    <div className="join stack">
      {offer.characters.length === 0 ? (
        <p>
          {speaker.say([
            'Aún no hay personajes que elegir. Aparecerán aquí cuando el máster los tenga.',
            'There are no characters to choose yet. They will show here once the game master has them.',
          ])}
        </p>
      ) : (
        <>
          <h2>{question}</h2>
          <fieldset className="stack" aria-label={question}>
            {offer.characters.map(({ id, name, isTaken }) => (
              <Checkbox
                key={id}
                className={characters.includes(id) ? 'card chosen' : 'card'}
                checked={characters.includes(id)}
                onChange={() => setTicked(toggled(ticked, id))}
              >
                <b>{name}</b>
                {isTaken && <span className="tag">{speaker.say(['Ya tiene jugador', 'Has a player'])}</span>}
              </Checkbox>
            ))}
          </fieldset>
          <Checkbox checked={hasDice} onChange={setHasDice}>
            {speaker.say(['Tiro mis propios dados', 'I roll my own dice'])}
          </Checkbox>
          <Button
            look="primary"
            disabled={isOffline || characters.length === 0}
            onClick={() => onAsk({ characters, dice: hasDice ? 'real' : 'app' })}
          >
            {speaker.say(['Pedir entrar', 'Ask to join'])}
          </Button>
        </>
      )}
      {offer.hasScreen && (
        <Button icon={Tv} disabled={isOffline} onClick={() => onAsk({ characters: [] })}>
          {speaker.say(['Ser la pantalla común', 'Be the shared screen'])}
        </Button>
      )}
    </div>
  );
}
