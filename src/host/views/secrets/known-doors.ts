import { addCount } from '../../../collections/maps.js';
import type { Door } from '../../../space/map.js';

type Doorways = ReadonlyMap<string, Door['line']>;

/** The doors that players have seen, in the order in which they did, and each as it last stood. */
export class KnownDoors {
  private readonly known = new Map<string, Omit<Door, 'line'> & { readonly name: string }>();
  private readonly lastNumbers = new Map<string, number>();

  nameOf(id: string): string | undefined {
    return this.known.get(id)?.name;
  }

  see({ id, open, locked }: Omit<Door, 'line'>): void {
    this.known.set(id, { id, open, locked, name: this.nameOf(id) ?? this.renumbered(id) });
  }

  /** Adds those of the doors that are in these doorways and are new to them. */
  meet(doors: readonly Door[], doorways: Doorways = new Map()): void {
    const place = ({ id }: Door) => String(doorways.get(id));
    const fresh = doors.filter(({ id }) => doorways.has(id) && !this.known.has(id));
    for (const door of fresh.sort((a, b) => place(a).localeCompare(place(b), 'en'))) this.see(door);
  }

  among(doorways: Doorways): Door[] {
    return [...this.known.values()].flatMap(({ id, open, locked }) => {
      const line = doorways.get(id);
      return line ? { id, line, open, locked } : [];
    });
  }

  /** "door-7" would tell of six others, so numbers are given out as doors are seen. */
  private renumbered(id: string): string {
    const stem = /^(.*?)\d+$/.exec(id)?.[1];
    return stem === undefined ? id : `${stem}${addCount(this.lastNumbers, stem)}`;
  }
}
