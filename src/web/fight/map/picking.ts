import { type ReactNode, useEffect } from 'react';
import type { Door, Point } from '../../../space/index.js';
import { Observable } from '../../data/observable.js';
import type { Projection } from '../../map/MapCanvas.js';

/** What taps on the fight's map mean while a form is choosing on it. */
export interface Picking {
  onPoint?(at: Point): void;
  onCombatant?(id: string): void;
  onDoor?(door: Door): void;
  /** The ids of the combatants, or of the door, chosen so far. */
  readonly chosen?: readonly unknown[];
  draw?(on: Projection): ReactNode;
}

export const mapPicking = new Observable<Picking | undefined>(undefined);

/** Borrows the map for as long as the caller is shown. */
export function usePicking(picking: Picking): void {
  useEffect(() => mapPicking.set(picking));
  useEffect(() => () => mapPicking.set(undefined), []);
}
