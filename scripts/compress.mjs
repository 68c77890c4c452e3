// The server sends a file's Brotli copy to a browser that takes one, and gzips it for any other.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { root } from './tools.mjs';

/** The readers of spreadsheets are larger, and would take longer than the whole build. */
const LARGEST = 450_000;

const assets = join(root, 'dist', 'web', 'assets');
for (const name of readdirSync(assets).filter((file) => /\.(js|css)$/.test(file))) {
  const content = readFileSync(join(assets, name));
  if (content.length < LARGEST) writeFileSync(join(assets, `${name}.br`), brotliCompressSync(content));
}
