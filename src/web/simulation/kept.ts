import { getOrAdd } from '../../collections/maps.js';
import { Observable, useObservable } from '../data/observable.js';

/** State that outlives its screen until the page is reloaded, so that Back finds it as it was left. */
export function keptByKey<T>() {
  const stores = new Map<string, Observable<T>>();
  return function useKept(key: string, initial: T): [T, (value: T) => void] {
    const store = getOrAdd(stores, key, () => new Observable(initial));
    return [useObservable(store), store.set];
  };
}
