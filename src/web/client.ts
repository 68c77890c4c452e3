import type { Client } from '../table/client.js';
import { serverClient } from './remote/server-client.js';
import { token } from './routing.js';

/** Every screen's one way to its data. */
export const client: Client = serverClient(token.get);
