import { useSpeaker } from '../../preferences.js';
import type { PhonesProps } from '../served/Phones.js';

/** Phones cannot reach a table that is inside a page. */
export function Phones(_: PhonesProps) {
  const speaker = useSpeaker();
  return (
    <div className="invite-notice">
      <b>{speaker.say(['Los móviles necesitan el servidor de Asalto.', "Phones need Asalto's server."])}</b>{' '}
      {speaker.say(['Para pasarte a él con todo lo tuyo:', 'To move there with all that you have:'])}
      <ol>
        <li>
          {speaker.say([
            'En Inicio, pulsa «Copia de seguridad» y descárgala.',
            'On Home, press "Backup" and download one.',
          ])}
        </li>
        <li>
          {speaker.say([
            'En un ordenador con Node.js y la carpeta de Asalto, escribe ',
            "On a computer with Node.js and Asalto's folder, type ",
          ])}
          <code>npm start</code>.
        </li>
        <li>
          {speaker.say([
            'Restaura allí la copia: los combates siguen donde estaban.',
            'Restore the backup there: the fights go on where they stood.',
          ])}
        </li>
      </ol>
    </div>
  );
}
