import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { type ServerOptions, startServer } from '../server/index.js';
import { temporaryFolder } from './folder.js';

const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** A browser's socket does not throw the errors that nobody listens for. */
export class PageSocket extends WebSocket {
  constructor(address) {
    super(address);
    this.on('error', () => {});
  }
}

/** One socket, and the view and log that its messages add up to. */
export class TestDevice {
  readonly received: string[] = [];
  readonly closed: Promise<number>;
  view;
  events = [];
  private readonly acks = new Map();
  private refs = 0;

  constructor(readonly socket: WebSocket) {
    onTestFinished(() => socket.terminate());
    this.closed = new Promise((resolve) => socket.on('close', resolve));
    socket.on('message', (data) => {
      this.received.push(String(data));
      const message = JSON.parse(String(data));
      if (message.type !== 'view') return this.acks.get(message.ref ?? 'pong')?.(message.problems ?? []);
      this.view = message.view;
      this.events = [...this.events.slice(0, message.keep), ...message.events];
    });
  }

  /** Sends a command, and gives the codes of the problems that it is refused with. */
  send(command): Promise<string[]> {
    const ref = ++this.refs;
    return this.ask(JSON.stringify({ type: 'command', ref, command }), ref);
  }

  /** Once this returns, all that the server sent before has arrived. */
  settle() {
    return this.ask('{"type":"ping"}', 'pong');
  }

  async ask(text: string, ref): Promise<string[]> {
    const answer = new Promise((resolve) => this.acks.set(ref, resolve));
    this.socket.send(text);
    return (await answer).map(({ code }) => code);
  }
}

export class TestClient {
  constructor(
    readonly origin: string,
    readonly token?: string,
  ) {}

  static at(link: string): TestClient {
    return new TestClient(new URL(link).origin, /token=(\w+)/.exec(link)?.[1]);
  }

  as(token?: string): TestClient {
    return new TestClient(this.origin, token);
  }

  /** `route` is like `GET /api/fights`. A string or bytes are sent as they are. */
  async call(route: string, body?: unknown, headers = {}) {
    const [method, path] = route.split(' ');
    const authorization = this.token && { authorization: `Bearer ${this.token}` };
    const sent = request(this.origin, {
      method,
      path,
      agent: false,
      headers: { ...authorization, ...headers },
    });
    sent
      .on('error', () => {})
      .end(typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body));
    const [response] = await once(sent, 'response');
    const bytes = Buffer.concat(await response.toArray());
    const json = response.headers['content-type']?.includes('json') ? JSON.parse(String(bytes)) : undefined;
    const codes = json?.problems?.map(({ code }) => code);
    return { status: response.statusCode, headers: response.headers, bytes, json, codes };
  }

  async ok(route: string, body?: unknown) {
    const { status, json } = await this.call(route, body);
    expect(status, json?.error).toBe(200);
    return json;
  }

  async backup(): Promise<Buffer> {
    const { status, bytes } = await this.call('GET /api/backup');
    expect(status).toBe(200);
    return bytes;
  }

  async start(encounter): Promise<string> {
    return (await this.ok('POST /api/fights', encounter)).id;
  }

  look(fight: string) {
    return this.ok(`GET /api/fights/${fight}`);
  }

  command(fight: string, command) {
    return this.ok(`POST /api/fights/${fight}/commands`, command);
  }

  async answer(fight: string, order) {
    return this.command(fight, { type: 'answer', decision: (await this.look(fight)).decision.id, order });
  }

  async seat(fight: string, ...combatants: string[]) {
    const { id, token } = await this.ok(`POST /api/fights/${fight}/seats`, { combatants });
    return Object.assign(this.as(token), { id });
  }

  async connect(fight: string, headers = {}): Promise<TestDevice> {
    const url = `${this.origin}/api/fights/${fight}/socket${this.token ? `?token=${this.token}` : ''}`;
    const device = new TestDevice(new WebSocket(url, { headers }));
    await once(device.socket, 'message');
    return device;
  }
}

/** A server in this process, on a folder of its own. */
export async function serveHere(options: Partial<ServerOptions> = {}): Promise<TestClient> {
  const onFault = vi.fn();
  const server = await startServer({ folder: temporaryFolder(), port: 0, onFault, ...options });
  onTestFinished(() => {
    server.close();
    expect(onFault.mock.calls).toEqual([]);
  });
  return TestClient.at(server.link);
}

/** The built command, in a process of its own. `client` is missing if it exits instead of serving. */
export async function serveApart(folder: string, ...flags: string[]) {
  const args = ['serve', '--no-open', '--lang', 'en', '--port', '0', '--data', folder, ...flags];
  const child = spawn(process.execPath, [MAIN, ...args]);
  const exited = once(child, 'close').then(([status]) => status);
  const stop = (signal: NodeJS.Signals) => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(async () => void (await stop('SIGKILL')));
  let errors = '';
  child.stderr.on('data', (data) => {
    errors += data;
  });
  const [output] = await Promise.race([once(child.stdout, 'data'), exited.then(() => [''])]);
  const link = /http:\S+/.exec(output)?.[0];
  return { client: link && TestClient.at(link), link, errors, exited, stop };
}

/** One action each, so both act in second 6, and Ana declares first. */
export const skirmish = (ana = {}, orc = {}, ...others) => ({
  ruleset: 'espacio-salvaje',
  name: 'Skirmish',
  seed: 918_273_645,
  combatants: [
    { id: 'ana', team: 'crew', control: 'person', actions: 1, vac: 5, vdc: 5, hp: 500, ...ana },
    { id: 'orc', team: 'orcs', tactic: 'aggressive', actions: 1, vac: 5, vdc: 5, hp: 500, ...orc },
    ...others.map((other) => ({ actions: 1, vac: 5, vdc: 5, hp: 500, ...other })),
  ],
});

export const PASS = { do: 'pass' };
export const ATTACK = { do: 'attack', target: 'orc' };
export const rule = (ruling) => ({ type: 'rule', ruling });
export const hurt = (target: string, amount = 1) => rule({ do: 'damage', targets: [target], amount });
