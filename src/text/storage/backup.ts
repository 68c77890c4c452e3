import type { Speaker } from '../speaker.js';

const PARTS = {
  campaigns: ['{count} {count|campaña|campañas}', '{count} {count|campaign|campaigns}'],
  fights: ['{count} {count|combate|combates}', '{count} {count|fight|fights}'],
  encounters: ['{count} {count|encuentro|encuentros}', '{count} {count|encounter|encounters}'],
  library: ['{count} {count|ficha|fichas}', '{count} {count|sheet|sheets}'],
} as const;

type Counts = Readonly<Record<keyof typeof PARTS, number>>;
type Restored = Counts &
  Readonly<Record<'updated' | 'unchanged' | 'copied', Counts>> & { readonly copies: readonly string[] };

/** Empty if there is nothing to count. */
const describeCounts = (speaker: Speaker, counts: Counts): string =>
  speaker.list(
    (['campaigns', 'fights', 'encounters', 'library'] as const)
      .filter((part) => counts[part] > 0)
      .map((part) => speaker.say(PARTS[part], { count: counts[part] })),
  );

export const describeBackup = (speaker: Speaker, file: string, counts: Counts): string =>
  speaker.say(['Guardado en {file}: {parts}.', 'Saved to {file}: {parts}.'], {
    file,
    parts: describeCounts(speaker, counts) || speaker.say(['aún no hay nada', 'there is nothing yet']),
  });

/** A line for each thing that happened. */
export function describeRestored(speaker: Speaker, restored: Restored): string[] {
  const names = speaker.list(restored.copies.map((name) => speaker.say(['«{name}»', '"{name}"'], { name })));
  const [added, updated, unchanged, copied] = [
    restored,
    restored.updated,
    restored.unchanged,
    restored.copied,
  ].map((counts) => describeCounts(speaker, counts));
  const lines = [
    added && speaker.say(['Añadido: {added}.', 'Added: {added}.'], { added }),
    updated && speaker.say(['Puesto al día: {updated}.', 'Brought up to date: {updated}.'], { updated }),
    unchanged &&
      speaker.say(
        [
          'Sin tocar, porque aquí está igual o más al día: {unchanged}.',
          'Left alone, being the same or newer here: {unchanged}.',
        ],
        { unchanged },
      ),
    copied &&
      speaker.say(
        [
          'Copiado aparte, porque ha cambiado en los dos sitios: {copied}. Lo de aquí sigue igual, y lo del archivo está en {names}.',
          'Copied, having changed in both places: {copied}. Yours is as it was, and the version from the file is in {names}.',
        ],
        { copied, names },
      ),
  ].flatMap((line) => line || []);
  return lines.length > 0 ? lines : [speaker.say(['Esa copia está vacía.', 'That backup is empty.'])];
}

/** With room left for the mark, within a name's limit. */
const LONGEST_NAME_KEPT = 60;

export function copyName(speaker: Speaker, original: string, number: number): string {
  const name = [...original].slice(0, LONGEST_NAME_KEPT).join('');
  const numbered = number > 1 ? ` ${number}` : '';
  return speaker.say(['{name} (copia{numbered})', '{name} (copy{numbered})'], { name, numbered }).trim();
}

export const LEFT_OUT = [
  '{damaged} {damaged|combate dañado queda|combates dañados quedan} fuera de la copia.',
  '{damaged} damaged {damaged|fight is|fights are} left out of the backup.',
] as const;
