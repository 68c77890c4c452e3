import { isOfType, type Logged } from '../../../engine/index.js';
import { sameBeginning } from '../../../host/index.js';

/** What is new to whoever is at this screen, as places in its log. */
export interface News {
  /** Where the log stood at their last decision, or where it has been retold from since. */
  readonly since?: number;
  /** The last stretch that took the place of events already shown. */
  readonly retold?: { readonly round: number; readonly until: number };
}

interface Told {
  readonly events: readonly Logged[];
  readonly news: News;
}

/** Events that read the same stay the same objects, even when a new connection sends them all again. */
export function afterUpdate({ events: before, news }: Told, keep: number, sent: readonly Logged[]): Told {
  const same = keep + sameBeginning(before.slice(keep), sent);
  const events = [...before.slice(0, same), ...sent.slice(same - keep)];
  const replaced = before[same];
  if (!replaced) return { events, news };
  // An undo only shortens the log.
  const retold = events.length > same ? { round: replaced.round, until: events.length } : undefined;
  return { events, news: { since: Math.min(news.since ?? same, same), retold } };
}

/** On a page that has just opened, the last order of these combatants stands for its last decision. */
export const firstNew = (events: readonly Logged[], { since }: News, own: readonly string[]): number =>
  since ?? events.findLastIndex((event) => isOfType(event, 'declared') && own.includes(event.by)) + 1;
