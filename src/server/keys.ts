import { refuse } from '../engine/problem.js';
import type { Database } from './database.js';
import { digest, newId, newToken } from './ids.js';

export interface Seat {
  readonly id: string;
  readonly token: string;
  readonly fight: string;
  /** None for a shared screen. */
  readonly combatants: readonly string[];
}

export type Bearer = 'master' | Seat;

/** The game master's token and the seats'. They are looked up by hash, so timing tells nothing about them. */
export class Keys {
  readonly master: string;
  private readonly masterHash: string;
  private readonly seats = new Map<string, Seat>();

  constructor(private readonly database: Database) {
    const [stored] = database.all<{ value: string }>("SELECT value FROM settings WHERE key = 'token'");
    this.master = stored?.value ?? newToken();
    this.masterHash = digest(this.master);
    if (!stored) database.run("INSERT INTO settings VALUES ('token', ?)", this.master);
    const rows = database.all<Record<keyof Seat, string>>(
      'SELECT * FROM seats WHERE json_valid(combatants) ORDER BY rowid',
    );
    for (const row of rows)
      this.seats.set(digest(row.token), { ...row, combatants: JSON.parse(row.combatants) });
  }

  bearerOf(token: string): Bearer | undefined {
    const hash = digest(token);
    return hash === this.masterHash ? 'master' : this.seats.get(hash);
  }

  allSeats(): Seat[] {
    return [...this.seats.values()];
  }

  seatsAt(fight: string): Seat[] {
    return this.allSeats().filter((seat) => seat.fight === fight);
  }

  seat(id: string): Seat {
    return this.allSeats().find((seat) => seat.id === id) ?? refuse('not-found');
  }

  /** Makes a seat; or, given one, moves it and keeps its link. */
  assign(fight: string, combatants: readonly string[], moved?: Seat): Seat {
    const seat = { id: moved?.id ?? newId(), token: moved?.token ?? newToken(), fight, combatants };
    const sql = 'INSERT OR REPLACE INTO seats VALUES (?, ?, ?, ?)';
    this.database.run(sql, seat.id, seat.token, fight, JSON.stringify(combatants));
    this.seats.set(digest(seat.token), seat);
    return seat;
  }

  revoke({ id, token }: Seat): void {
    this.database.run('DELETE FROM seats WHERE id = ?', id);
    this.seats.delete(digest(token));
  }
}
