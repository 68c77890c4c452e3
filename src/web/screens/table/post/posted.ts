import type { Fight } from '../../../../engine/history/fight.js';
import type { PostAudience } from '../../../../formats/saves/save.js';
import { remembered } from '../../../data/observable.js';

/** A print of each entry, so that what was posted and then undone is not taken for what replaced it. */
function printsOf({ journal: { entries, position } }: Fight): string[] {
  return entries.slice(0, position).map(({ events }) => {
    let hash = 0;
    for (const char of JSON.stringify(events)) hash = (Math.imul(hash, 31) + char.charCodeAt(0)) >>> 0;
    return hash.toString(36);
  });
}

/** How many of a fight's entries this browser has posted, and how to note that it has posted them all. */
export function postedFrom(id: string, version: PostAudience, fight: Fight) {
  const kept = remembered<string>(`posted.${version}.${id}`, '');
  const [now, then] = [printsOf(fight), kept.get().split(' ')];
  const firstNew = now.findIndex((print, at) => print !== then[at]);
  return { entries: firstNew < 0 ? now.length : firstNew, mark: () => kept.set(now.join(' ')) };
}
