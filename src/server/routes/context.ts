import type { HttpBindings } from '@hono/node-server';
import type { Context, Hono } from 'hono';
import { refuse } from '../../engine/problem.js';
import { MAX_ENCOUNTER_BYTES } from '../../formats/encounter-text.js';
import type { Bearer } from '../keys.js';

export interface Env {
  Bindings: HttpBindings;
  /** `ruleset` words the problems in a game's own terms. */
  Variables: { bearer: Bearer; ruleset?: string };
}

export type App = Hono<Env>;

export const MAX_BYTES = { command: 64 * 1024, document: MAX_ENCOUNTER_BYTES, archive: 400 * 1024 * 1024 };

const MAX_DEPTH = 40;

function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth > MAX_DEPTH || Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}

export function parseJson(text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    refuse('not-json');
  }
  return isTooDeep(value) ? refuse('json-too-deep', { max: MAX_DEPTH }) : value;
}

/** It stops reading at the limit, whatever length the request claims. */
export async function readText({ req }: Context<Env>, limit: number): Promise<string> {
  const tooLarge = () => refuse('body-too-large', { max: limit / 1024 });
  if (Number(req.header('Content-Length')) > limit) tooLarge();
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of req.raw.body ?? []) {
    length += chunk.length;
    if (length > limit) tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

export const readJson = async (context: Context<Env>, limit: number): Promise<unknown> =>
  parseJson(await readText(context, limit));

export function download(context: Context<Env>, name: string, content: object): Response {
  context.header('Content-Disposition', `attachment; filename="${name}"`);
  return context.json(content);
}
