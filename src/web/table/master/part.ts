import { type ComponentType, lazy } from 'react';

// biome-ignore lint/suspicious/noExplicitAny: each part has its own props
const PARTS = import.meta.glob<{ default: ComponentType<any> }>([
  '../../*/{InvitePanel,LogExport,NextFight,CombatantPicker}.tsx',
]);

export const part = (path: string) =>
  lazy(PARTS[`../../${path}.tsx`] ?? (async () => ({ default: () => null })));
