import type { Client } from '../../../host/client.js';
import { token } from '../../routing.js';
import { serverClient } from './server-client.js';

/** Whether a server has the table, which other devices can then reach. */
export const IS_SERVED: boolean = true;

export const client: Client = serverClient(token.get);

/** A server's players can have seats with no room open. */
export const expectsPlayers = (): Promise<boolean> =>
  client.readRoom().then(({ isOpen, hasPlayers }) => isOpen || hasPlayers);
