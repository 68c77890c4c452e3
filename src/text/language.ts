export const LANGUAGES = ['es', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Both languages side by side, so that neither can be forgotten. A term may add other spellings that files accept. */
export type Phrase = readonly [es: string, en: string, ...aliases: string[]];
export type Phrases = Readonly<Record<string, Phrase>>;

type NameOf<Inside> = Inside extends `${infer Name}|${string}` ? Name : Inside;
type NamesIn<Text> = Text extends `${string}{${infer Inside}}${infer Rest}`
  ? NameOf<Inside> | NamesIn<Rest>
  : never;

/** The `{names}` that either language asks for. They are lost on a constant typed `Phrase`: write it `as const`. */
export type Placeholders<P extends Phrase> = NamesIn<P[0] | P[1]>;

/** What a table of problems declares: each code with its placeholders. */
export type CodesOf<Table extends Phrases> = { readonly [Code in keyof Table]: Placeholders<Table[Code]> };

export const inLanguage = (language: Language, phrase: Phrase): string => phrase[language === 'es' ? 0 : 1];

/** The language of a locale such as `es_ES.UTF-8` or `es-MX`. */
export const languageOf = (locale: string | undefined): Language =>
  /^es($|[-_.])/i.test(locale ?? '') ? 'es' : 'en';

/** For matching what people type: no case, accents, spaces or punctuation. */
export const fold = (written: string): string =>
  written
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

const numberFormats = new Map<string, Intl.NumberFormat>();

export function formatNumber(
  language: Language,
  value: number,
  digits = 2,
  style: 'decimal' | 'percent' = 'decimal',
): string {
  const key = `${language} ${digits} ${style}`;
  let format = numberFormats.get(key);
  if (!format) {
    format = new Intl.NumberFormat(language, {
      style,
      maximumFractionDigits: digits,
      signDisplay: 'negative',
    });
    numberFormats.set(key, format);
  }
  return format.format(value).replace('-', '−');
}

/** For a box that shows numbers in this language: there a Spanish "30,009" has decimals, though in a file it is a doubt. */
export const withDecimalPoint = (language: Language, typed: string): string =>
  language === 'es' ? typed.replace(/(?<=\d),(?=\d{3}(?!\d))/, '.') : typed;

/** Never rounds a doubt into a certainty. */
export function formatChance(language: Language, chance: number, digits = 1): string {
  const step = 10 ** -(digits + 2);
  const percent = (value: number) => formatNumber(language, value, digits, 'percent');
  if (chance > 0 && chance < step / 2) return `<${percent(step)}`;
  return chance < 1 && chance >= 1 - step / 2 ? `>${percent(1 - step)}` : percent(chance);
}

export const formatList = (language: Language, items: readonly string[]): string =>
  new Intl.ListFormat(language === 'en' ? 'en-GB' : language).format(items);

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
