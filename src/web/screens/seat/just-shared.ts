import type { Diary } from '../../../host/index.js';

const FRESH_MS = 60 * 60 * 1000;

/** The fight whose story the game master has shared within the hour. A phone opens it by itself. */
export const justShared = (diary?: Diary): string | undefined =>
  diary?.entries
    .filter(({ sharedAt }) => sharedAt > Date.now() - FRESH_MS)
    .sort((a, b) => b.sharedAt - a.sharedAt)[0]?.fight;
