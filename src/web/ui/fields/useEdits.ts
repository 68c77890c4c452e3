import { useState } from 'react';
import { type Draft, isDraft, withChanges } from './form.js';

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function merged(before: unknown, typed: unknown, stored: unknown): unknown {
  if (isSame(before, typed)) return stored;
  if (isDraft(before) && isDraft(typed) && isDraft(stored)) return withEdits(before, typed, stored);
  const isSameList = Array.isArray(before) && Array.isArray(typed) && before.length === typed.length;
  if (isSameList && Array.isArray(stored) && stored.length === before.length)
    return stored.map((item, index) => merged(before[index], typed[index], item));
  return typed;
}

/** What is stored now, with only what was typed over `before` changed. */
export function withEdits(before: Draft, typed: Draft, stored: Draft): Draft {
  const keys = Object.keys({ ...before, ...typed });
  const edits = keys.map((key) => [key, merged(before[key], typed[key], stored[key])]);
  return withChanges(stored, Object.fromEntries(edits));
}

/** A form's values over something that may change while it is open: untouched fields follow what is stored. */
export function useEdits(stored: Draft) {
  const [edits, setEdits] = useState<{ before: Draft; typed: Draft }>();
  return {
    shown: edits ? withEdits(edits.before, edits.typed, stored) : stored,
    edit: (typed: Draft) => setEdits({ before: stored, typed }),
    reset: () => setEdits(undefined),
  };
}
