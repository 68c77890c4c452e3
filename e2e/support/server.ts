import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Edition } from './edition.js';

const CLI = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** The real `asalto serve`, in a process and a data folder of its own. */
export class Server extends Edition {
  data = mkdtempSync(join(tmpdir(), 'asalto-'));
  port = 0;
  token = '';
  process;

  get origin() {
    return `http://127.0.0.1:${this.port}`;
  }

  /** The game master's link. */
  get link() {
    return `${this.origin}/#token=${this.token}`;
  }

  /** Started again, it takes the same port and data. */
  async start(...flags) {
    const args = [CLI, 'serve', '--no-open', '--port', `${this.port}`, '--data', this.data, ...flags];
    this.process = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
    const link = await new Promise<RegExpExecArray>((resolve, reject) => {
      let printed = '';
      this.process.once('exit', () => reject(new Error(`The server stopped: ${printed}`)));
      this.process.stdout.on('data', (chunk) => {
        printed += chunk;
        const found = /127\.0\.0\.1:(\d+)\/#token=([\w-]+)\W/.exec(printed);
        if (found) resolve(found);
      });
    });
    this.port = Number(link[1]);
    this.token = link[2];
  }

  async kill() {
    if (this.process.kill('SIGKILL')) await once(this.process, 'exit');
  }

  async dispose() {
    await this.kill();
    rmSync(this.data, { recursive: true, force: true });
  }

  async api(method, path, body?) {
    return (await this.ask(method, path, body && JSON.stringify(body))).json();
  }

  async backup() {
    return Buffer.from(await (await this.ask('GET', 'backup')).arrayBuffer());
  }

  restore(backup) {
    return this.ask('POST', 'backup', backup);
  }

  private async ask(method, path, body?) {
    const headers = { authorization: `Bearer ${this.token}`, 'content-type': 'application/json' };
    const response = await fetch(`${this.origin}/api/${path}`, { method, headers, body });
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${await response.text()}`);
    return response;
  }
}
