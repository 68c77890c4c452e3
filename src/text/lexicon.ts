import type { SharedProblems } from '../schema/problem.js';
import { BATTLEFIELD_PROBLEMS } from './battlefield-problems.js';
import { CAMPAIGN_PROBLEMS } from './campaigns.js';
import { COMMON_PROBLEMS } from './common/problems.js';
import { COMMON_TERMS } from './common/terms.js';
import { CORRECTION_PROBLEMS } from './corrections.js';
import { EXCHANGE_PROBLEMS } from './exchange-problems.js';
import type { GameText, Terms } from './game-text.js';
import { GROUP_PROBLEMS } from './group-problems.js';
import { LAB_PROBLEMS } from './lab-problems.js';
import type { Phrase, Phrases } from './language.js';
import { MAP_PROBLEMS } from './map-problems.js';
import { PAGE_PROBLEMS } from './page-problems.js';
import { SCENE_PROBLEMS } from './scenes.js';
import { SERVER_PROBLEMS } from './server-problems.js';
import { TERMINAL_PROBLEMS } from './terminal-problems.js';

const SHARED_PROBLEMS: Record<keyof SharedProblems, Phrase> = {
  ...COMMON_PROBLEMS,
  ...GROUP_PROBLEMS,
  ...TERMINAL_PROBLEMS,
  ...PAGE_PROBLEMS,
  ...CORRECTION_PROBLEMS,
  ...CAMPAIGN_PROBLEMS,
  ...SCENE_PROBLEMS,
  ...LAB_PROBLEMS,
  ...SERVER_PROBLEMS,
  ...EXCHANGE_PROBLEMS,
  ...MAP_PROBLEMS,
  ...BATTLEFIELD_PROBLEMS,
};

/** Every word that there is, the games' own included. */
export interface Lexicon {
  readonly games: Readonly<Record<string, GameText>>;
  readonly problems: Phrases;
  /** A game's own word for something, or else the common one. With no game given, any game's will do. */
  termOf(ruleset: string | undefined, kind: keyof Terms, id: string): Phrase | undefined;
}

const own = (terms: Terms | undefined, kind: keyof Terms, id: string) =>
  terms && Object.hasOwn(terms[kind], id) ? terms[kind][id] : undefined;

export function lexiconOf(games: Lexicon['games']): Lexicon {
  const titles = Object.entries(games).map(([id, { title, aliases = [] }]): [string, Phrase] => [
    id,
    [title, title, ...aliases],
  ]);
  const common = { ...COMMON_TERMS, values: { ...Object.fromEntries(titles), ...COMMON_TERMS.values } };
  const everyones = [common, ...Object.values(games).map(({ terms }) => terms)];
  return {
    games,
    problems: Object.assign({}, SHARED_PROBLEMS, ...Object.values(games).map(({ problems }) => problems)),
    termOf: (ruleset, kind, id) =>
      ruleset === undefined
        ? everyones.map((terms) => own(terms, kind, id)).find(Boolean)
        : (own(games[ruleset]?.terms, kind, id) ?? own(common, kind, id)),
  };
}
