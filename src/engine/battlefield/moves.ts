import type { Fields } from '../../schema/fields.js';

/** The orders that are nothing but a move, such as `move` itself: they have a destination and no deed. */
export const movesAlone = (orderFields: Readonly<Record<string, Fields>>): string[] =>
  Object.entries(orderFields).flatMap(([name, { to, target, moveBefore }]) =>
    to && !target && !moveBefore ? name : [],
  );
