import { readFileSync } from 'node:fs';
import { exampleIn } from '../text/example-files.js';
import { EXAMPLES } from '../text/examples.js';
import type { Language } from '../text/language.js';

export const EXAMPLE_IDS = Object.keys(EXAMPLES);

/** An example's file, by its id or its Spanish name. */
export const exampleText = (name: string, language: Language): string | undefined =>
  exampleIn(name, language, (file) =>
    readFileSync(new URL(`../../examples/${file}`, import.meta.url), 'utf8'),
  );
