import { find } from '../../engine/core/state.js';
import { type Data, isData } from '../../schema/data.js';
import type { Fields } from '../../schema/fields.js';
import { refuse } from '../../schema/problem.js';
import type { Speaker } from '../../text/speaker.js';
import type { Reader } from '../reading/reader.js';
import { YamlDocument } from '../reading/yaml-document.js';
import { nest } from '../roster/rows.js';

/** Keys whose value is several things, which commas separate. */
const PLURALS = ['to', 'at', 'targets', 'weapons'];
/** Keys whose value is one of the game's words. A weapon's id stays, since two weapons may share a name. */
const IDS = ['aim'];
/** Keys whose value is someone. */
const PEOPLE = ['target', 'targets', 'toward', 'untilTurnOf'];
const PAIR = /^([^=]+)=(.*)$/s;

/** A copy with no name of its own may be called what is another's id. Someone who types it means the name. */
function idCalled(roster: Reader['roster'], typed: string): string {
  const [only, another] = roster.filter(({ name }) => name === typed);
  return only && !another ? only.id : typed;
}

/** Its id, unless the number in that is not the one in its name. */
function wordFor({ state }: Speaker, id: string): string {
  const one = state && find(state, id);
  const isUnique = state?.combatants.filter(({ profile }) => profile.name === one?.profile.name).length === 1;
  return one?.writtenName && isUnique ? one.profile.name : id;
}

function parsed(reader: Reader, key: string, typed: string): unknown {
  const isPlural = PLURALS.includes(reader.match(key, 'keys', ['weapon', ...PLURALS]) ?? '');
  if (typed === '') return null;
  if (typed.startsWith('{') || (isPlural && typed.startsWith('['))) return new YamlDocument(typed).data;
  const meant = (word: string) => (reader.match(key, 'keys', PEOPLE) ? idCalled(reader.roster, word) : word);
  return isPlural
    ? typed.split(typed.includes(';') ? ';' : ',').map((item) => meant(item.trim()))
    : meant(typed);
}

/** "orco 1" is one combatant if someone is called that. */
function withNamesJoined(roster: Reader['roster'], words: readonly string[]): string[] {
  if (words.length === 0) return [];
  const isName = (count: number) => {
    const run = words.slice(0, count);
    const typed = run.join(' ').toLowerCase();
    return (
      run.length === count &&
      roster.some(({ id, name }) => [id.replaceAll('-', ' '), name.toLowerCase()].includes(typed))
    );
  };
  const length = [5, 4, 3, 2].find(isName) ?? 1;
  return [words.slice(0, length).join(' '), ...withNamesJoined(roster, words.slice(length))];
}

/** The order or ruling that these words begin with, and how many of them its name takes: "defensa total" has two. */
function nameIn(
  reader: Reader,
  kind: 'orders' | 'rulings',
  fieldsByName: Readonly<Record<string, Fields>>,
  words: readonly string[],
) {
  const nameOf = (length: number) =>
    reader.match(words.slice(0, length).join(' '), kind, Object.keys(fieldsByName));
  const length = [5, 4, 3, 2].find((count) => count <= words.length && nameOf(count)) ?? 1;
  return { name: nameOf(length), length };
}

/**
 * An order or a ruling typed as words that no shell needs quoted: `attack orc-1 weapon=bow moveAfter.to=5,0`.
 * Bare words fill the required fields in their order. A script's `{ do: … }` is taken too. The result is unvalidated.
 */
export function fromWords(
  reader: Reader,
  kind: 'orders' | 'rulings',
  fieldsByName: Readonly<Record<string, Fields>>,
  words: readonly string[],
): unknown {
  if (words[0]?.startsWith('{')) return new YamlDocument(words.join(' ')).data;
  const { name, length } = nameIn(reader, kind, fieldsByName, words);
  if (name === undefined) return { do: words[0] };
  const [firstKey = ''] = PAIR.exec(words[length] ?? '')?.slice(1) ?? [];
  // Prose has spaces, and may have anything else.
  if (name === 'narrate' && words.length > length && !reader.match(firstKey, 'keys', ['narration']))
    return { do: name, narration: words.slice(length).join(' ') };
  const rest = withNamesJoined(reader.roster, words.slice(length)).map(
    (word) => PAIR.exec(word)?.slice(1) ?? [undefined, word],
  );
  const unnamed = Object.entries(fieldsByName[name] ?? {})
    .filter(
      ([key, { required, unless }]) =>
        (required || unless) &&
        !rest.some(([given = '']) => reader.match(given.split('.')[0] ?? '', 'keys', [key])),
    )
    .map(([key]) => key);
  const command: Data = Object.assign(Object.create(null), { do: name });
  for (const [given, value = ''] of rest) {
    const key = given ?? unnamed.shift() ?? refuse('spare-word', { value });
    const path = key.split('.');
    if (!nest(command, path, parsed(reader, path.at(-1) ?? '', value))) refuse('key-twice', { key });
  }
  return command;
}

const quoted = (word: string) => (/^[\p{L}\p{N}.,=+_-]+$/u.test(word) ? word : JSON.stringify(word));

function pairs(speaker: Speaker, data: object, prefix = ''): string[] {
  return Object.entries(data).flatMap(([key, value]) => {
    const name = prefix + speaker.typedOrId('keys', key);
    if (isData(value)) return pairs(speaker, value, `${name}.`);
    if (value === undefined) return [];
    if (PEOPLE.includes(key)) return [`${name}=${wordFor(speaker, String(value))}`];
    return [
      `${name}=${IDS.includes(key) || typeof value === 'boolean' ? speaker.typedOrId('values', String(value)) : value}`,
    ];
  });
}

/** The words that give this order, in the speaker's language. */
export const toWords = (speaker: Speaker, { do: name, ...rest }: { readonly do: string }): string =>
  [speaker.typedOrId('orders', name), ...pairs(speaker, rest)].map(quoted).join(' ');
