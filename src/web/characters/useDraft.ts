import { useMemo } from 'react';
import { remembered, useObservable } from '../data/observable.js';

export const draftAt = (key: string) => remembered<string>(`draft.${key}`, '');

/** Something half typed, which this device keeps through a reload. */
export function useDraft<T>(key: string): [T | undefined, (draft: T | undefined) => void] {
  const store = useMemo(() => draftAt(key), [key]);
  const text = useObservable(store);
  const draft = useMemo(() => (text ? JSON.parse(text) : undefined), [text]);
  return [draft, (next) => store.set(JSON.stringify(next) ?? '')];
}
