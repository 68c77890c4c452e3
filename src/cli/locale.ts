/** The system's locale for numbers, such as `es_MX.UTF-8`. Windows keeps it outside the environment. */
export function numberLocale(): string | undefined {
  const { LC_ALL, LC_NUMERIC, LANG } = process.env;
  const system = process.platform === 'win32' ? Intl.NumberFormat().resolvedOptions().locale : undefined;
  return LC_ALL || LC_NUMERIC || LANG || system;
}
