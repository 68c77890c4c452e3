export const SIDE = 20;

/** A small, crowded map. Its points are whole or half metres, so that people often stand right on a line. */
export function randomMap(
  between: (min: number, max: number) => number,
  keptClear: readonly number[][] = [],
) {
  const several = (most, make) => Array.from({ length: between(0, most) }, make);
  const point = () => [between(0, 2 * SIDE) / 2, between(0, 2 * SIDE) / 2];
  const lineOf = (longest) => {
    const [x, y] = point();
    return [
      [x, y],
      between(0, 1) ? [x + between(1, longest), y + between(-2, 2)] : [x, y - between(1, longest)],
    ].map((end) => end.map((metres) => Math.max(-5, Math.min(SIDE + 5, metres))));
  };
  const [column, gap] = [between(8, 2 * SIDE - 8) / 2, between(1, SIDE - 3)];
  const across = (from, to) => [
    [column, from],
    [column, to],
  ];
  const areas = several(2, () => {
    const [left, bottom] = point();
    const [right, top] = [left + between(1, 7), bottom + between(1, 7)];
    const outline = [
      [left, bottom],
      [right, bottom],
      [right, top],
      [left, top],
    ];
    const isTaken = keptClear.some(([x, y]) => x >= left && x <= right && y >= bottom && y <= top);
    return isTaken || between(0, 1)
      ? { kind: 'raised', height: between(1, 6), outline }
      : { kind: 'impassable', outline };
  });
  return {
    size: [SIDE, SIDE],
    walls: [across(0, gap), across(gap + 2, SIDE), ...several(4, () => lineOf(12))],
    doors: [across(gap, gap + 2), ...several(3, () => lineOf(3))].map((line) => ({
      line,
      open: between(0, 3) === 0,
      locked: between(0, 4) === 0,
    })),
    windows: several(2, () => lineOf(8)),
    cover: several(5, () => lineOf(5)),
    areas,
    ...(between(0, 2) === 0 && { wallHeight: 4 }),
    fog: between(0, 1) === 0,
  };
}
