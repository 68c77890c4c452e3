// The server sends a file's Brotli copy to a browser that takes one, and gzips it for any other.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { root } from './tools.mjs';

/** Those of a first screen. The readers of spreadsheets would take longer than the whole build. */
const FIRST_LOADED = /^(index|common|table|HomeScreen|SeatScreen)-.*\.(js|css)$/;

const assets = join(root, 'dist', 'web', 'assets');
for (const name of readdirSync(assets).filter((file) => FIRST_LOADED.test(file)))
  writeFileSync(join(assets, `${name}.br`), brotliCompressSync(readFileSync(join(assets, name))));
