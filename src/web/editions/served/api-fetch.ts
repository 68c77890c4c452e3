import { InputError, problem } from '../../../schema/problem.js';

/** Asks the server's API. A refusal is thrown with its problems, and any other failure as the server being away. */
export async function fetchApi(token: string, path: string, init: RequestInit = {}): Promise<Response> {
  const headers = { authorization: `Bearer ${token}`, ...init.headers };
  const address = new URL(`api${path}`, location.href);
  const response = await fetch(address, { ...init, headers }).catch(() => undefined);
  if (response?.ok) return response;
  const failure = await response?.json().catch(() => undefined);
  throw new InputError(failure?.problems ?? [problem('server-unreachable')]);
}
