import { Tv } from 'lucide-react';
import { useSpeaker } from '../preferences.js';
import { Button } from '../ui/Button.js';

/** It must keep its opener, which may be its only way to the table. */
export function openScreen(token: string): void {
  const address = new URL(`#screen=${token}`, location.href);
  window.open(address, `asalto-screen-${token}`, 'popup,width=1280,height=720');
}

export function SecondWindow({ onOpen }: { onOpen(): unknown }) {
  const speaker = useSpeaker();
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
        <Button look="primary" icon={Tv} onClick={onOpen}>
          {speaker.say(['Abrir la pantalla de los jugadores', "Open the players' screen"])}
        </Button>
      </div>
    </section>
  );
}
