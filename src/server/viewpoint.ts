import type { Logged } from '../engine/events.js';
import { refuse } from '../engine/problem.js';
import type { FightView } from '../protocol/messages.js';
import type { Hall } from './hall.js';
import type { Bearer } from './keys.js';
import { readCommand } from './read-command.js';
import type { Table } from './table.js';

/** All that one token can see of a fight, and do in it. */
export interface Viewpoint {
  readonly table: Table;
  /** An event that has not changed is the same object as the last time. */
  look(): { view: FightView; events: readonly Logged[] };
  command(command: unknown): void;
}

export function viewpointOf(hall: Hall, bearer: Bearer, fight: string): Viewpoint {
  if (bearer !== 'master') refuse('not-allowed');
  const table = hall.tables.get(fight);
  return {
    table,
    look: () => ({ view: table.view, events: table.fight.events }),
    command: (command) => table.command(readCommand(command)),
  };
}
