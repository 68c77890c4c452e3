import './doorstep.css';
import type { ReactNode } from 'react';
import { Preferences } from '../ui/Page.js';

/** The frame of what a player sees before the table. */
export const Doorstep = ({ title, children }: { title?: string; children: ReactNode }) => (
  <main className="doorstep">
    <h1>{title || 'Asalto'}</h1>
    {children}
    <div className="row">
      <Preferences />
    </div>
  </main>
);
