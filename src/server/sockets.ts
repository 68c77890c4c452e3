import { type IncomingMessage, type Server, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Host, Viewer } from '../host/host.js';
import { CLOSE_CODES } from '../host/protocol.js';
import { type Channel, MAX_MESSAGE_BYTES, turnAway } from '../host/session/channels/channel.js';
import { Refusal } from '../host/views/refusal.js';
import { refuse } from '../schema/problem.js';
import type { Access } from './access/access.js';
import { failureBody, statusOf } from './http/failures.js';

const SOCKET_PATH = /^\/api\/fights\/([^/]+)\/socket$/;
/** For the players' sealed packets, and for the game master's news of the room. */
const ROOM_PATHS = { door: '/api/room/door', news: '/api/room/socket' };
const MOST_AT_THE_DOOR = 100;
const FRAME_BYTES = 64 * 1024;

/** A long message goes a frame at a time: pings pass between them, and a device that takes them is seen to be alive. */
function channelOver(socket: WebSocket, onProgress = () => {}): Channel {
  socket.on('error', () => {});
  return {
    async send(text) {
      const bytes = Buffer.from(text);
      for (let start = 0; start < bytes.length; start += FRAME_BYTES) {
        const fin = start + FRAME_BYTES >= bytes.length;
        const frame = bytes.subarray(start, start + FRAME_BYTES);
        if (await new Promise((sent) => socket.send(frame, { binary: false, fin }, sent))) return;
        if (!fin) onProgress();
      }
    },
    probe: () => socket.ping(),
    close: (reason) => (reason ? socket.close(CLOSE_CODES[reason], reason) : socket.terminate()),
  };
}

function refuseHandshake({ headers }: IncomingMessage, stream: Duplex, refusal: Refusal): void {
  const status = statusOf(refusal);
  const body = JSON.stringify(failureBody(refusal, headers['accept-language']));
  const fields = `Connection: close\r\nContent-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}`;
  stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${fields}\r\n\r\n${body}`, () =>
    stream.destroy(),
  );
}

/** The room's way in for the local network. It needs no token, since its packets are sealed as they are for a relay. */
function openDoor(socket: WebSocket, { room }: Host): void {
  const reply = (packet: Uint8Array) => socket.bufferedAmount < FRAME_BYTES * 16 && socket.send(packet);
  socket.on('error', () => {});
  socket.on('message', (data) => Buffer.isBuffer(data) && room.hear(new Uint8Array(data), reply));
}

function tellOfRoom(socket: WebSocket, host: Host): void {
  const unwatch = host.room.watch((room) => socket.send(JSON.stringify({ type: 'room', room })));
  socket.on('message', () => socket.send('{"type":"pong"}'));
  socket.on('close', unwatch).on('error', unwatch);
}

/** Gives each WebSocket a session. What it returns cuts them all off. */
export function serveSockets(server: Server, host: Host, access: Access): () => void {
  // ws has one limit for each server, and refuses a longer message before it has taken it in.
  const seats = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES.seat });
  const masters = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES.master });
  const door = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES.seat });
  server.on('upgrade', async (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    const accept = (sockets: WebSocketServer, use: (socket: WebSocket) => void) =>
      sockets.handleUpgrade(request, stream, head, use);
    // A browser cannot read a refused handshake, so it asks to be let in and told.
    let explains = false;
    let asker: Viewer | undefined;
    try {
      access.checkSite(request);
      const [path = '', search] = (request.url ?? '').split('?');
      const query = new URLSearchParams(search);
      if (path === ROOM_PATHS.door) {
        // The oldest makes room: a device that is still there connects again.
        if (door.clients.size >= MOST_AT_THE_DOOR) [...door.clients][0]?.terminate();
        return accept(door, (socket) => openDoor(socket, host));
      }
      explains = query.has('explain');
      const viewer = access.identify(request, query.get('token'));
      asker = viewer;
      if (path === ROOM_PATHS.news)
        return viewer === 'master'
          ? accept(seats, (socket) => tellOfRoom(socket, host))
          : refuse('not-allowed');
      const admitted = host.sessions.admit(viewer, SOCKET_PATH.exec(path)?.[1] ?? refuse('not-found'));
      await (explains ? admitted.catch(() => {}) : admitted);
      accept(viewer === 'master' ? masters : seats, (socket) => {
        const noteAlive = () => session.noteAlive();
        const session = host.sessions.open(channelOver(socket, noteAlive), viewer, admitted);
        const end = () => session.end();
        socket.on('message', (data) => session.hear(String(data)));
        socket.on('pong', noteAlive).on('close', end).on('error', end);
      });
    } catch (error) {
      const refusal = Refusal.of(error, asker, host.environment.onFault);
      if (explains) accept(seats, (socket) => void turnAway(channelOver(socket), refusal));
      else refuseHandshake(request, stream, refusal);
    }
  });
  return () => {
    for (const socket of [...seats.clients, ...masters.clients, ...door.clients]) socket.terminate();
  };
}
