import type { PrintedTable, Rows } from '../../../text/game-text.js';
import type { Phrases } from '../../../text/language.js';
import type { Speaker } from '../../../text/speaker.js';
import { MANOEUVRES } from '../manoeuvres.js';

const TAKES: Phrases = {
  attack: ['1 ataque', '1 attack'],
  defense: ['1 defensa', '1 defence'],
  turn: ['1 turno', '1 turn'],
  'two-turns': ['2 turnos', '2 turns'],
};

const GUARD = [
  '+2 a la dificultad de sus atacantes; no ataca.',
  "+2 to its attackers' difficulty; no attack.",
] as const;
const DOUBLED = [
  'Daño × 2. Si falla, −6 a su defensa.',
  'Damage × 2. On a miss, −6 to its defence.',
] as const;

const EFFECTS: Phrases = {
  attack: [
    'Con un arma; volando por sí mismo, solo a distancia; en aeronave, solo empotrada.',
    'With a weapon; when aerial, ranged only; in an aircraft, built-in only.',
  ],
  grab: [
    'El objetivo no ataca en su próximo turno. Si falla, −4 a su defensa.',
    'The target cannot attack on its next turn. On a miss, −4 to its defence.',
  ],
  'total-defense': GUARD,
  charge: ['Suma su Constitución al daño.', 'Adds its Constitución to the damage.'],
  'mount-attack': ['Quien ataca es la montura.', 'The mount strikes.'],
  gallop: ['Alcanza 4 × la velocidad en tierra de la montura.', "Reaches 4 × the mount's ground speed."],
  'gallop-attack': [
    'Al galope y en su trayectoria; suma la velocidad en tierra al daño. Luego sigue o frena.',
    'At a gallop and on its path; adds the ground speed to the damage. Then it rides on or stops.',
  ],
  trample: DOUBLED,
  leap: [
    'Suma 1d12 al daño y deja la montura. Si falla, 1d12 + Saltar o sufre la caída.',
    'Adds 1d12 to the damage and leaves the mount. On a miss, 1d12 + Saltar or it takes the fall.',
  ],
  dive: DOUBLED,
  evade: GUARD,
  'mount-grab': [
    'Apresa al objetivo; cada turno, 1d12 + Potencia enfrentada para mantenerlo.',
    'Holds the target; each turn, an opposed 1d12 + Potencia keeps it.',
  ],
};

export function manoeuvreTable(speaker: Speaker): Rows {
  const heading = speaker
    .say(['Maniobra|Id|Modos|Tiempo|Efecto', 'Manoeuvre|Id|Modes|Takes|Effect'])
    .split('|');
  const rows = MANOEUVRES.map(({ id, modes, takes }) => [
    speaker.term('orders', id),
    id,
    Object.keys(modes)
      .map((mode) => speaker.term('values', mode))
      .join(', '),
    speaker.say(TAKES[takes] ?? ['', '']),
    speaker.say(EFFECTS[id] ?? ['', '']),
  ]);
  return [heading, ...rows];
}

export const printedTable = (speaker: Speaker): PrintedTable => ({
  title: speaker.say(['Maniobras', 'Manoeuvres']),
  // On paper nobody needs the ids.
  rows: manoeuvreTable(speaker).map((row) => row.toSpliced(1, 1)),
});
