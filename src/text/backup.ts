const PARTS = [
  '{fights} {fights|combate|combates}, {encounters} {encounters|encuentro|encuentros} y {library} {library|ficha|fichas}',
  '{fights} {fights|fight|fights}, {encounters} {encounters|encounter|encounters} and {library} {library|sheet|sheets}',
] as const;

export const BACKED_UP = [`Guardado en {file}: ${PARTS[0]}.`, `Saved to {file}: ${PARTS[1]}.`] as const;

export const LEFT_OUT = [
  '{damaged} {damaged|combate dañado queda|combates dañados quedan} fuera de la copia.',
  '{damaged} damaged {damaged|fight is|fights are} left out of the backup.',
] as const;

export const RESTORED = [
  `Añadido: ${PARTS[0]}. Ya estaban: {skipped}.`,
  `Added: ${PARTS[1]}. Already here: {skipped}.`,
] as const;

export type Contents = Readonly<Record<'fights' | 'encounters' | 'library' | 'damaged', readonly unknown[]>>;

export const countsOf = ({ fights, encounters, library, damaged }: Contents) => ({
  fights: fights.length,
  encounters: encounters.length,
  library: library.length,
  damaged: damaged.length,
});
