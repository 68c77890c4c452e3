import type { Logged } from '../engine/events.js';
import { problem, refuse, withProblems } from '../engine/problem.js';
import { readOrder } from '../formats/commands.js';
import { isData } from '../formats/reader.js';
import { type Audience, PlayerView, sharedAudience, teamsWith } from '../table/player-view.js';
import type { FightView } from '../table/protocol.js';
import type { Hall } from './hall.js';
import { digest } from './ids.js';
import type { Bearer, Keys, Seat } from './keys.js';
import { readCommand } from './read-command.js';
import type { Table } from './table.js';

/** All that one token can see of a fight, and do in it. */
export interface Viewpoint {
  readonly table: Table;
  /** An event that has not changed is the same object as the last time. */
  look(): { view: FightView; events: readonly Logged[] };
  command(command: unknown): void;
}

export function screenAudience(keys: Keys, { id, fight, settings }: Table): Audience {
  const seated = keys.seatsAt(id).flatMap(({ combatants }) => combatants);
  return sharedAudience(fight.state, seated, settings.opened);
}

class SeatViewpoint implements Viewpoint {
  private readonly player = new PlayerView();

  constructor(
    readonly table: Table,
    private readonly seat: Seat,
    private readonly keys: Keys,
  ) {}

  look() {
    const { id, fight, settings } = this.table;
    const own = this.seat.combatants;
    const audience =
      own.length > 0
        ? { own, teams: teamsWith(fight.state, own), opened: settings.opened }
        : screenAudience(this.keys, this.table);
    const { events, decision, ...sight } = this.player.look(fight, audience);
    const view: FightView = {
      id,
      name: fight.encounter.name ?? '',
      role: own.length > 0 ? 'seat' : 'screen',
      decision: decision && { id: this.decisionId, ...decision },
      ...sight,
    };
    return { view, events };
  }

  command(written: unknown): void {
    if (isData(written) && written.type !== 'answer') refuse('not-allowed');
    const command = readCommand(written);
    const { fight } = this.table;
    const { state, decision } = this.look().view;
    if (command.type !== 'answer' || !decision || !fight.decision) refuse('not-your-decision');
    if (command.decision !== decision.id) refuse('stale-decision');
    const { id, by } = fight.decision;
    // Read against what the seat sees, so that to name someone hidden is to name nobody.
    const order = this.player.realOrder(readOrder(fight.ruleset, state, decision.by, command.order));
    withProblems(
      (problems) =>
        problems.map((fault) => (fault.params?.file ? problem('not-saved') : this.player.problem(fault, by))),
      () => this.table.command({ type: 'answer', decision: id, order: JSON.parse(JSON.stringify(order)) }),
    );
  }

  /** The fight's own ids are consecutive, so their gaps would count the hidden turns. */
  private get decisionId(): number {
    const { id, fight } = this.table;
    return Number.parseInt(digest(`${this.keys.master} ${id} ${fight.journal.serial}`).slice(0, 12), 16);
  }
}

const seatViewpoints = new WeakMap<Seat, SeatViewpoint>();

/** A seat may call its own fight `current`. */
export function viewpointOf({ tables, keys }: Hall, bearer: Bearer, id: string): Viewpoint {
  const fight = bearer !== 'master' && id === 'current' ? bearer.fight : id;
  if (bearer !== 'master' && bearer.fight !== fight) refuse('not-allowed');
  const table = tables.get(fight);
  if (bearer === 'master') {
    return {
      table,
      look: () => ({ view: table.view, events: table.fight.events }),
      command: (command) => table.command(readCommand(command)),
    };
  }
  const known = seatViewpoints.get(bearer);
  const viewpoint = known?.table === table ? known : new SeatViewpoint(table, bearer, keys);
  seatViewpoints.set(bearer, viewpoint);
  return viewpoint;
}
