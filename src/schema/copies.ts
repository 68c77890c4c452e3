/** Two of one weapon on a sheet need two ids: the second `knife` is `knife#2`, and follows the catalogue's knife. */

const COPY = /#(\d+)$/;

export const originalId = (id: string): string => id.replace(COPY, '');

export const copyNumber = (id: string): string | undefined => COPY.exec(id)?.[1];

export function withCopyIds<T extends object>(
  items: readonly T[],
  idOf: (item: T, index: number) => string,
): T[] {
  const ids = items.map(idOf);
  const taken = new Set(ids);
  return items.map((item, index) => {
    const own = idOf(item, index);
    if (ids.indexOf(own) === index) return item;
    let id = own;
    for (let number = 2; taken.has(id); number++) id = `${originalId(own)}#${number}`;
    taken.add(id);
    return { ...item, id };
  });
}
