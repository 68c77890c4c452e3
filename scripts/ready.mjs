// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` work on a fresh clone.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { installed, root, runNode } from './tools.mjs';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const lockChangedAt = changedAt(join(root, 'package-lock.json'));

if (changedAt(installed('.package-lock.json')) < lockChangedAt) {
  runNode(process.env.npm_execpath, 'ci', '--include=dev', '--ignore-scripts');
}

const sources = readdirSync(join(root, 'src'), { recursive: true }).map((file) => join(root, 'src', file));
if (changedAt(join(root, 'dist', '.built')) < Math.max(lockChangedAt, ...sources.map(changedAt))) {
  runNode(join(root, 'scripts', 'build.mjs'));
}
