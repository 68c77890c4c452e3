// The browser tests are never skipped: without a browser this installs one, or fails.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser } from './browser.mjs';
import { installed, runNode } from './tools.mjs';

if (!findBrowser() && process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  spawnSync('apt-get', ['update', '-qq'], options);
  spawnSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium'], options);
}
if (!findBrowser()) runNode(installed('playwright', 'cli.js'), 'install', 'chromium');
