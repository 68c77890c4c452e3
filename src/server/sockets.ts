import { type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Logged } from '../engine/events.js';
import { refuse } from '../engine/problem.js';
import { isData } from '../formats/reader.js';
import { CLOSE_CODES, type ServerMessage } from '../table/protocol.js';
import { type FaultListener, failureBody, problemsOf, statusOf } from './failures.js';
import type { Gate } from './gate.js';
import type { Hall } from './hall.js';
import type { Bearer } from './keys.js';
import { mirror } from './mirror.js';
import { MAX_BYTES, parseJson } from './routes/context.js';
import type { Table } from './table.js';
import { type Viewpoint, viewpointOf } from './viewpoint.js';

const SOCKET_PATH = /^\/api\/fights\/([^/]+)\/socket$/;
const HEARTBEAT_MS = 20_000;
/** A device with this much unread is dropped; when it comes back it gets everything anew. */
const MAX_BACKLOG_BYTES = 8 * 1024 * 1024;
const MAX_DEVICES_PER_SEAT = 8;

interface Device {
  readonly socket: WebSocket;
  readonly bearer: Bearer;
  readonly table: Table;
  isAlive: boolean;
  leave(): void;
}

/** The connected devices, each kept in step with its own view of a fight. */
export class Sockets {
  private readonly server = new WebSocketServer({ noServer: true, maxPayload: MAX_BYTES.command });
  private readonly devices = new Set<Device>();
  private readonly heartbeat = setInterval(() => this.dropSilent(), HEARTBEAT_MS).unref();

  constructor(
    private readonly hall: Hall,
    private readonly gate: Gate,
    private readonly onFault: FaultListener,
  ) {}

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    stream.on('error', () => stream.destroy());
    try {
      this.gate.checkSite(request);
      const [path = '', query] = (request.url ?? '').split('?');
      const bearer = this.gate.identify(request, new URLSearchParams(query).get('token'));
      this.gate.countMessage(bearer);
      const match = SOCKET_PATH.exec(path) ?? refuse('not-found');
      const viewpoint = viewpointOf(this.hall, bearer, match[1] ?? '');
      this.server.handleUpgrade(request, stream, head, (socket) => this.admit(socket, bearer, viewpoint));
    } catch (error) {
      const problems = problemsOf(error, this.onFault);
      const status = statusOf(problems);
      const body = JSON.stringify(failureBody(problems, request.headers['accept-language']));
      const headers = `Content-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}`;
      const answer = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n${headers}\r\n\r\n${body}`;
      stream.end(answer, () => stream.destroy());
    }
  }

  devicesOf(seat: string): Device[] {
    return [...this.devices].filter(({ bearer }) => bearer !== 'master' && bearer.id === seat);
  }

  /** From this moment they are neither told nor heard. */
  dismiss(chosen: (device: Device) => boolean, reason: keyof typeof CLOSE_CODES): void {
    for (const device of [...this.devices].filter(chosen)) {
      device.leave();
      device.socket.close(CLOSE_CODES[reason], reason);
    }
  }

  close(): void {
    clearInterval(this.heartbeat);
    for (const device of this.devices) this.drop(device);
  }

  private admit(socket: WebSocket, bearer: Bearer, viewpoint: Viewpoint): void {
    const { table } = viewpoint;
    const sent: Logged[] = [];
    let lastView = '';
    const update = () => {
      const { view, events } = viewpoint.look();
      const before = sent.length;
      const keep = mirror(sent, events);
      const text = JSON.stringify(view);
      // A message with nothing new in it would tell a player that something unseen has happened.
      if (text === lastView && keep === before && keep === sent.length) return;
      lastView = text;
      const added = JSON.stringify(sent.slice(keep));
      this.send(device, `{"type":"view","view":${text},"keep":${keep},"events":${added}}`);
    };
    const updateOrDrop = () => {
      try {
        update();
      } catch (error) {
        this.onFault(error);
        this.drop(device);
      }
    };
    const stopListening = table.listen(updateOrDrop);
    const leave = () => {
      stopListening();
      this.devices.delete(device);
    };
    const device: Device = { socket, bearer, table, isAlive: true, leave };
    const others = bearer === 'master' ? [] : this.devicesOf(bearer.id);
    if (others[0] && others.length >= MAX_DEVICES_PER_SEAT) this.drop(others[0]);
    this.devices.add(device);
    socket.on('close', leave).on('error', leave);
    socket.on('pong', () => {
      device.isAlive = true;
    });
    socket.on('message', (data) => {
      if (this.devices.has(device))
        this.send(device, JSON.stringify(this.reply(device, viewpoint, String(data))));
    });
    updateOrDrop();
  }

  private reply(device: Device, viewpoint: Viewpoint, text: string): ServerMessage {
    let ref = -1;
    try {
      this.gate.countMessage(device.bearer);
    } catch {
      this.dismiss((other) => other === device, 'too-fast');
      return { type: 'ack', ref };
    }
    try {
      const message = parseJson(text);
      if (!isData(message)) refuse('bad-message');
      if (message.type === 'ping') return { type: 'pong' };
      if (message.type !== 'command' || typeof message.ref !== 'number') refuse('bad-message');
      ref = message.ref;
      viewpoint.command(message.command);
      return { type: 'ack', ref };
    } catch (error) {
      return { type: 'ack', ref, problems: problemsOf(error, this.onFault) };
    }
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
