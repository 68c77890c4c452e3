import { useMemo } from 'react';
import { plainSpeaker } from '../games/words.js';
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

/** Words in this device's language, for what Home shows: unlike `useSpeaker`, it loads no game's rules. */
export function usePlainSpeaker(): Speaker {
  const spoken = useObservable(language);
  return useMemo(() => plainSpeaker(spoken, 'labels'), [spoken]);
}
