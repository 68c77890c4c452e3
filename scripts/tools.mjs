import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

// The versions of `engines` in package.json. With any other, the build tools fail in ways that name no cause.
const [major, minor] = process.versions.node.split('.').map(Number);
if (!(major >= 24 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(
    `Asalto no se compila con Node.js ${process.versions.node}. Instala la versión LTS de https://nodejs.org.`,
  );
  console.error(
    `Asalto does not build with Node.js ${process.versions.node}. Install the LTS version from https://nodejs.org.`,
  );
  process.exit(2);
}

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Runs a script with this same Node, which needs no shell on any system. */
export function runNode(script, ...args) {
  const { status } = spawnSync(process.execPath, [script, ...args], { cwd: root, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

export const installed = (...path) => join(root, 'node_modules', ...path);
