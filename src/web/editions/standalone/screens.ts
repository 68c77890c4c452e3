/**
 * The players' screen in a second window. It opens no data: it asks the game master's window, over and over, for its
 * seat's view, so either can be reloaded at any time.
 */

import type { FightNews, Following } from '../../../host/client.js';
import type { Host } from '../../../host/host.js';
import { newId } from '../../../host/ids.js';
import type { PictureSize, ServedPicture } from '../../../host/storage/picture-sizes.js';
import { InputError, problem, refuse } from '../../../schema/problem.js';
import { followHere } from './following.js';

interface Request {
  readonly asalto: 'watch' | 'leave';
  readonly screen: string;
  readonly token: string;
}

interface Reply {
  readonly asalto: 'reply';
  readonly screen: string;
  /** Without it, only that the table is still there. */
  readonly news?: FightNews;
}

type PictureMessage = { readonly request: string } & (
  | { readonly asalto: 'picture?'; readonly token: string; readonly hash: string; readonly size: PictureSize }
  | { readonly asalto: 'picture'; readonly picture?: ServedPicture }
);

type Message = Request | Reply | PictureMessage;
type Post = (message: Message) => void;

const PULSE_MS = 1000;
const MISSED_PULSES = 4;
/** A hidden window's timers may run only once a minute. */
const GONE_MS = 90_000;
/** Files have no origin to name. */
const ORIGIN = location.protocol === 'file:' ? '*' : location.origin;

/** By both ways, since a channel does not join two files in WebKit, and a window may have lost its opener. */
function connect(listener: (message: Message, reply: Post) => void) {
  const channel = new BroadcastChannel('asalto-screens');
  channel.onmessage = ({ data }) => listener(data, (reply) => channel.postMessage(reply));
  const hear = ({ data, origin, source }: MessageEvent) => {
    if (data?.asalto && (ORIGIN === '*' || origin === ORIGIN))
      listener(data, (reply) => source?.postMessage(reply, { targetOrigin: ORIGIN }));
  };
  addEventListener('message', hear);
  return {
    post(message: Message) {
      channel.postMessage(message);
      window.opener?.postMessage(message, ORIGIN);
    },
    close() {
      channel.close();
      removeEventListener('message', hear);
    },
  };
}

/** The game master's side. What it returns stops it. */
export function serveScreens(host: () => Promise<Host>): () => void {
  const screens = new Map<string, { readonly stop: () => void; heardAt: number }>();
  const seatOf = async (token: string) =>
    (await host()).seats.all().find((each) => each.token === token) ?? refuse('bad-token');
  const drop = (screen: string) => {
    screens.get(screen)?.stop();
    screens.delete(screen);
  };
  const link = connect((message, post) => {
    if (message.asalto === 'picture?') {
      const { request, token, hash, size } = message;
      const answer = (picture?: ServedPicture) => post({ asalto: 'picture', request, picture });
      seatOf(token)
        .then(async (seat) => (await host()).picture(seat, hash, size))
        .then(answer, () => answer());
    }
    if (message.asalto === 'leave') drop(message.screen);
    if (message.asalto !== 'watch') return;
    const { screen, token } = message;
    const reply = (news?: FightNews) => {
      if (news?.type === 'refused') drop(screen);
      post({ asalto: 'reply', screen, news });
    };
    const known = screens.get(screen);
    if (known) {
      known.heardAt = Date.now();
      return reply();
    }
    const joining = seatOf(token).then(async (seat) => (await host()).join(seat, 'current'));
    const { stop } = followHere(joining, reply, () => drop(screen));
    screens.set(screen, { stop, heardAt: Date.now() });
  });
  const dropSilent = (ms: number) => {
    for (const [screen, { heardAt }] of screens) if (Date.now() - heardAt >= ms) drop(screen);
  };
  const sweep = setInterval(() => dropSilent(GONE_MS), GONE_MS);
  return () => {
    clearInterval(sweep);
    dropSilent(0);
    link.close();
  };
}

export function pictureFromScreen(token: string, hash: string, size: PictureSize): Promise<ServedPicture> {
  const request = newId();
  return new Promise((resolve, reject) => {
    const link = connect((message) => {
      if (message.asalto !== 'picture' || message.request !== request) return;
      if (message.picture) resolve(message.picture);
      else reject(new InputError([problem('not-found')]));
    });
    link.post({ asalto: 'picture?', request, token, hash, size });
    setTimeout(() => {
      link.close();
      reject(new InputError([problem('no-master-window')]));
    }, MISSED_PULSES * PULSE_MS);
  });
}

/** The screen's side. */
export function followFromScreen(token: string, listener: (news: FightNews) => void): Following {
  let screen = newId();
  let missed = 0;
  let hasView = false;
  const link = connect((message) => {
    if (message.asalto !== 'reply' || message.screen !== screen) return;
    missed = 0;
    hasView ||= message.news?.type === 'view';
    if (message.news) listener(message.news);
  });
  const leave = () => link.post({ asalto: 'leave', screen, token });
  const ask = () => {
    // The window is opened before its token is known.
    if (!token) return;
    if (missed++ === MISSED_PULSES) {
      listener(hasView ? { type: 'offline' } : { type: 'refused', problems: [problem('no-master-window')] });
      // Under a new name it gets the whole view again, even from a table that was only slow.
      leave();
      screen = newId();
    }
    link.post({ asalto: 'watch', screen, token });
  };
  const pulse = setInterval(ask, PULSE_MS);
  addEventListener('pagehide', leave);
  ask();
  return {
    send: async () => refuse('not-allowed'),
    stop() {
      clearInterval(pulse);
      removeEventListener('pagehide', leave);
      leave();
      link.close();
    },
  };
}
