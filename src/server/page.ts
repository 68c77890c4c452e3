import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Context } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { refuse } from '../engine/problem.js';

const BUILT = new URL('../../dist/web/', import.meta.url);
/** No step can start with a dot, so none leads out of the folder. */
const FILE_PATH = /^\/((?:assets\/)?[\w-][\w.-]*)?$/;
const COMPRESSIBLE = new Set(['.html', '.js', '.css', '.svg', '.json', '.webmanifest']);

const compress = promisify(gzip);
const compressedAssets = new Map<string, Promise<Buffer>>();

export const securityHeaders = (host = ''): Record<string, string> => ({
  'Content-Security-Policy': [
    "default-src 'none'",
    ...['script', 'style', 'worker', 'manifest'].map((kind) => `${kind}-src 'self'`),
    "font-src 'self' data:",
    "img-src 'self' data:",
    // Older Safari does not count sockets as 'self'.
    `connect-src 'self'${host && ` ws://${host} wss://${host}`}`,
    ...['base-uri', 'form-action', 'frame-ancestors'].map((kind) => `${kind} 'none'`),
  ].join('; '),
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
  'Cross-Origin-Resource-Policy': 'same-origin',
});

export async function servePage(context: Context): Promise<Response> {
  const match = FILE_PATH.exec(context.req.path) ?? refuse('not-found');
  const name = match[1] ?? 'index.html';
  let body = await readFile(new URL(name, BUILT)).catch(() =>
    refuse(match[1] ? 'not-found' : 'page-missing'),
  );
  const isHashed = name.startsWith('assets/');
  context.header('Content-Type', getMimeType(name) ?? 'application/octet-stream');
  context.header('Cache-Control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
  context.header('Vary', 'Accept-Encoding');
  if (COMPRESSIBLE.has(extname(name)) && /\bgzip\b/.test(context.req.header('Accept-Encoding') ?? '')) {
    const compressed = compressedAssets.get(name) ?? compress(body);
    if (isHashed) compressedAssets.set(name, compressed);
    body = Buffer.from(await compressed);
    context.header('Content-Encoding', 'gzip');
  }
  return context.body(new Uint8Array(body));
}
