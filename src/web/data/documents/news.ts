import { useEffect } from 'react';
import { remembered } from '../observable.js';

/** Kept in the browser's storage only because its other tabs are told when that changes. */
const lastWrite = remembered<string>('written', '');

/** Says to every screen, in every tab, that something stored has changed. */
export const announceWrite = (): void => lastWrite.set(String(Math.random()));

export function useWrites(listener: () => unknown): void {
  useEffect(() => {
    const fromElsewhere = ({ key }: StorageEvent) => key === 'asalto.written' && listener();
    addEventListener('storage', fromElsewhere);
    const stop = lastWrite.subscribe(listener);
    return () => {
      removeEventListener('storage', fromElsewhere);
      stop();
    };
  }, [listener]);
}
