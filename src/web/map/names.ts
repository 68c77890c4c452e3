import type { Frame, Pixel } from './layout.js';

const LONGEST_CAPTION = 16;
const LETTER_WIDTH = 6.2;
const LINE_HEIGHT = 13;

/** From the most natural on: "Orco 12" is O12, "Jinete de lobo" is JL, and "Capitana" is Ca, then Cp, Ci… */
function abbreviations(name: string): string[] {
  const [first = '?', ...rest] = name.split(/[\s-]+/).filter(Boolean);
  const number = /^×?\d{1,3}$/.test(rest.at(-1) ?? '') ? (rest.pop() ?? '') : '';
  const [head = '', ...tail] = first;
  const [lastInitial] = rest.at(-1) ?? '';
  const seconds = [
    ...(number ? [''] : []),
    ...(lastInitial ? [lastInitial.toUpperCase()] : []),
    ...tail,
    ...rest.join('').toLowerCase(),
  ];
  return (seconds.length > 0 ? seconds : ['']).map((second) => head.toUpperCase() + second + number);
}

/** Initials for each name, no two alike. Whoever comes later never changes those of the ones before. */
export function distinctInitials(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    const all = abbreviations(name);
    const [initial] = all[0] ?? '';
    let free = all.find((each) => !taken.has(each));
    for (let number = 2; free === undefined || taken.has(free); number++) free = `${initial}${number}`;
    taken.add(free);
    return free;
  });
}

/** Cut before its number, which is what tells copies apart. */
export function shortened(name: string): string {
  const letters = [...name];
  const ending = / \d{1,4}$/.exec(name)?.[0] ?? '';
  return letters.length > LONGEST_CAPTION
    ? `${letters.slice(0, LONGEST_CAPTION - 1 - ending.length).join('')}…${ending}`
    : name;
}

interface Box extends Pixel {
  readonly halfWidth: number;
  readonly halfHeight: number;
}

const overlap = (a: Box, b: Box) =>
  Math.abs(a.x - b.x) < a.halfWidth + b.halfWidth && Math.abs(a.y - b.y) < a.halfHeight + b.halfHeight;

/**
 * For each token, where the middle of its name goes from its centre: below, beside or above, wherever it covers
 * no token and no other name. The first have the first pick; one with no room gets nothing.
 */
export function placeCaptions(
  tokens: readonly (Pixel & { readonly caption: string })[],
  radius: number,
  frame: Frame,
): (Pixel | undefined)[] {
  const taken: Box[] = tokens.map(({ x, y }) => ({ x, y, halfWidth: radius, halfHeight: radius }));
  return tokens.map(({ x, y, caption }) => {
    if (caption === '') return undefined;
    const [halfWidth, halfHeight] = [(caption.length * LETTER_WIDTH) / 2 + 2, LINE_HEIGHT / 2];
    const [across, down] = [radius + 5 + halfWidth, radius + 5 + halfHeight];
    const sides = [
      { x: 0, y: down },
      { x: across, y: 0 },
      { x: -across, y: 0 },
      { x: 0, y: -down },
    ];
    for (const side of sides) {
      const box = { x: x + side.x, y: y + side.y, halfWidth, halfHeight };
      const isCut =
        Math.min(box.x, frame.width - box.x) < halfWidth ||
        Math.min(box.y, frame.height - box.y) < halfHeight;
      if (isCut || taken.some((other) => overlap(box, other))) continue;
      taken.push(box);
      return side;
    }
    return undefined;
  });
}
