/** Whatever in a stored text could name a picture. It needs no parsing, so a damaged record keeps its pictures too. */
export const hashesIn = (texts: readonly string[]): Set<string> =>
  new Set(texts.flatMap((text) => text.match(/[0-9a-f]{64}/g) ?? []));
