/** If the limits cross, the least wins. */
export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

export function sumOf<T>(items: Iterable<T>, each: (item: T) => number): number {
  let sum = 0;
  for (const item of items) sum += each(item);
  return sum;
}

export const totalOf = (numbers: Iterable<number>): number => sumOf(numbers, (each) => each);
