const randomHex = (bytes: number): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

export const newId = (): string => randomHex(6);

export const newToken = (): string => randomHex(18);

/** One of too many for a player to find it by trying them against the rolls seen. */
export const secretSeed = (): number => Number.parseInt(randomHex(6), 16);
