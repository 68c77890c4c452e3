import { useMemo } from 'react';
import type { State } from '../engine/index.js';
import { speakerFor } from '../games/texts.js';
import { LANGUAGES, languageOf, type Speaker } from '../text/index.js';
import { remembered, useObservable } from './data/observable.js';

export const language = remembered('language', languageOf(navigator.language), LANGUAGES);
export const theme = remembered<'dark' | 'light'>(
  'theme',
  matchMedia('(prefers-color-scheme: light)').matches ? 'light' : 'dark',
  ['dark', 'light'],
);

function applyToPage(): void {
  document.documentElement.lang = language.get();
  document.documentElement.dataset.theme = theme.get();
}

applyToPage();
language.subscribe(applyToPage);
theme.subscribe(applyToPage);

/** Words in this device's language; about a game, or about a fight, if given one. */
export function useSpeaker(about?: string | State): Speaker {
  const spoken = useObservable(language);
  return useMemo(() => speakerFor(spoken, about, 'labels'), [spoken, about]);
}
