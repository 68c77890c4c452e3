import { useState } from 'react';
import type { Data } from '../../../schema/index.js';
import { merged } from '../../data/documents/merge.js';

/** What is stored now, with only what was typed over `before` changed. */
export const withEdits = (before: Data, typed: Data, stored: Data): Data =>
  merged(before, typed, stored).value;

/** A form's values over something that may change while it is open: untouched fields follow what is stored. */
export function useEdits(stored: Data) {
  const [edits, setEdits] = useState<{ before: Data; typed: Data }>();
  return {
    shown: edits ? withEdits(edits.before, edits.typed, stored) : stored,
    edit: (typed: Data) => setEdits({ before: stored, typed }),
    reset: () => setEdits(undefined),
  };
}
