import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { WebSocket } from 'ws';

export const MAIN = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const ms = (value) => `${value.toFixed(1)} ms`;

/** How many fights the plain count needs for an interval as narrow as this one. */
export const plainFightsFor = ({ chance, low, high }) => chance * (1 - chance) * (3.92 / (high - low)) ** 2;

/** The built command in a process of its own, on loopback. */
export class Server {
  folder = mkdtempSync(join(tmpdir(), 'asalto-bench-'));

  async start(nodeFlags = [], flags = []) {
    const args = [...nodeFlags, MAIN, 'serve', '--no-open', '--port', '0', '--data', this.folder, ...flags];
    this.child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
    this.exited = once(this.child, 'close');
    const output = await Promise.race([once(this.child.stdout, 'data'), this.exited]);
    [, this.origin, this.token] = /(http:\S+)\/#token=(\w+)/.exec(output);
  }

  kill() {
    this.child?.kill('SIGKILL');
    return this.exited;
  }

  async dispose() {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }

  async post(path, body) {
    const headers = { authorization: `Bearer ${this.token}` };
    const response = await fetch(`${this.origin}/api/${path}`, {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
    });
    return response.json();
  }

  /** Its `events` are the whole log, and `next` waits for a message of one type. */
  async connect(fight, token = this.token) {
    const socket = new WebSocket(`${this.origin}/api/fights/${fight}/socket?token=${token}`);
    const next = (type) =>
      new Promise((resolve) => {
        const settle = (message) => {
          socket.off(type, settle).off('close', gone);
          resolve(message);
        };
        const gone = () => settle(null);
        if (socket.readyState > WebSocket.OPEN) resolve(null);
        else socket.on(type, settle).on('close', gone);
      });
    const device = { socket, events: [], next };
    socket.on('error', () => {});
    socket.on('message', (data) => {
      const message = JSON.parse(data);
      if (message.type === 'view') {
        device.view = message.view;
        device.events.splice(message.keep, Number.POSITIVE_INFINITY, ...message.events);
      }
      socket.emit(message.type, message);
    });
    await next('view');
    return device;
  }
}
