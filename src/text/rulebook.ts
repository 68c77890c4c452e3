import { GROUP_RULES } from './common/group-rules.js';
import { MAP_RULES } from './common/map-rules.js';
import { COMMON_RULES } from './common/rules.js';
import { SCENE_RULES } from './common/scene-rules.js';
import type { GameText, Rows, Rule } from './game-text.js';
import type { Speaker } from './speaker.js';

const loaded = new Map<GameText | undefined, Promise<readonly Rule[]>>();

const load = async (game?: GameText) => [
  ...((await game?.loadRules()) ?? []),
  ...COMMON_RULES,
  ...GROUP_RULES,
  ...SCENE_RULES,
  ...MAP_RULES,
];

/** A game's rules and then the common ones. Asking again gives the same promise, as a page that waits needs. */
export function rulesOf({ game }: Speaker): Promise<readonly Rule[]> {
  const rules = loaded.get(game) ?? load(game);
  loaded.set(game, rules);
  return rules;
}

export const tableOf = (speaker: Speaker, rule: string): Rows | undefined =>
  speaker.game?.ruleTables?.[rule]?.(speaker);
