import { lazy, useEffect } from 'react';

const loadRulings = () => import('../rulings/RulingDialog.js');
const loadMenu = () => import('../rulings/CombatantMenu.js');
const loadMore = () => import('./MoreMenu.js');
const loadSheets = () => import('./SheetDialog.js');
const loadPlans = () => import('../plans/PlanDialog.js');
const loadChecks = () => import('../../../checks/ChecksDialog.js');

export const ChecksDialog = lazy(loadChecks);
export const PlanDialog = lazy(loadPlans);
export const RulingDialog = lazy(loadRulings);
export const CombatantMenu = lazy(loadMenu);
export const MoreMenu = lazy(loadMore);
export const SheetDialog = lazy(loadSheets);

/** They stay out of the first load, and come at the first sign of a hand: so they open even with the server away. */
export function useDialogsAhead(): void {
  useEffect(() => {
    // A failure is told when the dialog is opened.
    const load = () =>
      Promise.allSettled([loadRulings(), loadMenu(), loadMore(), loadSheets(), loadPlans(), loadChecks()]);
    const signs = ['pointermove', 'pointerdown', 'keydown'];
    for (const sign of signs) addEventListener(sign, load, { once: true });
    return () => {
      for (const sign of signs) removeEventListener(sign, load);
    };
  }, []);
}
