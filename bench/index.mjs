// Runs every benchmark in this folder, or those named: `npm run bench -- lab`.
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { runNode } from '../scripts/tools.mjs';

const all = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith('.mjs') && file !== 'index.mjs')
  .map((file) => file.replace('.mjs', ''));
const named = process.argv.slice(2).map((name) => name.replace(/^.*[\\/]|\.mjs$/g, ''));
const unknown = named.filter((name) => !all.includes(name));
if (unknown.length > 0) {
  console.error(`No benchmark is called ${unknown.join(' or ')}. There are: ${all.join(', ')}.`);
  process.exit(2);
}

runNode('scripts/ready.mjs');
console.log(`Node ${process.version}, ${availableParallelism()} × ${cpus()[0]?.model}`);
for (const name of named.length > 0 ? named : all) {
  const { default: run } = await import(`./${name}.mjs`);
  // A file with no default export only helps the others.
  if (!run) continue;
  console.log(`\n== ${name}`);
  await run();
}
