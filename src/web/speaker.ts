import { useMemo } from 'react';
import type { State } from '../engine/index.js';
import { speakerFor } from '../games/texts.js';
import type { Speaker } from '../text/index.js';
import { useObservable } from './data/observable.js';
import { language } from './preferences.js';

/** Words in this device's language; about a game, or about a fight, if given one. */
export function useSpeaker(about?: string | State): Speaker {
  const spoken = useObservable(language);
  return useMemo(() => speakerFor(spoken, about, 'labels'), [spoken, about]);
}
