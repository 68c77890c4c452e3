import { readFileSync } from 'node:fs';
import { EXAMPLE_CAMPAIGNS } from '../games/example-campaigns.js';
import { EXAMPLES } from '../games/example-encounters.js';
import { fold, type Language } from '../text/language.js';

export const EXAMPLE_IDS = Object.keys(EXAMPLES);

const TRANSLATED_FIELD = /\b(name|team|text|id): ([^,}\n\d]*[^,}\s\d])/g;
const SKILLS = /skills: \{[^}]*\}/g;

/** An example's file, by its id or its Spanish name. The files are in Spanish; English swaps their names. */
export function exampleText(name: string, language: Language): string | undefined {
  const typed = fold(name.replace(/\.ya?ml$/, ''));
  const found = Object.entries({ ...EXAMPLES, ...EXAMPLE_CAMPAIGNS }).find(
    ([id, { alias }]) => fold(id) === typed || fold(alias) === typed,
  );
  if (!found) return undefined;
  const [id, { english }] = found;
  const file = `${id in EXAMPLE_CAMPAIGNS ? 'campaigns/' : ''}${id}.yaml`;
  const text = readFileSync(new URL(`../../examples/${file}`, import.meta.url), 'utf8');
  if (language === 'es') return text;
  const translated = (word: string) => english[word] ?? word;
  return text
    .replace(TRANSLATED_FIELD, (_, key, value) => `${key}: ${translated(value)}`)
    .replace(SKILLS, (skills) => skills.replace(/\p{L}+/gu, translated));
}
