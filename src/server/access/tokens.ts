import { createHash } from 'node:crypto';
import type { Viewer } from '../../host/host.js';
import { newToken } from '../../host/ids.js';
import type { Seat } from '../../host/storage/store.js';
import { type Database, textOf } from '../storage/database.js';

const digest = (text: string): string => createHash('sha256').update(text).digest('hex');

/** Made the first time, and again if the stored one is damaged. */
function masterToken(database: Database): string {
  const [stored] = database.all("SELECT CAST(value AS BLOB) AS value FROM settings WHERE key = 'token'");
  try {
    return textOf(stored?.value);
  } catch {
    const token = newToken();
    database.run("INSERT OR REPLACE INTO settings VALUES ('token', ?)", token);
    return token;
  }
}

/** Whose each token is. They are compared by hash, so timing tells nothing about them. */
export class AccessTokens {
  readonly master: string;
  private readonly masterHash: string;
  private readonly seatHashes = new WeakMap<Seat, string>();

  constructor(database: Database) {
    this.master = masterToken(database);
    this.masterHash = digest(this.master);
  }

  ownerOf(token: string, seats: readonly Seat[]): Viewer | undefined {
    const hash = digest(token);
    return hash === this.masterHash ? 'master' : seats.find((seat) => this.hashOf(seat) === hash);
  }

  readonly secretNumberFor = (text: string): number =>
    Number.parseInt(digest(`${this.master} ${text}`).slice(0, 12), 16);

  private hashOf(seat: Seat): string {
    const hash = this.seatHashes.get(seat) ?? digest(seat.token);
    this.seatHashes.set(seat, hash);
    return hash;
  }
}
