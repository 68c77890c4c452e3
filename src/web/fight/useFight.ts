import { useCallback, useEffect, useRef, useState } from 'react';
import { isCheckRuling, type Logged } from '../../engine/index.js';
import type { FightNews, FightView, Following } from '../../host/index.js';
import { type Problem, refuse } from '../../schema/index.js';
import { client } from '../data/client.js';
import { Observable } from '../data/observable.js';
import { campaignNews } from '../data/seat-campaign.js';
import { withKnownMap } from './known-map.js';
import { afterUpdate, type News } from './log/news.js';
import { useMoments } from './moment/MomentLayer.js';
import { addPing } from './pointing/pings.js';
import { setHostTime } from './waiting/host-clock.js';

export type Send = Following['send'];

/** Counts each time that a lost connection comes back. */
export const reconnections = new Observable(0);

/** A command that takes longer than this is said to be waiting. */
const SLOW_MS = 600;

export interface Live {
  readonly view?: FightView;
  readonly events: readonly Logged[];
  readonly news: News;
  readonly online: boolean;
  /** From this place on, the events came as they happened. It is a new object after each break in that. */
  readonly liveFrom: { readonly index: number };
  /** Why the fight cannot be shown at all. */
  readonly problems?: readonly Problem[];
}

/** What a screen has of a fight that is open. */
export interface OpenFight extends Omit<Live, 'problems' | 'liveFrom'> {
  readonly view: FightView;
  /** A command has long gone unanswered. */
  readonly waiting: boolean;
  /** It rejects with an `InputError`. */
  readonly send: Send;
}

const NOTHING: Live = { events: [], news: {}, online: false, liveFrom: { index: 0 } };

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

const withAllSeen = (live: Live): Live => ({ ...live, news: { ...live.news, since: live.events.length } });

/** A link that is given another fight or other combatants starts a new story, which retells nothing. */
const isSameStory = (before: FightView | undefined, { id, seat }: FightView) =>
  before?.id === id && same(before.seat, seat);

function after(live: Live, news: Exclude<FightNews, { type: 'pointed' | 'campaign' }>): Live {
  switch (news.type) {
    case 'view': {
      const told = afterUpdate(live, news.keep, news.events);
      const isSame = isSameStory(live.view, news.view);
      const goesOn = live.online && isSame && told.events[live.events.length - 1] === live.events.at(-1);
      return {
        view: withKnownMap(news.view, live.view),
        events: told.events,
        news: isSame ? told.news : {},
        online: true,
        liveFrom: goesOn ? live.liveFrom : { index: told.events.length },
      };
    }
    case 'offline':
      return { ...live, online: false };
    case 'refused':
      return { ...NOTHING, problems: news.problems };
  }
}

/** The game master's fight with that id, or the one that a seat's token is at. */
export function useFight(by: 'fight' | 'seatToken', key: string): Live & Omit<OpenFight, 'view'> {
  const [slowCommands, setSlowCommands] = useState(0);
  const [live, setLive] = useState(NOTHING);
  useMoments(live);
  const following = useRef<Following>(undefined);
  // Not state: that would draw the whole table once more, just as the answer is coming.
  const hasDecided = useRef(false);
  useEffect(() => {
    const followed = by === 'fight' ? { fight: key } : { seatToken: key };
    following.current = client.follow(followed, (news) => {
      if (news.type === 'pointed') return addPing(news);
      if (news.type === 'campaign') return campaignNews.set({ ...news, token: key });
      if (news.type === 'view' && news.now) setHostTime(news.now);
      if (hasDecided.current) setLive(withAllSeen);
      hasDecided.current = false;
      setLive((before) => after(before, news));
    });
    return following.current.stop;
  }, [by, key]);
  useEffect(() => {
    if (live.online) reconnections.set(reconnections.get() + 1);
  }, [live.online]);
  const send = useCallback<Send>(async (command) => {
    // A roll belongs to the decision that called for it.
    const isRoll = command.type === 'answer' && command.order.do.startsWith('roll');
    const isCheck = command.type === 'rule' && isCheckRuling(command.ruling);
    if (!isRoll && !isCheck && command.type !== 'point') hasDecided.current = true;
    let isSlow = false;
    const timer = setTimeout(() => {
      isSlow = true;
      setSlowCommands((count) => count + 1);
    }, SLOW_MS);
    try {
      await (following.current ?? refuse('server-unreachable')).send(command);
    } finally {
      clearTimeout(timer);
      if (isSlow) setSlowCommands((count) => count - 1);
    }
  }, []);
  return { ...live, send, waiting: slowCommands > 0 };
}
