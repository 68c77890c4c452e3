import { useState } from 'react';

/**
 * What was typed, for as long as `value` is what it made. A value that comes from elsewhere, such as a tap on the
 * map, replaces it, and then there is none.
 */
export function useTyped<Typed>(value: unknown): [Typed | undefined, (typed: Typed, made: unknown) => void] {
  const [last, setLast] = useState<{ typed: Typed; made: unknown }>();
  return [last?.made === value ? last?.typed : undefined, (typed, made) => setLast({ typed, made })];
}
