import { EXAMPLE_CAMPAIGNS } from './example-campaigns.js';
import { EXAMPLES } from './examples.js';
import { fold, type Language } from './language.js';

const TRANSLATED_FIELD = /\b(name|team): ([^,}\n\d]*[^,}\s\d])/g;

/**
 * An example's file, by its id or its Spanish name. The files are in Spanish; English swaps their names.
 * `read` takes a path within the folder `examples`.
 */
export function exampleIn(
  name: string,
  language: Language,
  read: (file: string) => string,
): string | undefined {
  const typed = fold(name.replace(/\.ya?ml$/, ''));
  const found = Object.entries({ ...EXAMPLES, ...EXAMPLE_CAMPAIGNS }).find(
    ([id, { alias }]) => fold(id) === typed || fold(alias) === typed,
  );
  if (!found) return undefined;
  const [id, { english }] = found;
  const text = read(`${id in EXAMPLE_CAMPAIGNS ? 'campaigns/' : ''}${id}.yaml`);
  if (language === 'es') return text;
  return text.replace(TRANSLATED_FIELD, (_, key, value) => `${key}: ${english[value] ?? value}`);
}
