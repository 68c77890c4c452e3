/** How long two lists agree, given that they differ only towards their ends. It costs what has changed. */
export function sharedLength<T>(before: readonly T[], after: readonly T[]): number {
  let length = Math.min(before.length, after.length);
  while (length > 0 && before[length - 1] !== after[length - 1]) length--;
  return length;
}

/** Brings a copy up to date, and returns how much of it was kept. */
export function updateCopy<T>(copy: T[], original: readonly T[]): number {
  const kept = sharedLength(copy, original);
  copy.length = kept;
  for (const item of original.slice(kept)) copy.push(item);
  return kept;
}

/** How many items at the start of two lists read the same. */
export function sameBeginning<T>(before: readonly T[], after: readonly T[]): number {
  const first = before.findIndex(
    (item, at) => item !== after[at] && JSON.stringify(item) !== JSON.stringify(after[at]),
  );
  return first < 0 ? before.length : first;
}
