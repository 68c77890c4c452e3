import { createHash } from 'node:crypto';
import { getOrAdd } from '../../collections/maps.js';
import type { Viewer } from '../../host/host.js';
import { newToken } from '../../host/ids.js';
import type { Seat } from '../../host/seats/seat.js';
import { type Database, textOf } from '../storage/database.js';

const digest = (text: string): string => createHash('sha256').update(text).digest('hex');

function storeNewToken(database: Database): string {
  const token = newToken();
  database.run("INSERT OR REPLACE INTO settings VALUES ('token', ?)", token);
  return token;
}

/** Made the first time, and again if the stored one is damaged. */
function masterToken(database: Database): string {
  const [stored] = database.all("SELECT CAST(value AS BLOB) AS value FROM settings WHERE key = 'token'");
  try {
    return textOf(stored?.value);
  } catch {
    return storeNewToken(database);
  }
}

/** Whose each token is. They are compared by hash, so timing tells nothing about them. */
export class AccessTokens {
  master: string;
  /** The token as it was at the start, since the ids of the decisions that players are being asked come from it. */
  private readonly salt: string;
  private readonly seatHashes = new WeakMap<Seat, string>();

  constructor(private readonly database: Database) {
    this.master = masterToken(database);
    this.salt = this.master;
  }

  replaceMaster(): void {
    this.master = storeNewToken(this.database);
  }

  ownerOf(token: string, seats: readonly Seat[]): Viewer | undefined {
    const hash = digest(token);
    return hash === digest(this.master) ? 'master' : seats.find((seat) => this.hashOf(seat) === hash);
  }

  readonly secretNumberFor = (text: string): number =>
    Number.parseInt(digest(`${this.salt} ${text}`).slice(0, 12), 16);

  private hashOf(seat: Seat): string {
    return getOrAdd(this.seatHashes, seat, () => digest(seat.token));
  }
}
