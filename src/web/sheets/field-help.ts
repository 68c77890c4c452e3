/** What a sheet's form tells a newcomer about each field, and which fields it asks for first. */
import type { Ruleset } from '../../engine/index.js';
import { rulesetOf } from '../../games/index.js';
import type { Phrases, Speaker } from '../../text/index.js';

export const HELP: Phrases = {
  control: [
    'Una persona elige cada acción; la aplicación juega sola.',
    'A person chooses each action; the app plays by itself.',
  ],
  tactic: [
    'Cómo lo juega la aplicación, o qué sugiere a quien lo lleva.',
    'How the app plays it, or what it suggests to its player.',
  ],
  dice: ['Los reales se tiran en la mesa y se teclean.', 'Real ones are rolled at the table and typed in.'],
  hidden: [
    'Los jugadores no lo ven hasta que ataca o lo revelas.',
    'Players do not see it until it attacks or you reveal it.',
  ],
  counters: [
    'Lo que quieras llevar: fatiga, suerte, monedas.',
    'Whatever you want to track: fatigue, luck, coins.',
  ],
  abilities: ['Pociones, conjuros y lo que no sea un arma.', 'Potions, spells and whatever is no weapon.'],
  id: ['Solo para archivos y la terminal.', 'Only for files and the terminal.'],
  at: ['En metros.', 'In metres.'],
  altitude: ['En metros, si vuela.', 'In metres, if it flies.'],
  defense: ['Lo que hay que sacar para acertarle.', 'What an attack on it must reach.'],
  protection: ['Se resta de cada daño.', 'Taken off all damage.'],
  stunLost: ['Los que le faltan al empezar.', 'Those gone at the start.'],
};

/** The statistics that matter first, which are those that all our ready sheets give: each with its least and most. */
export function mainStatistics({ id }: Ruleset): Map<string, readonly [number, number]> {
  const { sheetFields, templates } = rulesetOf(id);
  return new Map(
    Object.keys(sheetFields).flatMap((key) => {
      const values = Object.values(templates).map((template) => Reflect.get(template, key));
      return values.every(Number.isFinite) ? [[key, [Math.min(...values), Math.max(...values)]]] : [];
    }),
  );
}

/** The game's usual range where it has one, and else that of our ready sheets, which is said to be theirs. */
export function rangesOf(speaker: Speaker, ruleset: Ruleset): Record<string, string> {
  const ours = [...mainStatistics(ruleset)].map(([key, [least, most]]) => [
    key,
    speaker.say(['Fichas listas: de {least} a {most}.', 'Ready sheets: {least} to {most}.'], { least, most }),
  ]);
  const games = Object.entries(ruleset.sheetFields).flatMap(([key, { usual }]) =>
    usual
      ? [[key, speaker.say(['Una persona: de {least} a {most}.', 'A person: {least} to {most}.'], usual)]]
      : [],
  );
  return Object.fromEntries([...ours, ...games]);
}
