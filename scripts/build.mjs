import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { digestOfInputs } from './inputs.mjs';
import { installed, root, runNode } from './tools.mjs';

// The library, the command and the server's page. editions.mjs adds the two that need no server.
const dist = join(root, 'dist');
// Taken first, so that a file edited during the build calls for another.
const digest = digestOfInputs();
rmSync(dist, { recursive: true, force: true });
runNode(installed('typescript', 'bin', 'tsc'), '--noEmit', 'false', '--noEmitOnError');
runNode(join(root, 'scripts', 'bundle.mjs'));
runNode(installed('vite', 'bin', 'vite.js'), 'build');
runNode(join(root, 'scripts', 'compress.mjs'));
chmodSync(join(dist, 'cli', 'main.js'), 0o755);
// Written last, so that an interrupted build is never taken for a finished one.
writeFileSync(join(dist, '.built'), digest);
