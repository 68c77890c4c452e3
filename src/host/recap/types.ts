import type { Deeds, Recap } from '../../text/recap/recap.js';
import type { Id, WithBody } from '../bodies.js';
import type { Reel } from '../replay/reel.js';
import type { Route } from '../routes.js';

/** What the players get of a fight that the game master has shared. Once the fight is deleted, it has no `reel`. */
export interface SharedStory {
  readonly recap: Recap;
  readonly reel?: Reel;
}

/** As its campaign stores it, so that it outlives the fight. */
export interface DiaryEntry {
  readonly fight: string;
  readonly sharedAt: number;
  /** The fight's `updatedAt` when this was written. */
  readonly readAt: number;
  /** It changes with anything that the players could tell. */
  readonly print: string;
  readonly recap: Recap;
}

export interface HeroTotals extends Deeds {
  readonly member: string;
  name: string;
  fights: number;
}

export interface Diary {
  /** The latest fight first. */
  readonly entries: readonly (Pick<DiaryEntry, 'fight' | 'sharedAt' | 'print'> &
    Pick<Recap, 'name' | 'outcome' | 'rounds'>)[];
  readonly heroes: readonly HeroTotals[];
}

export interface StoryOperations {
  /** An ended fight's recap, shared or not; for a deleted one, what the diary keeps. */
  readRecap(input: Id): Promise<{ recap: Recap; isShared: boolean; isDeleted: boolean }>;
  shareStory(input: Id): Promise<Id>;
  /** It leaves the diary too, even if the fight has been deleted. */
  takeStoryBack(input: Id): Promise<Id>;
  /** Posts this JPEG, in base64, to the fight's webhook. */
  postRecap(input: Id & WithBody<{ readonly jpeg: string }>): Promise<Id>;
  /** By the campaign's id. */
  readDiary(input: Id): Promise<Diary>;
}

export const STORY_ROUTES: Readonly<Record<keyof StoryOperations, Route>> = {
  readRecap: { method: 'GET', path: '/fights/:id/recap' },
  shareStory: { method: 'PUT', path: '/fights/:id/shared' },
  takeStoryBack: { method: 'DELETE', path: '/fights/:id/shared' },
  postRecap: { method: 'POST', path: '/fights/:id/recap', body: 'document' },
  readDiary: { method: 'GET', path: '/campaigns/:id/diary' },
};
