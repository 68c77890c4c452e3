/** All that a screen loads of the moments until its first roll. */

import { lazy, useEffect, useRef } from 'react';
import type { State } from '../../../engine/index.js';
import { Observable, useObservable } from '../../data/observable.js';
import type { Projection } from '../../map/MapCanvas.js';
import { useSpeaker } from '../../speaker.js';
import { Lazy } from '../../ui/Lazy.js';
import type { Live } from '../useFight.js';
import type { Showing } from './queue.js';

const loadStage = () => import('./Stage.js');
const Stage = lazy(loadStage);

/** Apart from the view, so that a moment draws nothing else again. */
const showing = new Observable<Showing | undefined>(undefined);

/** If it cannot be fetched, the log still tells everything. */
const load = () =>
  loadStage().then(
    ({ MomentQueue, momentsOf }) => ({ queue: new MomentQueue(showing.set), momentsOf }),
    () => undefined,
  );
let loading: ReturnType<typeof load> | undefined;

/** Queues the moments of what happens while this screen watches. */
export function useMoments({ view, events, liveFrom }: Live) {
  const speaker = useSpeaker(view?.state);
  const passed = useRef(0);
  useEffect(() => {
    passed.current = liveFrom.index;
    return () => void loading?.then((stage) => stage?.queue.clear());
  }, [liveFrom]);
  useEffect(() => {
    const from = passed.current;
    passed.current = events.length;
    if (from >= events.length || document.hidden) return;
    loading ??= load();
    void loading.then((stage) => stage?.queue.add(stage.momentsOf(speaker, events, from), view?.seat));
  }, [events]);
}

/** The present moment: over a map, or without one where the screen's styles put it. */
export function MomentLayer({ state, on }: { state: State; on?: Projection }) {
  const shown = useObservable(showing);
  return <Lazy>{shown && <Stage {...shown} state={state} on={on} />}</Lazy>;
}
