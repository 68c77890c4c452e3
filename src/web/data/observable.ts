import { useSyncExternalStore } from 'react';

/** A value that lives outside React, and that components can follow. */
export class Observable<T> {
  private readonly listeners = new Set<() => void>();

  constructor(private value: T) {}

  readonly get = (): T => this.value;

  readonly set = (value: T): void => {
    this.value = value;
    for (const listener of this.listeners) listener();
  };

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };
}

export const useObservable = <T>(store: Observable<T>): T => useSyncExternalStore(store.subscribe, store.get);

/** A store that this browser remembers. Where storage is blocked it lasts until the page closes. */
export function remembered<T extends string>(
  key: string,
  fallback: T,
  allowed?: readonly T[],
  storage: 'localStorage' | 'sessionStorage' = 'localStorage',
): Observable<T> {
  const store = new Observable(fallback);
  try {
    const kept = window[storage].getItem(`asalto.${key}`) as T | null;
    if (kept !== null && (allowed?.includes(kept) ?? true)) store.set(kept);
  } catch {
    // Private modes may refuse storage.
  }
  store.subscribe(() => {
    try {
      window[storage].setItem(`asalto.${key}`, store.get());
    } catch {
      // It may be full, too.
    }
  });
  return store;
}
