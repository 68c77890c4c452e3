import { lazy, type ReactNode } from 'react';
import { useObservable } from '../../data/observable.js';
import { token } from '../../routing.js';

const NoMasterLink = lazy(() => import('./NoMasterLink.js'));

/** Shows the game master's screens to whoever came by the game master's link. */
export const Gate = ({ children }: { children: ReactNode }) =>
  useObservable(token) === '' ? <NoMasterLink /> : children;
