import { Tv } from 'lucide-react';
import { useState } from 'react';
import { useSpeaker } from '../../../speaker.js';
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
    <>
      <Button icon={Tv} onClick={open}>
        {speaker.say(['Abrir la pantalla de los jugadores', "Open the players' screen"])}
      </Button>
      <small>
        {speaker.say([
          'Otra ventana, con solo lo que ellos pueden ver, para arrastrarla al televisor. No necesita la sala.',
          'A second window with only what they may see, to drag to the television. It needs no room.',
        ])}
      </small>
      {isBlocked && (
        <p role="alert">
          {speaker.say([
            'El navegador ha bloqueado la ventana. Permite las ventanas emergentes de Asalto y repítelo.',
            "The browser has blocked the window. Allow Asalto's pop-up windows, and try again.",
          ])}
        </p>
      )}
    </>
  );
}
