import { useCallback, useEffect, useRef, useState } from 'react';
import type { Logged } from '../../engine/events.js';
import { type Problem, refuse } from '../../engine/problem.js';
import type { FightNews, Following } from '../../table/client.js';
import type { FightView } from '../../table/protocol.js';
import { client } from '../client.js';

export type Send = Following['send'];

interface Live {
  readonly view?: FightView;
  readonly events: readonly Logged[];
  readonly online: boolean;
  /** Why the fight cannot be shown at all. */
  readonly problems?: readonly Problem[];
}

function after(live: Live, news: FightNews): Live {
  switch (news.type) {
    case 'view':
      return { view: news.view, events: [...live.events.slice(0, news.keep), ...news.events], online: true };
    case 'offline':
      return { ...live, online: false };
    case 'refused':
      return { events: [], online: false, problems: news.problems };
  }
}

/** The game master's fight with that id, or the one that a seat's token is at. `send` rejects with an `InputError`. */
export function useFight(by: 'fight' | 'seatToken', key: string): Live & { readonly send: Send } {
  const [live, setLive] = useState<Live>({ events: [], online: false });
  const following = useRef<Following>(undefined);
  useEffect(() => {
    const followed = by === 'fight' ? { fight: key } : { seatToken: key };
    following.current = client.follow(followed, (news) => setLive((before) => after(before, news)));
    return following.current.stop;
  }, [by, key]);
  const send = useCallback<Send>(
    async (command) => (following.current ?? refuse('server-unreachable')).send(command),
    [],
  );
  return { ...live, send };
}
