import { type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { isData } from '../formats/reading/reader.js';
import { problemsOf } from '../host/faults.js';
import type { Host } from '../host/host.js';
import { Queue } from '../host/pacing.js';
import { CLOSE_CODES, type Dismissal, type ServerMessage } from '../host/protocol.js';
import type { Participant } from '../host/session/participants.js';
import { refuse } from '../schema/problem.js';
import type { Access } from './access.js';
import { failureBody, statusOf } from './failures.js';
import { MAX_BYTES, parseJson } from './json.js';

const SOCKET_PATH = /^\/api\/fights\/([^/]+)\/socket$/;
const HEARTBEAT_MS = 20_000;
/** A device with this much unread is dropped; when it comes back it gets everything anew. */
const MAX_BACKLOG_BYTES = 8 * 1024 * 1024;
const MAX_DEVICES_PER_SEAT = 8;

interface Device {
  readonly socket: WebSocket;
  readonly participant: Participant;
  isAlive: boolean;
  /** From this moment it is neither told nor heard. */
  leave(): void;
}

/** The connected devices, each kept in step with its own view of a fight. */
export class Sockets {
  private readonly server = new WebSocketServer({ noServer: true, maxPayload: MAX_BYTES.command });
  private readonly devices = new Set<Device>();
  private readonly heartbeat = setInterval(() => this.dropSilent(), HEARTBEAT_MS).unref();

  constructor(
    private readonly host: Host,
    private readonly access: Access,
  ) {}

  async upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    stream.on('error', () => stream.destroy());
    try {
      this.access.checkSite(request);
      const [path = '', query] = (request.url ?? '').split('?');
      const viewer = this.access.identify(request, new URLSearchParams(query).get('token'));
      this.access.countMessage(viewer);
      const match = SOCKET_PATH.exec(path) ?? refuse('not-found');
      const participant = await this.host.join(viewer, match[1] ?? '');
      this.access.countLog(viewer, participant.table.fight.events.length);
      this.server.handleUpgrade(request, stream, head, (socket) => this.admit(socket, participant));
    } catch (error) {
      const problems = this.problemsOf(error);
      const status = statusOf(problems);
      const body = JSON.stringify(failureBody(problems, request.headers['accept-language']));
      const headers = `Content-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}`;
      const answer = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n${headers}\r\n\r\n${body}`;
      stream.end(answer, () => stream.destroy());
    }
  }

  close(): void {
    clearInterval(this.heartbeat);
    for (const device of this.devices) this.drop(device);
  }

  private admit(socket: WebSocket, participant: Participant): void {
    const { table, seat } = participant;
    const dismiss = (reason: Dismissal) => {
      leave();
      socket.close(CLOSE_CODES[reason], reason);
    };
    const fail = (error: unknown) => {
      this.problemsOf(error);
      this.drop(device);
    };
    const watcher = participant.watcher({ send: (text) => this.send(device, text), dismiss, fail });
    const leave = () => {
      table.unwatch(watcher);
      this.devices.delete(device);
    };
    const device: Device = { socket, participant, isAlive: true, leave };
    const others = [...this.devices].filter((other) => seat && other.participant.seat?.id === seat.id);
    if (others[0] && others.length >= MAX_DEVICES_PER_SEAT) this.drop(others[0]);
    this.devices.add(device);

    // Replies keep the order of their messages, and come after the first view.
    const replies = new Queue();
    void replies.run(() => table.watch(watcher).then(() => this.devices.has(device) || leave(), fail));
    socket.on('close', leave).on('error', leave);
    socket.on('pong', () => {
      device.isAlive = true;
    });
    socket.on('message', (data) => {
      // On a slow line, our ping can be stuck behind a long view for longer than the heartbeat.
      device.isAlive = true;
      if (!this.devices.has(device)) return;
      if (!this.access.allowsMessage(seat ?? 'master')) return dismiss('too-fast');
      void replies.run(async () =>
        this.send(device, JSON.stringify(await this.reply(participant, String(data)))),
      );
    });
  }

  private async reply(participant: Participant, text: string): Promise<ServerMessage> {
    let ref = -1;
    try {
      const message = parseJson(text);
      if (!isData(message)) refuse('bad-message');
      if (message.type === 'ping') return { type: 'pong' };
      if (message.type !== 'command' || typeof message.ref !== 'number') refuse('bad-message');
      ref = message.ref;
      await participant.command(message.command);
      return { type: 'ack', ref };
    } catch (error) {
      return { type: 'ack', ref, problems: this.problemsOf(error) };
    }
  }

  private problemsOf(error: unknown) {
    return problemsOf(error, this.host.environment.onFault);
  }

  private send(device: Device, text: string): void {
    if (device.socket.bufferedAmount > MAX_BACKLOG_BYTES) this.drop(device);
    else if (this.devices.has(device)) device.socket.send(text);
  }

  private drop(device: Device): void {
    device.leave();
    device.socket.terminate();
  }

  private dropSilent(): void {
    for (const device of this.devices) {
      if (device.isAlive) device.socket.ping();
      else this.drop(device);
      device.isAlive = false;
    }
  }
}
