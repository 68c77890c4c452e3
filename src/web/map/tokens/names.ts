const LONGEST_CAPTION = 16;
/** What tells copies apart: "2", "B", "(IV)", "?3" while unseen, or "×3" for a group. */
const NUMBERED = /^(.+?) [#(]?(×?\d{1,4}|[A-Z]|[IVX]{2,7}|\?\w*)\)?$/;

function split(name: string) {
  const [, stem = name, mark = ''] = NUMBERED.exec(name) ?? [];
  return { stem, mark };
}

/** Whether it is that of a copy whom the players have yet to see, and so to number. */
export const isUnseenCopy = (name: string): boolean => split(name).mark.startsWith('?');

/** From the most natural on: "Orco 12" is O12, "Jinete de lobo" is Jl, and "Capitana" is Ca, then Cp, Ci… A second capital is a copy's letter. */
function abbreviations(name: string): string[] {
  const { stem, mark } = split(name);
  const [first = '?', ...rest] = stem.split(/[\s-]+/).filter(Boolean);
  const [head = '', ...tail] = first;
  const [lastInitial] = rest.at(-1) ?? '';
  const seconds = [
    ...(mark ? [''] : []),
    ...(lastInitial ? [lastInitial.toLowerCase()] : []),
    ...tail,
    ...rest.join('').toLowerCase(),
  ];
  return (seconds.length > 0 ? seconds : ['']).map((second) => head.toUpperCase() + second + mark);
}

/** Initials for each name, no two alike even in another case. Whoever comes later never changes those of the ones before. */
export function distinctInitials(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    const all = abbreviations(name);
    const [initial] = all[0] ?? '';
    let free = all.find((each) => !taken.has(each.toLowerCase()));
    for (let number = 2; free === undefined || taken.has(free.toLowerCase()); number++)
      free = `${initial}${number}`;
    taken.add(free.toLowerCase());
    return free;
  });
}

const fits = (text: string) => [...text].length <= LONGEST_CAPTION;
const cut = (text: string) => (fits(text) ? text : `${[...text].slice(0, LONGEST_CAPTION - 1).join('')}…`);

/** Its first words, not ending on a "de" or an "of the"; or its first and a proper name. */
function opening(stem: string): string {
  if (fits(stem)) return stem;
  const words = stem.split(' ');
  const last = words.at(-1) ?? '';
  const endsBadly = () => !fits(words.join(' ')) || /^\p{Ll}{1,3}$/u.test(words.at(-1) ?? '');
  const isProper = /\p{L}{4} \p{Lu}\S+$/u.test(stem) && !/ \p{Ll}{1,3} \p{Lu}/u.test(stem);
  while (words.length > 1 && endsBadly()) words.pop();
  return words.length === 1 && isProper && fits(`${words} ${last}`)
    ? `${words} ${last}`
    : cut(words.join(' '));
}

/** Each short enough for a caption, and keeping what tells it from the others: its number, or the word in which it differs. */
export function shortNames(names: readonly string[]): string[] {
  const parts = names.map(split);
  const openings = new Map(parts.map(({ stem }) => [stem, opening(stem)]));
  return parts.map(({ stem, mark }) => {
    const own = openings.get(stem);
    const rivals = [...openings].flatMap(([other, short]) =>
      short === own && other !== stem ? [other.split(' ')] : [],
    );
    const words = stem.split(' ');
    const telling = words.findLast((word) => rivals.some((rival) => !rival.includes(word)));
    const short = telling && !fits(stem) ? `${cut(words[0] ?? '')}… ${cut(telling)}` : own;
    return `${short} ${mark}`.trim();
  });
}
