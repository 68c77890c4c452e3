import { useEffect, useState } from 'react';
import type { Problem } from '../../schema/index.js';
import { problemsOf } from '../data/problems.js';
import { useOnce } from '../ui/gestures.js';
import { reconnections } from './useFight.js';

export const isOffline = ({ code }: Problem): boolean => code === 'server-unreachable';

export type Attempt = (work: () => Promise<unknown>) => void;

/** Sends one thing at a time, and keeps why it was refused. A notice of being offline goes when that ends. */
export function useSending() {
  const { isSlow, once } = useOnce();
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  useEffect(
    () => reconnections.subscribe(() => setProblems((all) => all.filter((one) => !isOffline(one)))),
    [],
  );
  const attempt: Attempt = (work) =>
    once(async () => {
      if (problems.length > 0) setProblems([]);
      try {
        await work();
      } catch (error) {
        setProblems(problemsOf(error));
      }
    });
  return { isSlow, problems, attempt };
}
