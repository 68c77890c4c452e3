import { type Path, type Problem, problem } from '../../schema/problem.js';

/** What an accent becomes when a Mac's, DOS's or UTF-8 text is read as Windows', or Windows' as UTF-8. */
const GARBLED = /\p{L}[–—‡Ž¤¢]+\p{Ll}|\p{Ll}[‡Ž¤¢]|\p{Ll}{2}’[ao]s?(?!\p{L})|Ã[\xa1-\xbf]|\uFFFD/u;
const NAMING: Path = ['name', 'team'];

/** One warning for a whole file, at the first name in it that looks garbled. */
export function garbledNames(value: unknown, path: Path = []): Problem[] {
  if (typeof value === 'string')
    return NAMING.includes(path.at(-1) ?? '') && GARBLED.test(value)
      ? [problem('garbled-accents', { value }, path)]
      : [];
  if (typeof value !== 'object' || value === null) return [];
  for (const [key, inner] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    const found = key === 'map' ? [] : garbledNames(inner, [...path, key]);
    if (found.length > 0) return found;
  }
  return [];
}
