import type { ReactNode } from 'react';
import { useObservable } from '../../data/observable.js';
import { useSpeaker } from '../../preferences.js';
import { token } from '../../routing.js';
import { Page } from '../../ui/Page.js';

/** Shows the game master's screens to whoever came by the game master's link. */
export function Gate({ children }: { children: ReactNode }) {
  const speaker = useSpeaker();
  if (useObservable(token) !== '') return children;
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
