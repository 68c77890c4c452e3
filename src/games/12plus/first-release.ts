import type { PlusCombatant, PlusState, Turn } from './game.js';

/**
 * The first release's events left these outcomes to its appliers. They stand in for the missing fields, and never
 * change, whatever becomes of the rules.
 */
export const FIRST_RELEASE = {
  /** P6. */
  guardAtTurnStart: 0,
  /** P8. */
  grabbedAtTurnEnd: false,
  /** P12. */
  firstStage: ({ status }: PlusCombatant): Turn['stage'] => (status.holding ? 'hold' : 'ready'),
  /** P9. */
  engages: ({ mapped }: PlusState, melee: boolean): boolean => melee && !mapped,
};
