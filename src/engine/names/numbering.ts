/** How copies are numbered in names and ids, and how to number them so that no gap tells of someone unseen. */

const NUMBERED = /^(.+?)( #| \(|[ -])(\d{1,9}|[a-z]|[ivx]{2,7})(\)?)$/i;
const UNITS = ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];
const MOST = 100;
const UNSEEN = '?';

const series = (length: number, spell: (number: number) => string) =>
  Array.from({ length }, (_, at) => spell(at + 1));
const LETTERS = series(26, (number) => String.fromCharCode(64 + number));
const ROMANS = series(MOST, (number) => 'X'.repeat(number / 10) + UNITS[number % 10]);

/** "Orco 2", "orco-b", "Orco (II)". With no `mark`, it counts as the first of its kind. */
function split(label: string) {
  const [, stem = label, before = ' ', mark = '', after = ''] = NUMBERED.exec(label) ?? [];
  return { stem, before, mark, after };
}

export const stemOf = (label: string): string => split(label).stem;

/** Reads and writes the numbers of a family of labels the way that they are written: in figures, letters or numerals. */
function styleOf(family: readonly string[], separator: string) {
  const marked = family.map(split).filter(({ mark }) => mark);
  const [{ before, mark, after } = { before: separator, mark: '1', after: '' }] = marked;
  const marks = [ROMANS, LETTERS].find((all) => marked.every((one) => all.includes(one.mark.toUpperCase())));
  return {
    numberOf(label: string): number {
      const own = split(label).mark.toUpperCase();
      return Number(own) || (marks ?? LETTERS).indexOf(own) + 1 || 1;
    },
    spell(stem: string, number: number): string {
      const text = (marked.length > 0 && marks?.[number - 1]) || String(number);
      return `${stem}${before}${mark === mark.toUpperCase() ? text : text.toLowerCase()}${after}`;
    },
  };
}

export interface Label {
  /** As the encounter or a ruling has it. */
  readonly written: string;
  readonly shown: string;
}

/**
 * Labels for those who come into sight together, given those shown so far and those of all who have never been seen.
 * With nobody of its kind unseen, a label stays as it was written; then names may repeat, but ids never do.
 */
export function closeUp(
  kind: 'id' | 'name',
  arriving: readonly string[],
  earlier: readonly Label[],
  unseen: readonly string[],
): string[] {
  const given = [...earlier];
  return arriving.map((written) => {
    const { stem, mark } = split(written);
    const isKin = (label: string) => stemOf(label) === stem;
    const kin = given.filter(({ shown }) => isKin(shown));
    const lurking = unseen.filter(isKin);
    const mayRepeat = (other: Label) => kind === 'name' && other.written === written;
    const isTaken = (label: string) => kin.some((other) => other.shown === label && !mayRepeat(other));
    let shown = written;
    if (
      lurking.length > 0 ||
      kin.some((each) => each.shown !== each.written) ||
      (kind === 'id' && isTaken(written))
    ) {
      const together = arriving.filter(isKin);
      const family = [...kin.map((each) => each.written).filter(isKin), ...together, ...lurking];
      const { numberOf, spell } = styleOf(family, kind === 'id' ? '-' : ' ');
      // Namesakes with no number stay namesakes.
      const used = kin.filter((other) => mark || !mayRepeat(other) || other.shown !== written);
      const real = numberOf(written);
      let number = Math.max(1, real - lurking.filter((other) => numberOf(other) < real).length);
      while (used.some((other) => numberOf(other.shown) === number)) number++;
      // A lone "Orco 1" would promise a second.
      const isAlone = kin.length === 0 && together.length === 1;
      // So would an "Orco A" among copies whose first has no letter.
      shown = number === 1 && (isAlone || family.includes(stem)) ? stem : spell(stem, number);
    }
    given.push({ written, shown });
    return shown;
  });
}

/** "Orco ?3", for a copy that has yet to get its number. One whom nobody else could be taken for keeps its name. */
export function unseenLabel(written: string, others: readonly string[]): string {
  const { stem, mark } = split(written);
  return others.some((other) => stemOf(other) === stem) ? `${stem} ${UNSEEN}${mark}` : written;
}

export const isUnseenLabel = (label: string): boolean => label.includes(UNSEEN);
