import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installed, root, runNode } from './tools.mjs';

const dist = join(root, 'dist');
rmSync(dist, { recursive: true, force: true });
runNode(installed('typescript', 'bin', 'tsc'), '--noEmit', 'false', '--noEmitOnError');
runNode(installed('vite', 'bin', 'vite.js'), 'build');
chmodSync(join(dist, 'cli', 'main.js'), 0o755);
// Written last, so that an interrupted build is never taken for a finished one.
writeFileSync(join(dist, '.built'), '');
