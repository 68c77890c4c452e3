import { useState } from 'react';

/**
 * What was typed, for as long as `value` is what it made. A value that comes from elsewhere, such as a tap on the
 * map, replaces it, and then there is none.
 */
export function useTyped<Typed>(value: unknown): [Typed | undefined, (typed: Typed, made: unknown) => void] {
  const [last, setLast] = useState<{ typed: Typed; made: unknown }>();
  // Not by identity: a draft that is stored comes back as a copy.
  const isCurrent = JSON.stringify(last?.made) === JSON.stringify(value);
  return [isCurrent ? last?.typed : undefined, (typed, made) => setLast({ typed, made })];
}
