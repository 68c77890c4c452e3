import { type ReactNode, Suspense } from 'react';
import { Boundary } from './Boundary.js';

/** For a part that is fetched when first shown: if that fails, the rest of the page stays. */
export const Lazy = ({ children }: { children: ReactNode }) => (
  <Boundary>
    <Suspense>{children}</Suspense>
  </Boundary>
);
