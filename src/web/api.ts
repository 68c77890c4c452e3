import { useCallback, useEffect, useState } from 'react';
import { InputError, type Problem, problem } from '../engine/problem.js';
import { token } from './routing.js';

/** Calls the server as the game master. Any refusal or failure comes back as an `InputError`. */
export async function api<T = unknown>(
  method: 'GET' | 'POST' | 'PUT' | 'DELETE',
  path: string,
  body?: unknown,
): Promise<T> {
  const response = await fetch(`api/${path}`, {
    method,
    headers: {
      authorization: `Bearer ${token.get()}`,
      ...(body !== undefined && { 'content-type': 'application/json' }),
    },
    body: body === undefined ? undefined : JSON.stringify(body),
  }).catch(() => {
    throw new InputError([problem('server-unreachable')]);
  });
  const answer = await response.json().catch(() => undefined);
  if (!response.ok) throw new InputError(answer?.problems ?? [problem('server-unreachable')]);
  return answer;
}

export function problemsOf(error: unknown): readonly Problem[] {
  return error instanceof InputError ? error.problems : [problem('page-fault', { reason: String(error) })];
}

/** What a GET route holds. `data` is undefined until it arrives; with `refreshMs` it is asked for again that often. */
export function useApi<T>(path: string, refreshMs?: number) {
  const [result, setResult] = useState<{ data?: T; problems?: readonly Problem[] }>({});
  const reload = useCallback(
    () =>
      api<T>('GET', path).then(
        (data) => setResult({ data }),
        (error) => setResult({ problems: problemsOf(error) }),
      ),
    [path],
  );
  useEffect(() => void reload(), [reload]);
  useEffect(() => {
    if (!refreshMs) return;
    const timer = setInterval(reload, refreshMs);
    return () => clearInterval(timer);
  }, [reload, refreshMs]);
  return { ...result, reload };
}

export function download(
  name: string,
  content: string | Uint8Array<ArrayBuffer>,
  type = 'application/octet-stream',
): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A name that any file system takes. */
export const fileStem = (name = ''): string =>
  (name.match(/[\p{L}\p{N}]+/gu) ?? ['asalto']).join('-').toLowerCase().slice(0, 60);
