import { Component, type ReactNode, useEffect } from 'react';
import { problem } from '../../schema/index.js';
import { problemsOf } from '../data/problems.js';
import { Problems } from './Problems.js';

const RETRY_MS = 2000;
/** Vite announces each part of the page that could not be fetched. */
const failedLoads = new WeakSet<object>();
addEventListener('vite:preloadError', ({ payload }) => failedLoads.add(payload));

/** A browser never asks again for a script that failed, so only a reload can bring it. */
function ReloadWhenReachable() {
  useEffect(() => {
    const retry = async () => {
      const response = await fetch(location.pathname, { cache: 'no-store' }).catch(() => undefined);
      if (response?.ok) location.reload();
    };
    const timer = setInterval(retry, RETRY_MS);
    return () => clearInterval(timer);
  }, []);
  return <Problems problems={[problem('server-unreachable')]} />;
}

/** A fault in one part of the page says so there, instead of blanking the rest. */
export class Boundary extends Component<{ children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown) {
    return { error };
  }

  override render() {
    const { error } = this.state;
    if (!error) return this.props.children;
    return failedLoads.has(error) ? <ReloadWhenReachable /> : <Problems problems={problemsOf(error)} />;
  }
}
