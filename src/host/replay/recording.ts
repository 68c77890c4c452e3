import { isOfType, type Logged } from '../../engine/core/events.js';
import { applyEvent, startState } from '../../engine/core/replay.js';
import { copyOfState } from '../../engine/core/state.js';
import type { Steps } from '../../engine/core/steps.js';
import type { Fight } from '../../engine/history/fight.js';
import { FOGGED_PICTURE } from '../storage/picture-sizes.js';
import type { FoggedPicture } from '../storage/pictures.js';
import { type Audience, replayFor } from '../views/player-view.js';
import { publicState } from '../views/secrets/public-state.js';
import { type Delta, deltaBetween } from './deltas.js';
import type { Frame, Reel } from './reel.js';

/** Whatever else happens is told with the next of these: a declaration with its move, a hit with its damage. */
const ENDS_A_MOMENT: ReadonlySet<string> = new Set([
  ...['moved', 'door', 'revealed', 'concealed', 'arrived', 'joined', 'out', 'returned'],
  ...['damage', 'healed', 'condition-set', 'wasted', 'narrated', 'improvised'],
]);

const endsAMoment = (event: Logged) =>
  isOfType(event, 'attack') ? !event.hit : ENDS_A_MOMENT.has(event.type);

class FrameRecorder {
  readonly deltas: Delta[] = [];
  private last: Frame | undefined;

  add(frame: Frame): void {
    const copy = { ...frame, state: copyOfState(frame.state) };
    const delta = deltaBetween(this.last, copy);
    if (delta) this.deltas.push(delta);
    this.last = copy;
  }
}

/** What a reel is made from. Take it in the table's turn; play may then go on. */
export const footageOf = (id: string, { ruleset, encounter, state, events, names, players }: Fight) => ({
  id,
  ruleset,
  encounter,
  names,
  players,
  state: copyOfState(state),
  events: [...events],
});
export type Footage = ReturnType<typeof footageOf>;

export function* recordForMaster({ id, ruleset, encounter, names, events }: Footage): Steps<Reel> {
  const recorder = new FrameRecorder();
  const state = startState(ruleset, encounter);
  const record = (at: number) => recorder.add({ at, state: names.shownIn(state) });
  record(0);
  for (const [index, event] of events.entries()) {
    applyEvent(ruleset, state, event);
    if (endsAMoment(event) || index === events.length - 1) record(index + 1);
    yield;
  }
  return { id, events, deltas: recorder.deltas };
}

/** By the name that a device asks for. That of a map under fog says which of its tiles. */
export type ShownPictures = Map<string, FoggedPicture | undefined>;

/** Its frames are cut by the players' own log, so their number tells nothing of what happened out of sight. */
export function* recordForPlayers(
  footage: Footage,
  audience: Audience,
  replay = replayFor(footage, audience),
): Steps<{ reel: Reel; pictures: ShownPictures }> {
  const recorder = new FrameRecorder();
  const pictures: ShownPictures = new Map();
  const { log, fog } = replay;
  const record = () => {
    // Fog that came late may have been meant from the start.
    if (footage.state.map?.fog && !replay.state.map?.fog) return;
    const { state, closed } = publicState(replay, audience.teams, footage.names);
    const { view } = fog;
    recorder.add({ at: log.length, state, closed, fog: view && { ...view, tiles: undefined } });
    for (const hash of [state.map?.image, ...state.combatants.map(({ profile }) => profile.portrait)])
      if (hash) pictures.set(hash, undefined);
  };
  record();
  for (const event of footage.events) {
    const told = log.length;
    replay.follow(event);
    if (log.slice(told).some(endsAMoment)) record();
    yield;
  }
  record();
  const [fogged, picture] = [fog.tiledPicture, `${FOGGED_PICTURE}-${footage.id}`];
  if (fogged) pictures.set(picture, fogged);
  const tiles = fogged && { tiles: fogged.seen, picture, drawing: fog.view?.drawing ?? 0 };
  return { reel: { id: footage.id, events: log, deltas: recorder.deltas, tiles }, pictures };
}
