interface Numbered {
  readonly stem: string;
  readonly separator?: string;
  readonly number: number;
}

/** A label with no number counts as the first of its kind. */
function split(label: string): Numbered {
  const [, stem = label, separator, number = 1] = /^(.+)([ -])(\d{1,9})$/.exec(label) ?? [];
  return { stem, separator, number: Number(number) };
}

/** Renumbers ids or names for players, so that no gap in "Orco 1, Orco 3" tells of a hidden Orco 2. */
export class Labels {
  private readonly given = new Set<string>();
  private readonly numbers = new Map<string, Set<number>>();
  /** The stems whose numbers have been changed, or may be. */
  private readonly renumbered = new Set<string>();

  constructor(private readonly kind: 'id' | 'name') {}

  /** Labels for those who come into sight together, given the labels of all who have never been seen. */
  give(labels: readonly string[], unseenLabels: readonly string[]): string[] {
    const unseen = unseenLabels.map(split);
    const arriving = labels.map(split);
    for (const { stem } of unseen) this.renumbered.add(stem);
    return labels.map((label) => {
      const { stem, separator, number: real } = split(label);
      const used = this.numbers.get(stem) ?? new Set();
      this.numbers.set(stem, used);
      const isTaken = (text: string) => this.kind === 'id' && this.given.has(text);
      let [text, number] = [label, real];
      if (this.renumbered.has(stem) || isTaken(label)) {
        const kin = unseen.filter((other) => other.stem === stem);
        // A lone "Orco 1" would promise a second.
        const isAlone = used.size === 0 && arriving.filter((other) => other.stem === stem).length === 1;
        const isBare = !separator || (isAlone && kin.length > 0);
        const spell = () =>
          number === 1 && isBare ? stem : `${stem}${separator ?? (this.kind === 'id' ? '-' : ' ')}${number}`;
        number = Math.max(1, real - kin.filter((other) => other.number < real).length);
        // Namesakes with no number stay namesakes.
        const mayRepeat = this.kind === 'name' && !separator;
        while ((used.has(number) && !mayRepeat) || isTaken(spell())) number++;
        text = spell();
      }
      used.add(number);
      this.given.add(text);
      return text;
    });
  }
}
