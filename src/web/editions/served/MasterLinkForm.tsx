import { RefreshCw } from 'lucide-react';
import { useState } from 'react';
import type { Problem } from '../../../schema/problem.js';
import { useObservable } from '../../data/observable.js';
import { problemsOf } from '../../data/problems.js';
import { CopyLink } from '../../invite/CopyLink.js';
import { replaceToken, token } from '../../routing.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';
import { Problems } from '../../ui/Problems.js';
import { request } from './server-client.js';

/** The link itself is never drawn: a screen that others can see is one way in which it leaks. */
export default function MasterLinkForm() {
  const speaker = useSpeaker();
  const link = new URL(`#token=${useObservable(token)}`, location.href).href;
  const [{ isDone, problems }, setResult] = useState<{ isDone?: boolean; problems?: readonly Problem[] }>({});
  const replace = () =>
    request<{ token: string }>(token.get(), { method: 'POST', path: '/token' }).then(
      (answer) => {
        replaceToken(answer.token);
        setResult({ isDone: true });
      },
      (error) => setResult({ problems: problemsOf(error) }),
    );
  return (
    <>
      <p>
        {speaker.say([
          'Quien tenga el enlace del máster puede verlo y cambiarlo todo. Si ha llegado a otras manos, cámbialo: el anterior deja de valer al instante, y este navegador sigue dentro.',
          "Whoever has the game master's link can see and change everything. If it has reached someone else, replace it: the old one stops working at once, and this browser stays in.",
        ])}
      </p>
      <p className="muted">
        {speaker.say([
          'Los enlaces de los jugadores siguen valiendo. Si alguien ha podido copiarlos, retíralos e invita de nuevo.',
          "The players' links go on working. If someone may have copied them, revoke them and invite again.",
        ])}
      </p>
      <div className="row">
        <Button look="primary" icon={RefreshCw} onClick={replace}>
          {speaker.say(['Cambiar mi enlace', 'Replace my link'])}
        </Button>
        <CopyLink link={link} name={speaker.say(['máster', 'the game master'])} />
      </div>
      <p role="status">
        {isDone &&
          speaker.say([
            'Enlace cambiado. Copia el nuevo para tus marcadores y tus otros dispositivos.',
            'The link has been replaced. Copy the new one for your bookmarks and your other devices.',
          ])}
      </p>
      <Problems problems={problems} />
    </>
  );
}
