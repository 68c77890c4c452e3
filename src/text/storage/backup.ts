import type { Speaker } from '../speaker.js';

type Part = 'fights' | 'encounters' | 'library' | 'campaigns';
type Counts = Readonly<Record<Part, number>>;
type Contents = Readonly<Record<Part | 'damaged', readonly unknown[]>>;

export const countsOf = ({ fights, encounters, library, campaigns, damaged }: Contents) => ({
  fights: fights.length,
  encounters: encounters.length,
  library: library.length,
  campaigns: campaigns.length,
  damaged: damaged.length,
});

function describeCounts(speaker: Speaker, { campaigns, ...counts }: Counts): string {
  const loose = speaker.say(
    [
      '{fights} {fights|combate|combates}, {encounters} {encounters|encuentro|encuentros} y {library} {library|ficha|fichas}',
      '{fights} {fights|fight|fights}, {encounters} {encounters|encounter|encounters} and {library} {library|sheet|sheets}',
    ],
    counts,
  );
  if (!campaigns) return loose;
  return speaker.say(
    [
      '{campaigns} {campaigns|campaña|campañas}, {loose}',
      '{campaigns} {campaigns|campaign|campaigns}, {loose}',
    ],
    { campaigns, loose },
  );
}

export const describeBackup = (speaker: Speaker, file: string, counts: Counts): string =>
  speaker.say(['Guardado en {file}: {parts}.', 'Saved to {file}: {parts}.'], {
    file,
    parts: describeCounts(speaker, counts),
  });

export const describeRestored = (speaker: Speaker, counts: Counts & { readonly skipped: number }): string =>
  speaker.say(['Añadido: {parts}. Ya estaban: {skipped}.', 'Added: {parts}. Already here: {skipped}.'], {
    parts: describeCounts(speaker, counts),
    skipped: counts.skipped,
  });

export const LEFT_OUT = [
  '{damaged} {damaged|combate dañado queda|combates dañados quedan} fuera de la copia.',
  '{damaged} damaged {damaged|fight is|fights are} left out of the backup.',
] as const;
