import ReconnectingSocket from 'partysocket/ws';
import { useEffect, useMemo, useState } from 'react';
import type { Logged } from '../../engine/events.js';
import { InputError, type Problem, problem } from '../../engine/problem.js';
import type { ClientMessage, Command, FightView, ServerMessage } from '../../table/protocol.js';

export type Send = (command: Command) => Promise<void>;

interface Live {
  readonly view?: FightView;
  readonly events: readonly Logged[];
  readonly online: boolean;
  /** Why the fight cannot be shown at all. */
  readonly problems?: readonly Problem[];
}

const PULSE_MILLISECONDS = 8000;
const OFFLINE = new InputError([problem('server-unreachable')]);

/** One fight's socket. A command is never queued: one made while offline would be stale when it arrived. */
class Connection {
  private socket?: ReconnectingSocket;
  private lastRef = 0;
  private readonly waiting = new Map<number, (error?: InputError) => void>();

  constructor(
    private readonly token: string,
    private readonly id: string,
  ) {}

  open(update: (change: (live: Live) => Live) => void): () => void {
    const address = new URL(`api/fights/${encodeURIComponent(this.id)}`, location.href);
    const socketAddress = `${address.href.replace(/^http/, 'ws')}/socket?token=${encodeURIComponent(this.token)}`;
    const socket = new ReconnectingSocket(socketAddress, [], {
      maxEnqueuedMessages: 0,
      minReconnectionDelay: 300,
      maxReconnectionDelay: 3000,
    });
    let closed = false;
    this.socket = socket;
    let heard = true;
    // A dead connection can look open for minutes, so silence after a ping counts as one.
    const pulse = setInterval(() => {
      if (socket.readyState !== WebSocket.OPEN) return;
      if (heard) socket.send(JSON.stringify({ type: 'ping' } satisfies ClientMessage));
      else socket.reconnect();
      heard = !heard;
    }, PULSE_MILLISECONDS);
    socket.onmessage = ({ data }) => {
      heard = true;
      const message: ServerMessage = JSON.parse(data);
      if (message.type === 'ack')
        this.waiting.get(message.ref)?.(message.problems && new InputError(message.problems));
      if (message.type !== 'view') return;
      update(({ events }) => ({
        view: message.view,
        events: [...events.slice(0, message.keep), ...message.events],
        online: true,
      }));
    };
    socket.onclose = async () => {
      for (const settle of this.waiting.values()) settle(OFFLINE);
      if (closed) return;
      update((live) => ({ ...live, online: false }));
      // A socket cannot say why it was refused, but the same fight's route can.
      const response = await fetch(address, { headers: { authorization: `Bearer ${this.token}` } }).catch(
        () => undefined,
      );
      const problems =
        response &&
        !response.ok &&
        response.status !== 429 &&
        (await response.json().catch(() => ({}))).problems;
      if (!problems || closed) return;
      update(() => ({ events: [], online: false, problems }));
      // A deleted fight may be restored, and a seat moved, but a refused token stays refused.
      if (response.status !== 401) return;
      closed = true;
      socket.close();
    };
    const wake = () => !closed && document.visibilityState === 'visible' && socket.reconnect();
    document.addEventListener('visibilitychange', wake);
    addEventListener('online', wake);
    addEventListener('offline', wake);
    return () => {
      closed = true;
      clearInterval(pulse);
      document.removeEventListener('visibilitychange', wake);
      removeEventListener('online', wake);
      removeEventListener('offline', wake);
      socket.close();
    };
  }

  readonly send: Send = (command) =>
    new Promise((resolve, reject) => {
      if (this.socket?.readyState !== WebSocket.OPEN) return reject(OFFLINE);
      const ref = ++this.lastRef;
      this.waiting.set(ref, (error) => {
        this.waiting.delete(ref);
        if (error) reject(error);
        else resolve();
      });
      this.socket.send(JSON.stringify({ type: 'command', ref, command } satisfies ClientMessage));
    });
}

/** A fight as this token may see it, kept in step with the server. `send` rejects with an `InputError`. */
export function useFight(token: string, id: string): Live & { readonly send: Send } {
  const connection = useMemo(() => new Connection(token, id), [token, id]);
  const [live, setLive] = useState<Live>({ events: [], online: false });
  useEffect(() => connection.open(setLive), [connection]);
  return { ...live, send: connection.send };
}
