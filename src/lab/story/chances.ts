import { sumOf } from '../../collections/numbers.js';
import type { Ruleset } from '../../engine/core/ruleset.js';
import { Z } from '../estimate.js';
import type { Weights } from '../luck/weights.js';
import { chanceOfTeam, outcomesOf } from '../simulate.js';
import { addTally, type Tally } from '../trials/tally.js';
import { type RunSettings, runTrials } from '../trials/trials.js';
import type { Change } from './changes.js';
import { type Evidence, smoothed } from './smoothing.js';

const MOST_SURVEYED = 100;
const MOST_CHECKED = 8;
/** How far a change may well be from its guess. Nothing guesses at an order or a ruling. */
const DOUBTS = { roll: 0.01, order: 0.02, unknown: 0.02, ruling: 0.3 };

/** At most that many of those that can be played out, evenly spread, with the first and the last. */
function thinned(changes: readonly Change[], most: number): Change[] {
  const open = changes.filter(({ position }) => position);
  const slotOf = (at: number) => Math.floor((at * (most - 1)) / Math.max(1, open.length - 1));
  return open.filter((_, at) => slotOf(at) > slotOf(at - 1));
}

/** Each team's chance after each change, as well as the fights played so far can tell. */
export class Chances {
  private readonly tallies = new Map<Change, Tally>();

  constructor(
    private readonly ruleset: Ruleset,
    private readonly changes: readonly Change[],
    private readonly weights: Weights,
  ) {}

  get fights(): number {
    return sumOf(this.tallies.values(), ({ fights }) => fights);
  }

  of(team: string): number[] {
    const place = this.weights.teams.indexOf(team);
    return smoothed(
      this.changes.map((change) => {
        const guess = change.guess?.[place] ?? 0;
        return {
          guess,
          doubt: DOUBTS[change.cause] + Math.abs(guess) / 3,
          measured: this.measured(change, team),
        };
      }),
    );
  }

  /** Shares the fights out along the whole history. A ruling may do anything, so both its sides are played. */
  async survey(settings: RunSettings, onBatch: () => void): Promise<void> {
    const { changes } = this;
    const ruled = changes.filter(
      ({ cause }, at) => cause === 'ruling' || changes[at + 1]?.cause === 'ruling',
    );
    const some = [...thinned(changes, MOST_SURVEYED), ...thinned(ruled, MOST_SURVEYED / 2)];
    await this.play(some, settings, (soFar) => {
      for (const [change, tally] of soFar) this.tallies.set(change, tally);
      onBatch();
    });
  }

  /** Spends them on both sides of the largest leaps, some of which were only noise. It needs a seed of its own. */
  async checkLeaps(team: string, settings: RunSettings): Promise<void> {
    const chances = this.of(team);
    const some = chances
      .slice(1)
      .map((chance, at) => ({ at, leap: Math.abs(chance - (chances[at] ?? 0)) }))
      .sort((a, b) => b.leap - a.leap)
      .slice(0, MOST_CHECKED)
      .flatMap(({ at }) => this.changes.slice(at, at + 2));
    for (const [change, tally] of await this.play(some, settings)) {
      const earlier = this.tallies.get(change);
      this.tallies.set(change, earlier ? addTally(earlier, tally) : tally);
    }
  }

  private async play(
    some: readonly Change[],
    settings: RunSettings,
    onBatch?: (soFar: [Change, Tally][]) => void,
  ) {
    const open = [...new Set(some)].filter(({ position }) => position && !position.state.outcome);
    const paired = (tallies: readonly Tally[]) =>
      open.flatMap((change, at): [Change, Tally][] => (tallies[at] ? [[change, tallies[at]]] : []));
    const tallies = await runTrials(
      this.ruleset,
      open.flatMap(({ position }) => position ?? []),
      { ...settings, fights: Math.max(1, Math.floor(settings.fights / Math.max(1, open.length))) },
      { onBatch: (soFar) => onBatch?.(paired(soFar)) },
    );
    return paired(tallies);
  }

  private measured(change: Change, team: string): Evidence['measured'] {
    const outcome = change.position?.state.outcome;
    if (outcome) return { chance: Number(outcome.winner === team), error: 0 };
    const tally = this.tallies.get(change);
    if (!tally?.fights) return undefined;
    // A team that has yet to be brought in cannot win.
    if (!tally.teams.has(team)) return { chance: 0, error: 0 };
    const { chance, low, high } = chanceOfTeam(outcomesOf(tally), team);
    // The wider side, or two fights that both went one way would pass for a sure thing.
    return { chance, error: Math.max(chance - low, high - chance) / Z };
  }
}
