import type { PlusCombatant, PlusState, Turn } from './game.js';

/**
 * The first release's events left these outcomes to its appliers. They stand in for the missing fields, and never
 * change, whatever becomes of the rules.
 */
export const FIRST_RELEASE = {
  /** P6: a change to its defence lasts until its owner's next turn begins. */
  guardAtTurnStart: 0,
  /** P8: a grab costs its victim one turn. */
  grabbedAtTurnEnd: false,
  /** P12: a rider whose mount holds someone first decides whether to keep the hold. */
  firstStage: ({ status }: PlusCombatant): Turn['stage'] => (status.holding ? 'hold' : 'ready'),
  /** P9: with no positions, a melee attack leaves neither of the two room to charge the other. */
  engages: ({ mapped }: PlusState, melee: boolean): boolean => melee && !mapped,
};
