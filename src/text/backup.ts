import type { Phrase } from './language.js';

const PARTS: Phrase = [
  '{fights} {fights|combate|combates}, {encounters} {encounters|encuentro|encuentros} y {library} {library|ficha|fichas}',
  '{fights} {fights|fight|fights}, {encounters} {encounters|encounter|encounters} and {library} {library|sheet|sheets}',
];

export const BACKED_UP: Phrase = [`Guardado en {file}: ${PARTS[0]}.`, `Saved to {file}: ${PARTS[1]}.`];

export const LEFT_OUT: Phrase = [
  '{damaged} {damaged|combate dañado queda|combates dañados quedan} fuera de la copia.',
  '{damaged} damaged {damaged|fight is|fights are} left out of the backup.',
];

export const RESTORED: Phrase = [
  `Añadido: ${PARTS[0]}. Ya estaban: {skipped}.`,
  `Added: ${PARTS[1]}. Already here: {skipped}.`,
];

export type Contents = Readonly<Record<'fights' | 'encounters' | 'library' | 'damaged', readonly unknown[]>>;

export const countsOf = ({ fights, encounters, library, damaged }: Contents) => ({
  fights: fights.length,
  encounters: encounters.length,
  library: library.length,
  damaged: damaged.length,
});
