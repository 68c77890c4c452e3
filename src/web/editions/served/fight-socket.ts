import ReconnectingSocket from 'partysocket/ws';
import type { FightNews, Following } from '../../../host/client.js';
import type { ClientMessage, ServerMessage } from '../../../host/protocol.js';
import { InputError, type Problem, problem } from '../../../schema/problem.js';

const PULSE_MS = 8000;
/** The first view holds the whole log, and nothing else can be heard until it is through a slow line. */
const FIRST_VIEW_PULSES = 8;
const OFFLINE = new InputError([problem('server-unreachable')]);
/** A command that was sent may have been applied, so nobody is told to try it again. */
const UNCONFIRMED = new InputError([problem('unconfirmed')]);

/** A socket cannot say why it was refused, but the same fight's route can. */
async function refusalAt(
  address: URL,
  token: string,
): Promise<{ status: number; problems: Problem[] } | undefined> {
  try {
    const response = await fetch(address.href, { headers: { authorization: `Bearer ${token}` } });
    if (response.ok || response.status === 429) return void response.body?.cancel();
    const { problems } = await response.json();
    return problems && { status: response.status, problems };
  } catch {
    return undefined;
  }
}

/** One fight's socket. A command is never queued: one made while offline would be stale when it arrived. */
export function followOverSocket(
  token: string,
  fight: string,
  listener: (news: FightNews) => void,
): Following {
  const address = new URL(`api/fights/${encodeURIComponent(fight)}`, location.href);
  const socket = new ReconnectingSocket(
    `${address.href.replace(/^http/, 'ws')}/socket?token=${encodeURIComponent(token)}`,
    [],
    {
      maxEnqueuedMessages: 0,
      minReconnectionDelay: 300,
      maxReconnectionDelay: 3000,
      connectionTimeout: 15_000,
    },
  );
  const post = (message: ClientMessage) => socket.send(JSON.stringify(message));
  const waiting = new Map<number, (error?: InputError) => void>();
  let lastRef = 0;
  let isStopped = false;
  let isLoading = true;
  let patience = FIRST_VIEW_PULSES;
  let unanswered = 0;

  // A dead connection can look open for minutes, so silence after a ping counts as one.
  const pulse = setInterval(() => {
    if (socket.readyState !== WebSocket.OPEN) return;
    if (unanswered++ < (isLoading ? patience : 1)) return post({ type: 'ping' });
    if (isLoading) patience *= 2;
    socket.reconnect();
  }, PULSE_MS);
  socket.onopen = () => {
    isLoading = true;
    unanswered = 0;
  };
  socket.onmessage = ({ data }) => {
    isLoading = false;
    unanswered = 0;
    const message: ServerMessage = JSON.parse(data);
    if (message.type === 'ack')
      waiting.get(message.ref)?.(message.problems && new InputError(message.problems));
    if (message.type === 'view') listener(message);
  };
  socket.onclose = async () => {
    for (const settle of waiting.values()) settle(UNCONFIRMED);
    if (isStopped) return;
    listener({ type: 'offline' });
    const refusal = await refusalAt(address, token);
    if (!refusal || isStopped || socket.readyState === WebSocket.OPEN) return;
    listener({ type: 'refused', problems: refusal.problems });
    // A deleted fight may be restored, and a seat moved, but a refused token stays refused.
    if (refusal.status === 401) stop();
  };

  const wake = () => document.visibilityState === 'visible' && socket.reconnect();
  document.addEventListener('visibilitychange', wake);
  addEventListener('online', wake);
  addEventListener('offline', wake);
  function stop() {
    isStopped = true;
    clearInterval(pulse);
    document.removeEventListener('visibilitychange', wake);
    removeEventListener('online', wake);
    removeEventListener('offline', wake);
    socket.close();
  }

  const send: Following['send'] = (command) =>
    new Promise((resolve, reject) => {
      if (socket.readyState !== WebSocket.OPEN) return reject(OFFLINE);
      const ref = ++lastRef;
      waiting.set(ref, (error) => {
        waiting.delete(ref);
        if (error) reject(error);
        else resolve();
      });
      post({ type: 'command', ref, command });
    });
  return { send, stop };
}
