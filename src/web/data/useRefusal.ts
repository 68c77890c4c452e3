import { useCallback, useState } from 'react';
import type { Problem } from '../../schema/index.js';
import { problemsOf } from './problems.js';

/** Why the last piece of work was refused, to show where it was asked for. `attempt` never rejects. */
export function useRefusal() {
  const [problems, setProblems] = useState<readonly Problem[]>();
  const attempt = useCallback(async (work: () => unknown) => {
    try {
      await work();
      setProblems(undefined);
    } catch (error) {
      setProblems(problemsOf(error));
    }
  }, []);
  return { problems, attempt };
}
