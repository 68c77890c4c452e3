import { isData } from '../../schema/data.js';
import { refusalCode, refuse } from '../../schema/problem.js';
import { readNote } from '../storage/data-folder.js';
import { Database } from '../storage/database.js';
import { AccessTokens } from './tokens.js';

const PATIENCE_MS = 15_000;

export const masterLink = (port: number | string, token: string) =>
  `http://127.0.0.1:${port}/#token=${token}`;

/** The server that has the folder is the only one that can write to it, and it must cut the old connections too. */
async function fromServer(folder: string, replace: boolean): Promise<string> {
  const [, port, token] = /:(\d+)\/#token=(\w+)$/.exec(readNote(folder)) ?? [];
  if (!port || !token) refuse('server-silent');
  if (!replace) return masterLink(port, token);
  const answer: unknown = await fetch(`http://127.0.0.1:${port}/api/token`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}` },
    signal: AbortSignal.timeout(PATIENCE_MS),
  })
    .then((response) => response.json())
    .catch(() => undefined);
  return isData(answer) && typeof answer.token === 'string'
    ? masterLink(port, answer.token)
    : refuse('server-silent');
}

/** The game master's link to a data folder, whether or not a server is running on it. */
export async function masterLinkOf(
  folder: string,
  { replace, portIfStopped }: { readonly replace: boolean; readonly portIfStopped: number },
): Promise<string> {
  let database: Database | undefined;
  try {
    database = new Database(folder);
    const tokens = new AccessTokens(database);
    if (replace) tokens.replaceMaster();
    return masterLink(portIfStopped, tokens.master);
  } catch (error) {
    if (refusalCode(error) === 'data-in-use') return fromServer(folder, replace);
    throw error;
  } finally {
    database?.close();
  }
}
