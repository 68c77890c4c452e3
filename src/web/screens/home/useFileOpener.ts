import { useCallback, useEffect, useState } from 'react';
import type { Problem } from '../../../schema/index.js';
import { problemsOf } from '../../data/problems.js';
import type { FileOffer } from './open-file.js';

/** Opens a file that is chosen, or dropped anywhere on the page. The readers load only then. */
export function useFileOpener() {
  const [problems, setProblems] = useState<readonly Problem[]>();
  const [offer, setOffer] = useState<FileOffer>();
  const [dragging, setDragging] = useState(false);
  const open = useCallback((file: File | undefined) => {
    if (!file) return;
    setProblems(undefined);
    import('./open-file.js')
      .then(({ openFile }) => openFile(file))
      .then(setOffer)
      .catch((error) => setProblems(problemsOf(error)));
  }, []);

  useEffect(() => {
    const listening = new AbortController();
    const follow = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files') || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      setDragging(event.type === 'dragover');
      if (event.type === 'drop') open(event.dataTransfer.files[0]);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, follow, listening);
    return () => listening.abort();
  }, [open]);

  return { open, dragging, problems, offer, decline: () => setOffer(undefined) };
}
