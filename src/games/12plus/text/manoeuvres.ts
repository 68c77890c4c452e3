import type { PrintedTable, Rows } from '../../../text/game-text.js';
import { type Phrase, signed } from '../../../text/language.js';
import { type Speaker, wording } from '../../../text/speaker.js';
import { MANOEUVRE_WORDS, MANOEUVRES } from '../manoeuvres/index.js';
import { type Manoeuvre, windUpMove } from '../manoeuvres/manoeuvre.js';
import type { Figures, ManoeuvreWords } from '../manoeuvres/words.js';

const TAKES: Readonly<Record<Manoeuvre['takes'], Phrase>> = {
  attack: ['1 ataque', '1 attack'],
  defense: ['1 defensa', '1 defence'],
  turn: ['1 turno', '1 turn'],
  'two-turns': ['2 turnos', '2 turns'],
};

/** One part of each manoeuvre's words, by the name that the log knows it by. */
function gathered<T>(part: (words: ManoeuvreWords) => T | undefined, keyOf = (id: string) => id) {
  const found: Record<string, T> = {};
  for (const [id, words] of Object.entries(MANOEUVRE_WORDS)) {
    const value = part(words);
    if (value) found[keyOf(id)] = value;
  }
  return found;
}

export const STRIKES = gathered(({ opening }) => opening);
export const MOVES = {
  ...gathered(({ move }) => move),
  ...gathered(({ windUp }) => windUp, windUpMove),
  run: wording(['{by} corre {length} m', '{by} runs {length} m']),
};

function figuresOf({ bonusDice = '', multiplier = 1, guard = 0, guardOnMiss = 0 }: Manoeuvre): Figures {
  return { bonusDice, multiplier: `${multiplier}`, guard: signed(guard), guardOnMiss: signed(guardOnMiss) };
}

export function manoeuvreTable(speaker: Speaker): Rows {
  const heading = speaker
    .say(['Maniobra|Id|Modos|Tiempo|Efecto', 'Manoeuvre|Id|Modes|Takes|Effect'])
    .split('|');
  const rows = MANOEUVRES.map((manoeuvre) => [
    speaker.term('orders', manoeuvre.id),
    manoeuvre.id,
    manoeuvre.modes.map((mode) => speaker.term('values', mode)).join(', '),
    speaker.say(TAKES[manoeuvre.takes]),
    speaker.say(MANOEUVRE_WORDS[manoeuvre.id].effect(figuresOf(manoeuvre))),
  ]);
  return [heading, ...rows];
}

export const printedTable = (speaker: Speaker): PrintedTable => ({
  title: speaker.say(['Maniobras', 'Manoeuvres']),
  // On paper nobody needs the ids.
  rows: manoeuvreTable(speaker).map((row) => row.toSpliced(1, 1)),
});
