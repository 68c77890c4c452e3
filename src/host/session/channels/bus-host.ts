import { InputError, problem } from '../../../schema/problem.js';
import type { Host } from '../../host.js';
import { Refusal } from '../../views/refusal.js';
import type { Session } from '../session.js';
import { type BusListener, busEnd, type Envelope, type SendEnvelope } from './bus.js';
import { type Channel, turnAway } from './channel.js';

const MOST_REMEMBERED = 1000;

/** A session for the seat with that token. If there is none, the device is told so. */
export function answerSeat(
  { seats, sessions, environment }: Host,
  token: string,
  channel: Channel,
): Session | undefined {
  const seat = seats.all().find((each) => each.token === token);
  if (seat) return sessions.open(channel, seat, sessions.admit(seat, 'current'));
  void turnAway(channel, Refusal.of(new InputError([problem('bad-token')]), seat, environment.onFault));
  return undefined;
}

/** The host's end of a bus: a session for each seat's device that opens a connection. */
export function busHost(host: Host): BusListener {
  const connections = new Map<string, (envelope: Envelope) => void>();
  /** The latest that have closed, so that a late copy of their envelopes does not open them again. */
  const closed: string[] = [];

  function open(connection: string, token: string, reply: SendEnvelope): void {
    const end = busEnd({ connection, to: 'device' }, reply, (content) => {
      if (content.kind === 'text') session?.hear(content.text);
      if (content.kind === 'probe') session?.noteAlive();
      if (content.kind === 'close') session?.close();
    });
    const channel: Channel = {
      send: (text) => end.send({ kind: 'text', text }),
      probe: () => end.send({ kind: 'probe' }),
      close(reason) {
        connections.delete(connection);
        if (closed.push(connection) > MOST_REMEMBERED) closed.shift();
        end.send({ kind: 'close', reason });
      },
    };
    connections.set(connection, end.receive);
    const session = answerSeat(host, token, channel);
  }

  return (envelope, reply) => {
    const { connection, to, kind } = envelope;
    if (to !== 'host' || closed.includes(connection)) return;
    if (kind === 'open' && !connections.has(connection)) open(connection, envelope.token, reply);
    const receive = connections.get(connection);
    if (receive) receive(envelope);
    // Its `open` was lost, or went to this host before it was reloaded.
    else if (kind !== 'close') reply({ connection, to: 'device', kind: 'close', reason: 'moved', serial: 0 });
  };
}
