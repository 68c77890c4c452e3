import { Store, useStore } from '../../data/store.js';

/** State that outlives its screen until the page is reloaded, so that Back finds it as it was left. */
export function keptByKey<T>() {
  const stores = new Map<string, Store<T>>();
  return function useKept(key: string, initial: T): [T, (value: T) => void] {
    const store = stores.get(key) ?? new Store(initial);
    stores.set(key, store);
    return [useStore(store), store.set];
  };
}
