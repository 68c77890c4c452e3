import { refuse } from '../../schema/problem.js';

const MAX_DEPTH = 40;

function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth > MAX_DEPTH || Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}

/** A device's message, or the body of a request. */
export function readJson(text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    refuse('not-json');
  }
  return isTooDeep(value) ? refuse('json-too-deep', { max: MAX_DEPTH }) : value;
}
