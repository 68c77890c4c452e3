// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` work on a fresh clone.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { installed, root, runNode } from './tools.mjs';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const lockChangedAt = changedAt(join(root, 'package-lock.json'));

if (changedAt(installed('.package-lock.json')) < lockChangedAt) {
  runNode(process.env.npm_execpath, 'ci', '--include=dev', '--ignore-scripts');
}

const sources = ['src', 'examples', 'scripts'].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true }).map((file) => join(root, folder, file)),
);
const settings = ['package-lock.json', 'tsconfig.json', 'vite.config.js'].map((file) => join(root, file));
if (changedAt(join(root, 'dist', '.built')) < Math.max(...[...settings, ...sources].map(changedAt))) {
  runNode(join(root, 'scripts', 'build.mjs'));
}

// `npm start` does without them, and is the quicker for it.
if (process.argv.includes('--editions') && !changedAt(join(root, 'dist', '.built-editions'))) {
  runNode(join(root, 'scripts', 'editions.mjs'));
}
