import type { Phrase } from '../../../../text/index.js';
import { useSpeaker } from '../../../speaker.js';

/** Most keys have one name in both languages. */
const SHORTCUTS: [keys: string | Phrase, does: Phrase][] = [
  [
    ['Intro', 'Enter'],
    [
      'Aceptar la sugerencia, o la orden que has empezado',
      'Accept the suggestion, or the order that you have begun',
    ],
  ],
  ['G', ['Aceptar las sugerencias de todo el grupo', "Accept the whole group's suggestions"]],
  ['← →', ['Cambiar de acción o de arma', 'Change the action or weapon']],
  ['1 … 9', ['Dar la orden con esa opción', 'Give the order with that option']],
  [
    ['S / N', 'Y / N'],
    ['Detener o mantener el agarre: sí o no', 'Parry, or keep the hold: yes or no'],
  ],
  ['Z', ['Deshacer', 'Undo']],
  [
    ['Mayús + Z', 'Shift + Z'],
    ['Rehacer', 'Redo'],
  ],
  ['P', ['Pausar o reanudar las tácticas', 'Pause or resume the tactics']],
  ['.', ['Un paso de las tácticas', 'One step of the tactics']],
  ['M', ['Arbitrar: buscar una decisión', 'Overrule: search for a ruling']],
  ['D', ['Pruebas y dados', 'Checks and dice']],
  ['R', ['Reglas', 'Rules']],
  ['X', ['Señalar en el mapa', 'Point at the map']],
  ['F', ['Ampliar o reducir el mapa', 'Enlarge or shrink the map']],
  [
    ['Tab + flechas', 'Tab + arrows'],
    ['Mover una ficha del mapa 1 m; con Mayús, 5 m', 'Move a token on the map 1 m; with Shift, 5 m'],
  ],
  ['?', ['Esta lista', 'This list']],
];

export default function Shortcuts() {
  const speaker = useSpeaker();
  return (
    <table className="data">
      <tbody>
        {SHORTCUTS.map(([keys, does]) => (
          <tr key={does[1]}>
            <th scope="row">
              <kbd>{typeof keys === 'string' ? keys : speaker.say(keys)}</kbd>
            </th>
            <td>{speaker.say(does)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
