/**
 * All that has happened to a party's figures, in order. The figures are what the entries add up to, so taking any
 * entry out or changing it, and adding up again, is exact.
 */
import { clamp } from '../../collections/numbers.js';
import { MAX_POINTS } from '../../schema/fields.js';

/** Such as `['wounds']`, `['counters', 'Luck']`, `['mount', 'wounds']` or `['weapons', 'gauss', 'spent']`. */
export type Keys = readonly string[];

/** One figure of one member. A side is missing where there is no such counter, or no end to the spare shots. */
export interface Shift {
  readonly member: string;
  readonly keys: Keys;
  readonly from?: number;
  readonly to?: number;
  /** The figure's limit on the member's sheet at the time. */
  readonly max?: number;
}

export const ENTRY_KINDS = ['fight', 'rest', 'edit'] as const;

export interface LedgerEntry {
  /** A fight or an edit by hand moves each figure by the difference of its shift. A rest only lists those it reached. */
  readonly kind: (typeof ENTRY_KINDS)[number];
  readonly shifts: readonly Shift[];
  /** The fight's id. Backups before format 3 lost it for a deleted fight, and what that did stays without one. */
  readonly fight?: string;
  /** When the fight was last looked at, to notice a change that the party missed. */
  readonly readAt?: number;
}

export const isCounter = (keys: Keys): boolean => keys[0] === 'counters';

/** What there is only so much of, as against what is lost and comes back with rest. */
export const isStock = (keys: Keys): boolean => isCounter(keys) || keys.at(-1) === 'spare';

/** A sheet does not say that nothing is lost. */
export const writtenValue = (keys: Keys, value?: number) => (isStock(keys) ? value : value || undefined);

export const isSameFigure = (keys: Keys) => (other: { readonly keys: Keys }) =>
  keys.length === other.keys.length && keys.every((key, index) => key === other.keys[index]);

type Place = Pick<Shift, 'member' | 'keys'>;

const nameOf = ({ member, keys }: Place) => JSON.stringify([member, ...keys]);
const spareOf = (spent: Place): Place => ({ member: spent.member, keys: spent.keys.with(-1, 'spare') });
const isSpent = ({ keys }: Place) => !isCounter(keys) && keys.at(-1) === 'spent';

/** The party's figures after some entries. */
export class RunningTotals {
  private readonly figures = new Map<string, Place & { readonly value?: number }>();

  constructor(entries: readonly LedgerEntry[] = []) {
    for (const entry of entries) this.enter(entry);
  }

  get(place: Place): number | undefined {
    return this.figures.get(nameOf(place))?.value ?? (isStock(place.keys) ? undefined : 0);
  }

  places(): Place[] {
    return [...this.figures.values()].map(({ member, keys }) => ({ member, keys }));
  }

  /** Answers with the figures that it changed. */
  enter({ kind, shifts }: LedgerEntry): Shift[] {
    const reached = shifts.flatMap((shift) => (isSpent(shift) ? [shift, spareOf(shift)] : shift));
    const before = new Map(reached.map((place) => [nameOf(place), { ...place, from: this.get(place) }]));
    if (kind === 'rest') for (const shift of shifts) this.restore(shift);
    else {
      const moved = shifts.filter(({ from, to }) => from !== to);
      for (const shift of moved) this.move(shift, kind === 'edit');
      if (kind === 'fight') for (const shift of shifts.filter(isSpent)) this.evenOut(shift);
      for (const shift of moved) this.limit(shift);
    }
    return [...before.values()]
      .map(({ member, keys, from }) => ({ member, keys, from, to: this.get({ member, keys }) }))
      .filter(({ from, to }) => from !== to);
  }

  private set({ member, keys }: Place, value: number | undefined): void {
    this.figures.set(nameOf({ member, keys }), { member, keys, value });
  }

  private move(shift: Shift, isByHand: boolean): void {
    const { from = 0, to, max = Number.POSITIVE_INFINITY } = shift;
    const held = this.get(shift);
    const value = held === undefined || isByHand ? held : Math.min(held, max);
    if (value === shift.from || (isByHand && to === undefined)) return this.set(shift, to);
    // Spare shots that no longer have an end stay so.
    if (value === undefined && !isByHand && !isCounter(shift.keys)) return;
    // Counters may have decimals, whose sums a float gets slightly wrong.
    this.set(shift, Number(((value ?? 0) + (to ?? 0) - from).toFixed(9)));
  }

  /** Two fights may have fired or loaded the same shots: no shot is gained or lost by that. */
  private evenOut(shift: Shift): void {
    const [spent = 0, spare] = [this.get(shift), this.get(spareOf(shift))];
    const { max = Number.POSITIVE_INFINITY } = shift;
    if (spare === undefined || (spare >= 0 && spent >= 0 && (spent <= max || shift.from === shift.to)))
      return;
    const kept = clamp(spent - Math.min(0, spare), 0, max);
    this.set(shift, kept);
    this.set(spareOf(shift), Math.max(0, spare + kept - spent));
  }

  private limit(shift: Shift): void {
    const value = this.get(shift);
    const min = isCounter(shift.keys) ? -MAX_POINTS : 0;
    if (value !== undefined) this.set(shift, clamp(value, min, shift.max ?? MAX_POINTS));
  }

  /** Wounds and stun go, and a weapon is filled as far as its spare shots reach. */
  private restore(shift: Shift): void {
    const lost = Math.min(this.get(shift) ?? 0, shift.max ?? Number.POSITIVE_INFINITY);
    const spare = isSpent(shift) ? this.get(spareOf(shift)) : undefined;
    const made = Math.min(lost, spare ?? lost);
    this.set(shift, lost - made);
    if (spare !== undefined) this.set(spareOf(shift), spare - made);
  }
}
