import type { Client } from '../../../host/client.js';
import { token } from '../../routing.js';
import { serverClient } from './server-client.js';

/** Whether a server has the table, which other devices can then reach. */
export const IS_SERVED: boolean = true;

export const client: Client = serverClient(token.get);

export const isRoomOpen = async (): Promise<boolean> => (await client.readRoom()).isOpen;
