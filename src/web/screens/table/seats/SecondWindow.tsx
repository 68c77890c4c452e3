import { Tv } from 'lucide-react';
import { useState } from 'react';
import { useSpeaker } from '../../../preferences.js';
import { Button } from '../../../ui/Button.js';

const addressOf = (token: string) => new URL(`#screen=${token}`, location.href);

interface Props {
  /** Gives this fight a shared screen, and has `show` told its token. */
  onOpen(show: (token: string) => void): unknown;
}

export function SecondWindow({ onOpen }: Props) {
  const speaker = useSpeaker();
  const [isBlocked, setBlocked] = useState(false);
  const open = () => {
    // Within the click, or WebKit blocks it. It keeps its opener, which may be its only way to the table.
    const second = window.open(addressOf(''), 'asalto-screen', 'popup,width=1280,height=720');
    setBlocked(!second);
    return second && onOpen((token) => second.location.replace(addressOf(token)));
  };
  return (
    <section className="stack">
      <h3>{speaker.say(['La pantalla de los jugadores', "The players' screen"])}</h3>
      <p className="muted">
        {speaker.say([
          'Una segunda ventana con solo lo que pueden ver los jugadores. Arrástrala al televisor o al proyector, y deja esta abierta.',
          'A second window with only what the players may see. Drag it to the television or the projector, and keep this one open.',
        ])}
      </p>
      <div className="row">
        <Button look="primary" icon={Tv} onClick={open}>
          {speaker.say(['Abrir la pantalla de los jugadores', "Open the players' screen"])}
        </Button>
      </div>
      {isBlocked && (
        <p role="alert">
          {speaker.say([
            'El navegador ha bloqueado la ventana. Permite las ventanas emergentes de Asalto y repítelo.',
            "The browser has blocked the window. Allow Asalto's pop-up windows, and try again.",
          ])}
        </p>
      )}
    </section>
  );
}
