import { useCallback, useEffect, useId } from 'react';
import useSWR, { unstable_serialize as keyOf, useSWRConfig } from 'swr';
import type { Shelf } from '../../host/index.js';
import { client } from './client.js';
import { useWrites } from './documents/news.js';
import { problemsOf } from './problems.js';

const RETRY_MS = 2000;

/**
 * What `load` gives, asked for again when `inputs` change, when the window comes back into view and, with
 * `refreshMs`, that often. `data` is undefined until it arrives, and then outlasts a failure.
 */
export function useData<T>(load: () => Promise<T>, inputs: readonly string[] = [], refreshMs = 0) {
  // A key of its own, so that no screen opens with what was true the last time that it was shown.
  const key = keyOf([useId(), ...inputs]);
  const { cache } = useSWRConfig();
  useEffect(() => () => cache.delete(key), [cache, key]);
  const { data, error, mutate } = useSWR(key, load, {
    refreshInterval: refreshMs,
    // The server is at hand even when the internet is not.
    refreshWhenOffline: true,
    dedupingInterval: 0,
    focusThrottleInterval: 0,
    onErrorRetry: (failure, _key, _config, retry) => {
      if (refreshMs > 0 || problemsOf(failure)[0]?.code === 'server-unreachable') setTimeout(retry, RETRY_MS);
    },
  });
  const reload = useCallback(() => mutate(), [mutate]);
  return { data, problems: error ? problemsOf(error) : undefined, reload };
}

/** The same, and also when anything stored is changed, in this tab or another. */
export function useStored<T>(load: () => Promise<T>, inputs: readonly string[] = []) {
  const loaded = useData(load, inputs);
  useWrites(loaded.reload);
  return loaded;
}

export const useShelf = <S extends Shelf>(shelf: S) =>
  useStored(() => client.listDocuments({ shelf }), [shelf]);

export const useExamples = (lang: string) => useData(() => client.listExamples({ lang }), [lang]);
