import type { Dice } from '../../dice/notation.js';
import type { Roll } from '../../dice/random.js';
import type { GameEvent } from '../core/events.js';
import type { HeldRoll } from '../core/state.js';
import type { JournalEntry, KeptRoll } from './journal.js';

/** Keeps account of a fight's rolls: those that a half-done step holds in the tray, and those for the journal. */
export class RollKeeper {
  private unused: HeldRoll[] = [];
  private used: HeldRoll[] = [];
  private thrown: KeptRoll[] = [];
  private told: [roll: number, event: number][] = [];
  /** The ids of the rolls that no event has told yet. */
  private readonly untold = new Map<unknown, number>();

  /** `count`: how many rolls the fight has had. */
  constructor(public count: number) {}

  beginStep(tray: readonly HeldRoll[]): void {
    this.unused = [...tray];
    this.used = [];
  }

  /** What the tray must hold after this step. */
  trayAfter(finished: boolean): HeldRoll[] {
    return finished ? this.unused : [...this.used, ...this.unused];
  }

  /** The roll in the tray, or else a new one. */
  forStep(by: string, purpose: string, dice: Dice, make: () => KeptRoll): Roll {
    const index = this.unused.findIndex(
      (held) => held.by === by && held.purpose === purpose && held.roll.dice === dice.text,
    );
    const held = (index >= 0 && this.unused.splice(index, 1)[0]) || { by, purpose, ...this.keep(make()) };
    if (held.id !== undefined) this.untold.set(held.roll, held.id);
    this.used.push(held);
    return held.roll;
  }

  keep(kept: KeptRoll): { id: number; roll: Roll } {
    this.thrown.push(kept);
    this.untold.set(kept.roll, ++this.count);
    return { id: this.count, roll: kept.roll };
  }

  /** An event carries a roll by itself or within a score. */
  notice(event: GameEvent, place: number): void {
    if (this.untold.size === 0) return;
    for (const part of Object.values(event)) {
      const roll = part?.roll ?? part;
      const id = this.untold.get(roll);
      if (id === undefined) continue;
      this.told.push([id, place]);
      this.untold.delete(roll);
    }
  }

  /** The rolls made since the last call, for the journal. */
  close(): Pick<JournalEntry, 'rolls' | 'told'> {
    const { thrown: rolls, told } = this;
    this.thrown = [];
    this.told = [];
    this.untold.clear();
    return { ...(rolls.length > 0 && { rolls }), ...(told.length > 0 && { told }) };
  }
}
