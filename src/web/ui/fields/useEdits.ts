import { useState } from 'react';
import { merged } from '../../data/documents/merge.js';
import type { Draft } from './form.js';

/** What is stored now, with only what was typed over `before` changed. */
export const withEdits = (before: Draft, typed: Draft, stored: Draft): Draft =>
  merged(before, typed, stored).value;

/** A form's values over something that may change while it is open: untouched fields follow what is stored. */
export function useEdits(stored: Draft) {
  const [edits, setEdits] = useState<{ before: Draft; typed: Draft }>();
  return {
    shown: edits ? withEdits(edits.before, edits.typed, stored) : stored,
    edit: (typed: Draft) => setEdits({ before: stored, typed }),
    reset: () => setEdits(undefined),
  };
}
