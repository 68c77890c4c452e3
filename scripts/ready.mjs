// Builds dist, unless it was built from the files as they now are. Whatever uses dist runs this first.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { digestOfInputs } from './inputs.mjs';
import { root, runNode } from './tools.mjs';

const stamp = join(root, 'dist', '.built');
if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== digestOfInputs())
  runNode(join(root, 'scripts', 'build.mjs'));

// `npm start` does without them, and is the quicker for it. They cannot be stale: a build begins by emptying dist.
if (process.argv.includes('--editions') && !existsSync(`${stamp}-editions`))
  runNode(join(root, 'scripts', 'editions.mjs'));
