/** The outcomes that events in save format 1 left unsaid. They are frozen: a corrected rule does not come here. */
import type { OutReason } from '../../engine/state.js';
import type { Task } from './game.js';

export function stageInFirstSaves(action: string): Task['stage'] | null {
  if (action === 'attack') return 'attack';
  return action === 'move' || action === 'withdraw' ? 'move' : null;
}

export const interruptsInFirstSaves = (reason: OutReason, { stage }: Task): boolean =>
  reason !== 'felled' || stage === 'attack' || stage === 'move';
