/** Who or what someone means by a name in a chat, where names are cut short and have articles. */

import { type Combatant, present, type State } from '../../engine/core/state.js';
import { allWeapons, type Weapon, weaponsCarried } from '../../engine/sheets/weapons.js';
import { termOf } from '../../games/words.js';
import { COMBATANT } from '../../schema/fields.js';
import { refuse } from '../../schema/problem.js';
import { cached } from '../../space/memo.js';
import { fold } from '../../text/language.js';
import { CHAT_WORDS, type Verb } from '../../text/plans/chat-words.js';
import { readerFor } from '../commands/reader-for.js';

const wordsOf = (text: string) => text.split(/[\s-]+/).map(fold);
const spaced = (text: string) => ` ${wordsOf(text).join(' ')} `;

export function withoutArticle(text: string): string {
  const [first = '', ...rest] = text.split(' ');
  return rest.length > 0 && CHAT_WORDS.article.has(fold(first)) ? rest.join(' ') : text;
}

/** Kept, since each run of words is tried against every name. */
const foldedName = cached((profile: Combatant['profile']) => fold(profile.name));

export function isName(state: State, text: string): boolean {
  const typed = fold(text);
  return present(state).some(({ id, profile }) => id === text || foldedName(profile) === typed);
}

export const isInName = (state: State, word: string): boolean =>
  present(state).some(({ profile }) => profile.name.toLowerCase().split(' ').includes(word.toLowerCase()));

/** By its whole name, or by how it begins if nobody else who stands in sight has a name that begins so. */
export function combatantCalled(state: State, text: string): string {
  const typed = isName(state, text) ? text : withoutArticle(text);
  const begins = ({ profile }: Combatant) => spaced(profile.name).startsWith(spaced(typed));
  // Names are matched without their punctuation, and "orco 1, 2" is not Orco 12.
  if (/\d[,; ]+\d/.test(typed) && !present(state).some(begins)) refuse('unknown-combatant', { id: typed });
  const alike = isName(state, typed)
    ? []
    : present(state).filter((one) => begins(one) && !one.out && !one.hidden);
  if (alike.length > 1)
    refuse('which-combatant', { id: typed, values: alike.map(({ profile }) => profile.name) });
  const reader = readerFor(state);
  return alike[0]?.id ?? reader.finished(reader.read(COMBATANT, typed, []));
}

/** Undefined unless just one of its weapons has these words in its name. */
export function weaponCalled({ ruleset }: State, { sheet }: Combatant, text: string): string | undefined {
  const namesOf = ({ id, name = id }: Weapon) => [id, name, ...(termOf(ruleset, 'values', id) ?? [])];
  const [only, another] = allWeapons(weaponsCarried(sheet)).filter((weapon) =>
    namesOf(weapon).some((name) => spaced(name).includes(spaced(withoutArticle(text)))),
  );
  return another ? undefined : only?.id;
}

const armsOf = ({ kind, blast }: Weapon): Verb['arms'] =>
  blast !== undefined ? 'thrown' : kind === 'ranged' ? 'shot' : 'melee';

/** Left to themselves, the rules would answer "I shoot" with a sword that is in reach. */
export function weaponImplied({ id: by, sheet }: Combatant, arms: Verb['arms']): string {
  const carried = weaponsCarried(sheet);
  const [only, another] = carried.filter((weapon) => armsOf(weapon) === arms);
  return only && !another
    ? only.id
    : refuse('which-weapon', { by, values: allWeapons(carried).map(({ id }) => id) });
}

/** "la puerta 2", "la esclusa", or "la puerta" where there is only one. */
export function doorCalled({ map }: State, text: string): string {
  const bare = (name: string) =>
    wordsOf(name)
      .filter((word) => !CHAT_WORDS.door.has(word))
      .join('');
  const typed = withoutArticle(text);
  const ids = map?.doors.map(({ id }) => id) ?? [];
  if (ids.length === 0) refuse('no-doors');
  if (ids.includes(text)) return text;
  const [only, another] = ids.filter((id) => ['', bare(id), bare(withoutArticle(id))].includes(bare(typed)));
  return only !== undefined && another === undefined ? only : refuse('which-door', { values: ids });
}
