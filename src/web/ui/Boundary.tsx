import { Component, type ReactNode } from 'react';
import { problemsOf } from '../api.js';
import { Problems } from './Problems.js';

/** A fault in one part of the page says so there, instead of blanking the rest. */
export class Boundary extends Component<{ children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown) {
    return { error };
  }

  override render() {
    return this.state.error ? <Problems problems={problemsOf(this.state.error)} /> : this.props.children;
  }
}
