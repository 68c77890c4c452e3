/** Who or what someone means by a name in a chat, where names are cut short and have articles. */

import { cached } from '../../collections/memo.js';
import { type Combatant, present, type State } from '../../engine/core/state.js';
import { abilitiesOf } from '../../engine/sheets/abilities.js';
import { allWeapons, type Weapon, weaponsCarried } from '../../engine/sheets/weapons.js';
import { termOf } from '../../games/words.js';
import { COMBATANT } from '../../schema/fields.js';
import { refuse, tried } from '../../schema/problem.js';
import { fold } from '../../text/language.js';
import { CHAT_WORDS, type Verb } from '../../text/plans/chat-words.js';
import { readerFor } from '../commands/reader-for.js';

const MOST_WORDS_IN_A_NAME = 8;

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

type Item = Pick<Weapon, 'id' | 'name'>;

/** The only one that has these words in its name or, with `isWhole`, as its whole name. */
function itemCalled({ ruleset }: State, items: readonly Item[], text: string, isWhole = false) {
  const namesOf = ({ id, name = id }: Item) => [id, name, ...(termOf(ruleset, 'values', id) ?? [])];
  const typed = spaced(withoutArticle(text));
  const [only, another] = items.filter((item) =>
    namesOf(item).some((name) =>
      isWhole ? spaced(withoutArticle(name)) === typed : spaced(name).includes(typed),
    ),
  );
  return another ? undefined : only?.id;
}

export const weaponCalled = (state: State, { sheet }: Combatant, text: string): string | undefined =>
  itemCalled(state, allWeapons(weaponsCarried(sheet)), text);

export const isNobody = (state: State, text: string): boolean =>
  tried(() => combatantCalled(state, text)).problems?.[0]?.code === 'unknown-combatant';

/** The ability that some of these words name, and the other words. Part of a name counts only as one of `phrases`. */
export function abilityAmong(
  state: State,
  self: Combatant,
  words: readonly string[],
  phrases: readonly string[],
) {
  const abilities = abilitiesOf(self.sheet);
  for (
    let length = abilities.length > 0 ? Math.min(words.length, MOST_WORDS_IN_A_NAME) : 0;
    length > 0;
    length--
  )
    for (let at = 0; at + length <= words.length; at++) {
      const text = words.slice(at, at + length).join(' ');
      const isLoose = phrases.includes(text) && isNobody(state, text) && !weaponCalled(state, self, text);
      const id = itemCalled(state, abilities, text, true) ?? (isLoose && itemCalled(state, abilities, text));
      if (id && !isName(state, withoutArticle(text))) return { id, rest: words.toSpliced(at, length) };
    }
  return undefined;
}

/** For "I heal Bruno", which names none. */
export function abilityImplied({ id: by, sheet }: Combatant, { heals }: Verb): string {
  const abilities = abilitiesOf(sheet);
  const [only, another] = abilities.filter((ability) => heals && ability.heals && !ability.damage);
  if (only && !another) return only.id;
  const values = abilities.map(({ id, name = id }) => name);
  return refuse(values.length > 0 ? 'which-ability' : 'has-no-abilities', { by, values });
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
