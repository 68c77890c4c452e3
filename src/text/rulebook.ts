import { getOrAdd } from '../collections/maps.js';
import { ABILITY_RULES } from './abilities/rules.js';
import { CHECK_RULES } from './checks/rules.js';
import { COMBAT_RULES } from './combat/rules.js';
import type { GameText, Rows, Rule } from './game-text.js';
import type { Phrase } from './language.js';
import { MAP_RULES } from './maps/rules.js';
import { SCENE_RULES } from './scenes/rules.js';
import { SHEET_RULES } from './sheets/rules.js';
import type { Speaker } from './speaker.js';
import { WEAPON_RULES } from './weapons/rules.js';

/** As the rulebook has them: the common rules, a group's, and the battlefield's, each by number. */
const placeOf = ({ id }: Rule) => 'CGBA'.indexOf(id.charAt(0)) * 100 + Number(id.slice(1));

const COMMON_RULES = [
  ...COMBAT_RULES,
  ...SHEET_RULES,
  ...WEAPON_RULES,
  ...ABILITY_RULES,
  ...SCENE_RULES,
  ...MAP_RULES,
  ...CHECK_RULES,
].sort((a, b) => placeOf(a) - placeOf(b));

const withNote = (rule: Rule, note?: Phrase): Rule =>
  note
    ? { ...rule, parts: rule.parts.map(([mark, es, en]) => [mark, `${es} ${note[0]}`, `${en} ${note[1]}`]) }
    : rule;

const loaded = new Map<GameText | undefined, Promise<readonly Rule[]>>();

async function load(game?: GameText): Promise<readonly Rule[]> {
  const [own = [], notes = {}] = await Promise.all([game?.loadRules(), game?.loadRuleNotes?.()]);
  return [...own, ...COMMON_RULES.map((rule) => withNote(rule, notes[rule.id]))];
}

/** A game's rules and then the common ones. Asking again gives the same promise, as a page that waits needs. */
export function rulesOf({ game }: Speaker): Promise<readonly Rule[]> {
  return getOrAdd(loaded, game, () => load(game));
}

export const tableOf = (speaker: Speaker, rule: string): Rows | undefined =>
  speaker.game?.ruleTables?.[rule]?.(speaker);
