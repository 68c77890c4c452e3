import { DICE_KINDS, type Profile } from '../engine/encounter.js';
import { COMBATANT, choice, list, MAX_COMBATANTS, required } from '../engine/fields.js';
import { refuse } from '../engine/problem.js';
import { present, who } from '../engine/state.js';
import { readerFor } from '../formats/commands.js';
import { PlayerView } from '../table/player-view.js';
import type { Invitations, SeatSummary } from '../table/protocol.js';
import type { Hall } from './hall.js';
import type { Seat } from './keys.js';
import type { Sockets } from './sockets.js';
import type { Table } from './table.js';
import { screenAudience } from './viewpoint.js';

const SEAT_FIELDS = { combatants: required(list(COMBATANT, MAX_COMBATANTS)), dice: choice(DICE_KINDS) };

/** Those of a seat's combatants that are in this fight. */
const fitting = ({ combatants }: Seat, { fight }: Table) =>
  present(fight.state).flatMap(({ id }) => (combatants.includes(id) ? id : []));

const fits = (seat: Seat, table: Table) => seat.combatants.length === 0 || fitting(seat, table).length > 0;

/** Gives seats out, moves them from fight to fight, and takes them back. */
export class Seating {
  /** Kept, since the table asks every few seconds, and looking again costs only what has happened since. */
  private readonly playerViews = new WeakMap<Table, PlayerView>();

  constructor(
    private readonly hall: Hall,
    private readonly sockets: Sockets,
  ) {}

  invitations(table: Table): Omit<Invitations, 'addresses'> {
    const { keys } = this.hall;
    const player = this.playerViews.get(table) ?? new PlayerView();
    this.playerViews.set(table, player);
    player.look(table.fight, screenAudience(keys, table));
    const elsewhere = keys.allSeats().filter((seat) => seat.fight !== table.id && fits(seat, table));
    const fights = elsewhere.length > 0 ? this.hall.tables.list() : [];
    const names = new Map(fights.map(({ id, name }) => [id, name]));
    return {
      seats: keys.seatsAt(table.id).map((seat) => this.summary(seat)),
      elsewhere: elsewhere
        .map((seat) => ({ ...this.summary(seat), fightName: names.get(seat.fight) ?? '' }))
        .reverse()
        .sort((a, b) => b.devices - a.devices),
      aliases: player.aliases,
    };
  }

  add(table: Table, body: unknown): SeatSummary {
    const reader = readerFor(table.fight.state);
    const read = reader.record(SEAT_FIELDS, body, []);
    reader.finish();
    const { combatants, dice } = read as { combatants: string[]; dice?: Profile['dice'] };
    return this.summary(this.assign(table, [...new Set(combatants)], dice));
  }

  move(seat: Seat, table: Table): SeatSummary {
    if (!fits(seat, table)) refuse('seat-does-not-fit');
    const moved = this.assign(table, fitting(seat, table), undefined, seat);
    this.release(seat, 'moved');
    return this.summary(moved);
  }

  /** The party goes on: each seat at the earlier fight moves, if it has someone in this one. */
  follow(earlier: string, table: Table): void {
    for (const seat of this.hall.keys.seatsAt(earlier)) if (fits(seat, table)) this.move(seat, table);
  }

  revoke(seat: Seat): void {
    this.hall.keys.revoke(seat);
    this.release(seat, 'revoked');
  }

  /** Whoever gets a seat is played by a person from then on. */
  private assign(table: Table, combatants: string[], dice?: Profile['dice'], moved?: Seat): Seat {
    const targets = combatants.filter((id) => {
      const { profile } = who(table.fight.state, id);
      return profile.control !== 'person' || profile.dice !== (dice ?? profile.dice);
    });
    const changes = { control: 'person', ...(dice && { dice }) } as const;
    if (targets.length > 0) table.command({ type: 'rule', ruling: { do: 'edit', targets, changes } });
    const seat = this.hall.keys.assign(table.id, combatants, moved);
    // Who is seated decides which sheets a shared screen shows.
    table.announce();
    return seat;
  }

  private release({ id, fight }: Seat, reason: 'moved' | 'revoked'): void {
    this.sockets.dismiss(({ bearer }) => bearer !== 'master' && bearer.id === id, reason);
    this.hall.tables.ifOpen(fight)?.announce();
  }

  private summary({ id, token, combatants }: Seat): SeatSummary {
    return { id, token, combatants, devices: this.sockets.devicesOf(id).length };
  }
}
