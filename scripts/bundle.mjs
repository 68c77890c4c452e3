import { join } from 'node:path';
import { build } from 'vite';
import { publishedSite } from './inputs.mjs';
import { root } from './tools.mjs';

// Loading some 300 modules one by one doubled the time that a command took to start. Each bundle replaces its entry,
// and stays in its folder, so that paths relative to a module still hold.
for (const [folder, entry] of [
  ['cli', 'command-line.js'],
  ['workers', 'worker.js'],
]) {
  const outDir = join(root, 'dist', folder);
  await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define: { BUILT_SITE: JSON.stringify(publishedSite()) },
    build: {
      ssr: join(outDir, entry),
      outDir,
      emptyOutDir: false,
      rolldownOptions: { output: { chunkFileNames: '[name]-[hash].js' } },
    },
  });
}
