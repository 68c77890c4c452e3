/**
 * Whether spreadsheets there write 1,5 and so part a CSV's cells with semicolons. It goes by the region of a locale
 * such as `es_MX.UTF-8` or `en-ES`, and by the language only when there is none.
 */
export function writesDecimalCommas(locale: string | undefined, language: string): boolean {
  const region = /^[a-z]{2,3}(?:[-_][a-z]{4})?[-_]([a-z]{2}|\d{3})(?![a-z\d])/i.exec(locale ?? '')?.[1];
  const home = region ? `${new Intl.Locale(`und-${region}`).maximize().language}-${region}` : language;
  return new Intl.NumberFormat(home).format(1.5).includes(',');
}
