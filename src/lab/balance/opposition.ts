import type { Ruleset } from '../../engine/core/ruleset.js';
import { baseIdOf, type WrittenCombatant } from '../../engine/sheets/entrants.js';
import type { EncounterFile, ReadEncounter } from '../../formats/encounters/encounter-file.js';
import { unlessRefused } from '../../schema/problem.js';
import { covers, headsIn, isCount, type Knob, knobsOf, type Subject, subjectsOf } from '../knobs/knobs.js';
import { isUnique, rankAndFile } from '../knobs/ranks.js';
import { type Setting, type Squad, squadsAt, turned } from '../knobs/turning.js';
import { dicePlus, range, usualValues } from '../knobs/values.js';

/** In the order in which they are tried: hit points have the finer steps. */
export const FIGURES = ['hp', 'damage'] as const;
type Figure = (typeof FIGURES)[number];

/** How many the team has in all, and what is added to one figure of its rank and file. */
export interface Strength {
  readonly size: number;
  readonly adjustment?: { readonly figure: Figure; readonly by: number };
}

const figureOf = ({ keys }: Knob): Figure | undefined => {
  if (`${keys}` === 'hp') return 'hp';
  return keys[0] === 'weapons' && keys.at(-1) === 'damage' ? 'damage' : undefined;
};

const MOST_STEPS = 30;

/** The team that balance makes stronger or weaker. */
export class Opposition {
  readonly team: string;
  readonly size: number;
  /** The names of those who are left alone. */
  readonly unique: readonly string[];
  private readonly varied: readonly WrittenCombatant[];
  /** None where all are unique: then only their figures are left to change. */
  private readonly count: Knob | undefined;
  private readonly figures: readonly Knob[];

  /** Each team that is not the players', the largest first. */
  static all(ruleset: Ruleset, file: EncounterFile, players: readonly string[]): Opposition[] {
    return subjectsOf(file)
      .filter(({ kind, id }) => kind === 'team' && !players.includes(id))
      .map(({ id }) => new Opposition(ruleset, file, id))
      .sort((a, b) => b.size - a.size);
  }

  constructor(
    private readonly ruleset: Ruleset,
    private readonly file: EncounterFile,
    team: string,
  ) {
    const subject: Subject = { kind: 'team', id: team, name: team };
    this.team = team;
    this.size = headsIn(file, subject);
    this.varied = rankAndFile(ruleset, file, subject);
    this.unique = file.combatants.flatMap((line) =>
      covers(subject, line) && !this.varied.includes(line) ? (line.name ?? baseIdOf(line)) : [],
    );
    const hasRanks = this.varied.some((line) => !isUnique(ruleset, file, line));
    this.count = hasRanks ? knobsOf(ruleset, file, subject).find(isCount) : undefined;
    this.figures = subjectsOf(file)
      .filter((each) => each.kind === 'combatant' && this.varied.some((line) => covers(each, line)))
      .flatMap((each) => knobsOf(ruleset, file, each).filter(figureOf));
  }

  sizes(): number[] {
    const others = this.count ? usualValues(this.ruleset, this.file, this.count, true).map(Number) : [];
    return [...new Set([this.size, ...others])].sort((a, b) => a - b);
  }

  lineUp(size: number): Squad[] {
    const { ruleset, file, team } = this;
    const squads = squadsAt(ruleset, file, { kind: 'team', id: team, name: team }, size);
    return squads.filter(({ count }) => count > 0);
  }

  /** That line-up with less and less taken from the figure, then unadjusted, then with more and more added. */
  adjusted(size: number, figure: Figure): Strength[] {
    const knobs = this.figuresAt(size).filter((knob) => figureOf(knob) === figure);
    if (knobs.length === 0) return [];
    // From half the weakest one's hit points to three times as many.
    const least = Math.min(...knobs.map(({ current }) => Number(current)));
    const step = figure === 'hp' ? Math.ceil(least / MOST_STEPS) : 1;
    const [below, above] = figure === 'hp' ? [Math.floor(least / 2 / step) * step, 2 * least] : [4, 8];
    const mapless = { ...this.file, map: undefined };
    return range(-below, above, step)
      .map((by): Strength => (by === 0 ? { size } : { size, adjustment: { figure, by } }))
      .filter((strength) =>
        unlessRefused(() => turned(this.ruleset, mapless, ...this.settingsFor(strength))),
      );
  }

  /** What it takes to make the encounter so. */
  changesFor(strength: Strength): Setting[] {
    return this.settingsFor(strength).filter(({ knob, value }) => value !== knob.current);
  }

  at(strength: Strength): ReadEncounter {
    return turned(this.ruleset, this.file, ...this.changesFor(strength));
  }

  /** Every knob that balance may turn, so that one strength applied after another leaves nothing of it. */
  settingsFor({ size, adjustment }: Strength): Setting[] {
    const figures = this.figuresAt(size).map((knob): Setting => {
      const { current = 0 } = knob;
      if (!adjustment || adjustment.figure !== figureOf(knob)) return { knob, value: current };
      const { by } = adjustment;
      return { knob, value: typeof current === 'number' ? current + by : dicePlus(String(current), by) };
    });
    return this.count ? [{ knob: this.count, value: size }, ...figures] : figures;
  }

  private figuresAt(size: number): Knob[] {
    const staying = this.lineUp(size).map(({ id }) => id);
    return this.figures.filter(({ subject }) => staying.includes(subject.id));
  }
}
