import { type DragEvent, useState } from 'react';
import type { Problem } from '../../../schema/index.js';
import type { BattleMap } from '../../../space/index.js';
import type { Brought } from '../../data/pictures/bring.js';
import { problemsOf } from '../../data/problems.js';

export const MAP_FILES = '.png,.jpg,.jpeg,.webp,.dd2vtt,.df2vtt,.uvtt';

/** A map file, chosen or dropped on whatever has the `dropZone` properties. */
export function useMapFile(current: BattleMap | undefined, onBring: (brought: Brought) => void) {
  const [problems, setProblems] = useState<readonly Problem[]>();
  const [stage, setStage] = useState<'hovering' | 'reading'>();
  const open = (file: File | undefined) => {
    setProblems(undefined);
    setStage(file && 'reading');
    if (!file) return;
    import('../../data/pictures/bring.js')
      .then(({ bringMap }) => bringMap(file, current))
      .then(onBring)
      .catch((error) => setProblems(problemsOf(error)))
      .finally(() => setStage(undefined));
  };
  const follow = (event: DragEvent) => {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') open(event.dataTransfer.files[0]);
    else setStage(event.type === 'dragover' ? 'hovering' : undefined);
  };
  return {
    open,
    problems,
    dropZone: { 'data-stage': stage, onDragOver: follow, onDragLeave: follow, onDrop: follow },
  };
}
