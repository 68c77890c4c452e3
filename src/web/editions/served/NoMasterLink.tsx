import { Doorstep } from '../../joining/Doorstep.js';
import { useSpeaker } from '../../speaker.js';
import { Page } from '../../ui/Page.js';

/** `asalto relay` serves this same page, with this mark and no table behind it. */
const IS_PLAYERS_ONLY = document.querySelector('meta[name="asalto-players-only"]') !== null;

export default function NoMasterLink() {
  const speaker = useSpeaker();
  if (IS_PLAYERS_ONLY)
    return (
      <Doorstep>
        <p>
          {speaker.say([
            'Para jugar, abre el enlace entero que te ha dado el máster, o escanea su código.',
            'To play, open the whole link that your game master gave you, or scan their code.',
          ])}
        </p>
      </Doorstep>
    );
  return (
    <Page title={speaker.say(['Falta tu enlace', 'Your link is missing'])}>
      <p>
        {speaker.say([
          'Abre el enlace completo que Asalto imprime al arrancar, con su «#token=…». Si eres jugador, escanea el código que te enseñe el máster.',
          'Open the whole link that Asalto prints when it starts, with its "#token=…". If you are a player, scan the code that the game master shows you.',
        ])}
      </p>
    </Page>
  );
}
