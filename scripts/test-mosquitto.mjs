// Runs the tests that need a relay against mosquitto, in place of `asalto relay`. Each starts its own, on 127.0.0.1.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { installed, runNode } from './tools.mjs';

const { TEST_MOSQUITTO, PATH = '' } = process.env;
const folders = [...PATH.split(delimiter), '/usr/sbin', '/usr/local/sbin', '/opt/homebrew/sbin'];
const candidates = TEST_MOSQUITTO
  ? [TEST_MOSQUITTO]
  : folders.flatMap((folder) => [join(folder, 'mosquitto'), join(folder, 'mosquitto.exe')]);
const program = candidates.find((path) => existsSync(path));
if (!program) {
  console.error(
    'mosquitto was not found. Install it (on Debian or Ubuntu: sudo apt install mosquitto), or give its path in TEST_MOSQUITTO.',
  );
  process.exit(2);
}

process.env.TEST_MOSQUITTO = program;
runNode(installed('vitest', 'vitest.mjs'), 'run', '--project', 'built', 'src/mqtt/');
runNode('scripts/install-browser.mjs');
runNode(installed('@playwright', 'test', 'cli.js'), 'test', '--grep', '@relay', ...process.argv.slice(2));
