import { Tv, UserPlus } from 'lucide-react';
import { lazy, useState } from 'react';
import type { Hero } from '../../../formats/index.js';
import type { Choice, Offer } from '../../../host/index.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';
import { Checkbox, toggled } from '../../ui/Checkbox.js';
import { Lazy } from '../../ui/Lazy.js';

const HeroMaker = lazy(() => import('../../characters/HeroMaker.js'));

/** A new character, until its player has a seat. */
export interface Making {
  readonly isShown: boolean;
  readonly hero?: Hero;
}

interface Props {
  readonly offer: Offer;
  readonly isOffline: boolean;
  readonly making?: Making;
  onMake(making: Making): void;
  onAsk(choice: Choice): void;
}

export function CharacterChoice({ offer, isOffline, making, onMake, onAsk }: Props) {
  const speaker = useSpeaker();
  const [ticked, setTicked] = useState<readonly string[]>([]);
  const [hasDice, setHasDice] = useState(false);
  // The offer may change under the player's finger.
  const characters = ticked.filter((id) => offer.characters.some((each) => each.id === id));
  const question = speaker.say(['¿A quién llevas?', 'Whom do you play?']);
  const dice = hasDice ? 'real' : 'app';
  const ownDice = (
    <Checkbox checked={hasDice} onChange={setHasDice}>
      {speaker.say(['Tiro mis propios dados', 'I roll my own dice'])}
    </Checkbox>
  );
  const { kit } = offer;
  const hero = making?.hero;
  if (kit && making?.isShown)
    return (
      <Lazy>
        <HeroMaker
          {...{ kit, hero, isOffline }}
          onChange={(next) => onMake({ isShown: true, hero: next })}
          onAsk={() => onAsk({ characters: [], hero, dice })}
        >
          {ownDice}
        </HeroMaker>
        <Button look="quiet" onClick={() => onMake({ isShown: false, hero })}>
          {speaker.say(['Volver', 'Back'])}
        </Button>
      </Lazy>
    );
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
          {ownDice}
          <Button
            look="primary"
            disabled={isOffline || characters.length === 0}
            onClick={() => onAsk({ characters, dice })}
          >
            {speaker.say(['Pedir entrar', 'Ask to join'])}
          </Button>
        </>
      )}
      {kit && (
        <Button
          look={offer.characters.length > 0 ? 'plain' : 'primary'}
          icon={UserPlus}
          onClick={() => onMake({ isShown: true, hero })}
        >
          {speaker.say(
            hero
              ? ['Seguir con mi personaje', 'Go on with my character']
              : ['Crear un personaje', 'Make a character'],
          )}
        </Button>
      )}
      {offer.hasScreen && (
        <Button icon={Tv} disabled={isOffline} onClick={() => onAsk({ characters: [] })}>
          {speaker.say(['Ser la pantalla común', 'Be the shared screen'])}
        </Button>
      )}
    </div>
  );
}
