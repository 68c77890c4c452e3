import type { OutReason } from '../../engine/core/state.js';
import type { Task } from './game.js';

/** The outcomes that the first release's events left unsaid. They never change, whatever becomes of the rules. */
export const FIRST_RELEASE = {
  stage(action: string): Task['stage'] | null {
    if (action === 'attack') return 'attack';
    return action === 'move' || action === 'withdraw' ? 'move' : null;
  },
  interrupts: (reason: OutReason, { stage }: Task): boolean =>
    reason !== 'felled' || stage === 'attack' || stage === 'move',
};
