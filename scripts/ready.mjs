// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` work on a fresh clone.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { installed, root, runNode } from './tools.mjs';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const lockChangedAt = changedAt(join(root, 'package-lock.json'));

if (changedAt(installed('.package-lock.json')) < lockChangedAt) {
  runNode(process.env.npm_execpath, 'ci', '--include=dev', '--ignore-scripts');
}

const sources = ['src', 'examples'].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true }).map((file) => join(root, folder, file)),
);
if (changedAt(join(root, 'dist', '.built')) < Math.max(lockChangedAt, ...sources.map(changedAt))) {
  runNode(join(root, 'scripts', 'build.mjs'));
}

// `npm start` does without them, and is the quicker for it.
if (process.argv.includes('--editions') && !changedAt(join(root, 'dist', '.built-editions'))) {
  runNode(join(root, 'scripts', 'editions.mjs'));
}
