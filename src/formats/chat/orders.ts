/** One combatant's orders as a player types them: "me acerco al ogro y le disparo con la pistola". */

import { isForEnemies } from '../../engine/choosing/use-options.js';
import { areEnemies } from '../../engine/combat/targets.js';
import { amended, type Order } from '../../engine/core/orders.js';
import { type Combatant, find, present, type State } from '../../engine/core/state.js';
import type { Plan } from '../../engine/plans/plan.js';
import { abilityWithId } from '../../engine/sheets/abilities.js';
import { rulesetOf } from '../../games/index.js';
import type { Data } from '../../schema/data.js';
import type { Fields } from '../../schema/fields.js';
import { refuse } from '../../schema/problem.js';
import { fold } from '../../text/language.js';
import { TIMES, type Verb } from '../../text/plans/chat-words.js';
import { answerFields, readOrder } from '../commands/commands.js';
import { readerFor } from '../commands/reader-for.js';
import { fromWords } from '../commands/shell-words.js';
import { clausesOf, isMark, isOneOf, phrasesOf, verbIn } from './clauses.js';
import {
  abilityAmong,
  abilityImplied,
  combatantCalled,
  doorCalled,
  isInName,
  isName,
  isNobody,
  weaponCalled,
  weaponImplied,
  withoutArticle,
} from './names.js';

const POINT = /^\(?([-−]?\d[\d.,]*[,;] ?[-−]?\d[\d.,]*)\)?$/;

/** The fields that the words after a verb fill. */
function detailsIn(state: State, self: Combatant, fields: Fields, words: readonly string[]): Data {
  if ('text' in fields) return words.length > 0 ? { text: words.join(' ') } : {};
  if ('door' in fields) return words.length > 0 ? { door: doorCalled(state, words.join(' ')) } : {};
  const details: Data = {};
  for (const { lead, text } of phrasesOf(state, words)) {
    const [, point] = POINT.exec(text) ?? [];
    const weapon = 'weapon' in fields && weaponCalled(state, self, text);
    // In Spanish an ability is used "con" someone.
    const isWeapon = (lead === 'with' && !('ability' in fields)) || (weapon && isNobody(state, text));
    const people = lead === 'toward' ? ['toward', 'target'] : ['target', 'toward', 'weapon'];
    const key = (point ? ['to', 'at'] : isWeapon ? ['weapon'] : people).find((one) => one in fields);
    if (key === undefined || key in details) refuse('words-left-over', { value: text });
    // A comma may be a decimal one: `4,5; 2`.
    if (point) details[key] = point.split(point.includes(';') ? ';' : /, |,(?!.* )/);
    else if (key === 'weapon') details.weapon = weapon || withoutArticle(text);
    else if ('ability' in fields && isOneOf('oneself', text) && !isName(state, text)) details[key] = self.id;
    else if (isName(state, text) || !isOneOf('pronoun', text)) details[key] = combatantCalled(state, text);
  }
  return details;
}

/** Whom an order that names nobody is for: the enemy last spoken of, or the only one that there is. */
function enemyImplied(state: State, self: Combatant, before: Order | undefined): string {
  const named = find(state, before?.moveAfter?.toward ?? before?.target ?? before?.toward ?? '');
  const candidates = named ? [named] : present(state).filter(({ out, hidden }) => !out && !hidden);
  const [only, another] = candidates.filter((other) => areEnemies(self, other));
  return only && !another ? only.id : refuse('which-target');
}

function orderIn(state: State, self: Combatant, words: readonly string[], before: Order | undefined): Order {
  const ruleset = rulesetOf(state.ruleset);
  const reader = readerFor(state);
  const fieldsByName = answerFields(ruleset);
  const written = (some: readonly string[]) => fromWords(reader, 'orders', fieldsByName, some);
  if (words[0]?.startsWith('{')) return readOrder(ruleset, state, self.id, written(words));
  const { verb, rest } = verbIn(state, words) ?? refuse('no-such-order', { value: words.join(' ') });
  const isPair = (word: string) => word.includes('=');
  const loose = rest.filter((word) => !isPair(word));
  const phrases = phrasesOf(state, loose).map(({ text }) => text);
  // "Lanzo la bola de fuego" is a use, whatever its verb.
  const named = ['attack', 'use'].includes(verb.do) ? abilityAmong(state, self, loose, phrases) : undefined;
  const { arms, heals, ...meaning }: Verb = named ? { do: 'use', heals: verb.heals } : verb;
  const fields = fieldsByName[meaning.do] ?? {};
  const pairs = written([meaning.do, ...rest.filter(isPair)]);
  const keyed = reader.finished(reader.keys(['do', ...Object.keys(fields)], pairs, []));
  const ability = meaning.do === 'use' && !keyed.ability && (named?.id ?? abilityImplied(self, verb));
  const details = { ...(ability && { ability }), ...detailsIn(state, self, fields, named?.rest ?? loose) };
  for (const key of Object.keys(details)) if (key in keyed) refuse('key-twice', { key });
  const order: Data = { ...meaning, ...details, ...keyed };
  if (arms) order.weapon ??= weaponImplied(self, arms);
  const used =
    meaning.do === 'use' && abilityWithId(self.sheet, readOrder(ruleset, state, self.id, order).ability);
  if ('target' in fields && !order.at && (!used || isForEnemies(used)))
    order.target ??= enemyImplied(state, self, before);
  // "Me acerco a Bruno y le curo."
  const approached = find(state, before?.toward ?? '');
  const isOnOther = heals && !isOneOf('reflexive', words[0] ?? '');
  if (isOnOther && approached && !areEnemies(self, approached) && !order.at) order.target ??= approached.id;
  if ('door' in fields) order.door ??= doorCalled(state, '');
  return readOrder(ruleset, state, self.id, order);
}

/** Takes out "twice" or "again", wherever it stands after the verb. */
function withoutAdverb(words: readonly string[], isAdverb: (typed: string) => boolean) {
  for (let at = 1; at < words.length; at++)
    for (const length of [1, 2]) {
      const adverb = fold(words.slice(at, at + length).join(''));
      if (isAdverb(adverb)) return { adverb, words: words.toSpliced(at, length) };
    }
  return { adverb: '', words };
}

/** In a game whose turn holds a move and an action, "move and attack" is one order. */
function asOneTurn(state: State, first: Order, second: Order): Order | undefined {
  const { orderFields } = rulesetOf(state.ruleset);
  const [move, action, side] =
    first.do === 'move' ? ([first, second, 'moveBefore'] as const) : ([second, first, 'moveAfter'] as const);
  if (move.do !== 'move' || !orderFields[action.do]?.[side] || action[side]) return undefined;
  const { do: _, ...destination } = move;
  return amended(action, { [side]: destination });
}

/** What "again" and "keep on" refer to: the order that it gave last, and what is left of its plan. */
interface Earlier {
  readonly last?: Order;
  readonly plan?: Plan;
}

export function readOrders(state: State, self: Combatant, text: string, { last, plan }: Earlier): Plan {
  if (/^¿|\S\?$/.test(text.trim())) refuse('only-a-question');
  const clauses = clausesOf(state, text);
  const has = (mark: 'keepOn' | 'regardless') => clauses.some(({ words }) => isOneOf(mark, ...words));
  const orders: Order[] = [];
  const again = () => orders.at(-1) ?? last ?? refuse('no-last-order', { target: self.id });
  for (const { words, isJoined } of clauses) {
    if (isOneOf('again', ...words)) orders.push(again());
    if (isMark(words)) continue;
    const isProse = verbIn(state, words)?.verb.do === 'other';
    const counted = withoutAdverb(words, (typed) => !isProse && TIMES.has(typed) && !isInName(state, typed));
    const plain = withoutAdverb(counted.words, (typed) => !isProse && isOneOf('again', typed));
    const before = orders.at(-1);
    const order = orderIn(state, self, plain.words, plain.adverb ? (before ?? last) : before);
    const turn = isJoined && before && asOneTurn(state, before, order);
    if (turn) orders.pop();
    orders.push(turn || order, ...Array.from({ length: (TIMES.get(counted.adverb) ?? 1) - 1 }, () => order));
  }
  const [repeat, regardless] = [has('keepOn'), has('regardless')];
  if (orders.length > 0 || text.trim() === '') return { orders, repeat, regardless };
  if (!repeat && !regardless) refuse('no-such-order', { value: text.trim() });
  return {
    orders: plan?.orders ?? [again()],
    repeat: repeat || plan?.repeat,
    regardless: regardless || plan?.regardless,
  };
}
