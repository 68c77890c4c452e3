/** A round of orders as it is typed from a chat: `Ana: move toward orc 1; attack orc 1 with bow; keep on`. */

import type { Logged } from '../../engine/core/events.js';
import { type Combatant, present, type State, who } from '../../engine/core/state.js';
import { lastOrder, ordersGiven, type Planned } from '../../engine/plans/plan.js';
import { rulesetOf } from '../../games/index.js';
import { COMBATANT, type Fields, MAX_COMBATANTS } from '../../schema/fields.js';
import { InputError, type Problem, refuse, tried } from '../../schema/problem.js';
import { fold } from '../../text/language.js';
import { answerFields } from './commands.js';
import { readPlan } from './plans.js';
import { readerFor } from './reader-for.js';
import { fromWords, nameIn } from './shell-words.js';

const LONGEST_LINE = 2000;
const MOST_PROBLEMS = 20;

/** What may stand in an order's place, folded. */
const MARKS = {
  again: ['again', 'otravez', 'denuevo'],
  repeat: ['keepon', 'repeat', 'seguir', 'seguirasi', 'repetir'],
  regardless: ['regardless', 'paseloquepase'],
};

/** The words that say what the next ones are; with an empty key, whatever the order is plainly about. */
const LEADS = new Map(
  Object.entries({
    weapon: ['with', 'con'],
    toward: ['toward', 'towards', 'hacia'],
    '': ['to', 'at', 'against', 'a', 'al', 'contra'],
  }).flatMap(([key, words]) => words.map((word) => [word, key] as const)),
);

const QUOTED = '"[^"]*"|“[^”]*”|«[^»]*»|\\{.*\\}';
/** A comma or a semicolon before a figure is part of a point. */
const BREAK = '(?:[,;](?! *[-−]?\\d)|(?<= )(?:(?:and|y) )?(?:then|luego|después)(?= ))';
const WORD_OR_BREAK = new RegExp(`(${BREAK})|(?:${QUOTED}|(?!${BREAK})\\S)+`, 'giu');
/** What a chat puts round a name: the time, a bullet, bold. */
const SPEAKER = /^(?:\[[^\]]*\])?[\s*_•@-]*(.+?)[*_]*:[*_]*(.*)$/s;

/** The words of each order. */
function clausesOf(text: string): string[][] {
  const clauses: string[][] = [[]];
  for (const [word, isBreak] of text.replace(/[.!\s]+$/, '').matchAll(WORD_OR_BREAK))
    if (isBreak) clauses.push([]);
    else clauses.at(-1)?.push(word.startsWith('{') ? word : word.replace(/["“”«»]/g, ''));
  return clauses.filter((words) => words.length > 0);
}

/** Turns "the orc with bow" into `target=…` and `weapon=…`. */
function keyed(state: State, fields: Fields, words: readonly string[]): string[] {
  const subject = ['target', 'door', 'text', 'toward', 'weapon'].find((key) => key in fields);
  if (subject === undefined || words.length === 0) return [...words];
  if (subject === 'text' && !words.some((word) => word.includes('='))) return [`text=${words.join(' ')}`];
  const isName = (run: readonly string[]) =>
    present(state).some(({ id, profile }) =>
      [id, profile.name].some((name) => fold(name) === fold(run.join(''))),
    );
  const pairs: string[] = [];
  let key = subject;
  for (let rest = words; rest[0] !== undefined; ) {
    const [word] = rest;
    // A name may have such a word in it, or be one.
    const name = [5, 4, 3, 2].find(
      (count) => count <= rest.length && key !== 'weapon' && isName(rest.slice(0, count)),
    );
    const isAlone = rest.length === 1 || (rest.length > 2 && isName([word]) && LEADS.has(rest[1] ?? ''));
    const lead = name || isAlone ? undefined : LEADS.get(word.toLowerCase());
    const taken = rest.slice(0, name ?? 1).join(' ');
    rest = rest.slice(name ?? 1);
    if (lead !== undefined) key = lead || subject;
    else if (word.includes('=')) pairs.push(taken);
    else if (pairs.at(-1)?.startsWith(`${key}=`)) pairs.push(`${pairs.pop()} ${taken}`);
    else pairs.push(`${key}=${taken}`);
  }
  return pairs;
}

function orderIn(state: State, words: readonly string[]): unknown {
  const reader = readerFor(state);
  const fieldsByName = answerFields(rulesetOf(state.ruleset));
  const { name = '', length } = nameIn(reader, 'orders', fieldsByName, words);
  const rest = keyed(state, fieldsByName[name] ?? {}, words.slice(length));
  return fromWords(reader, 'orders', fieldsByName, [...words.slice(0, length), ...rest]);
}

interface Owner {
  readonly id: string;
  /** By its own name, rather than by its team's. */
  readonly isNamed: boolean;
}

/** Those whom a line is for. A team stands for its members who are standing. */
function ownersIn(state: State, head: string): Owner[] {
  const named = (typed: string) => {
    const reader = readerFor(state);
    return tried(() => reader.finished(reader.read(COMBATANT, typed, [])));
  };
  return (named(head).problems ? head.split(/,| y | and /) : [head]).flatMap((typed): Owner[] => {
    const { value: id, problems } = named(typed.trim());
    if (!problems) return [{ id, isNamed: true }];
    const isMember = ({ profile }: Combatant) => fold(profile.team) === fold(typed);
    const team = present(state).filter(isMember);
    if (team.length === 0) throw new InputError(problems);
    return team.flatMap(({ id, out }) => (out ? [] : { id, isNamed: false }));
  });
}

function planIn(state: State, log: readonly Logged[], combatant: string, text: string): Planned {
  const clauses = clausesOf(text);
  const is = (mark: keyof typeof MARKS) => (words: string[]) => MARKS[mark].includes(fold(words.join('')));
  const again = () => lastOrder(log, combatant) ?? refuse('no-last-order', { target: combatant });
  const [repeat, regardless] = [clauses.some(is('repeat')), clauses.some(is('regardless'))];
  const typed = clauses
    .filter((words) => !is('repeat')(words) && !is('regardless')(words))
    .map((words) => (is('again')(words) ? again() : orderIn(state, words)));
  const orders = typed.length === 0 && clauses.length > 0 ? [again()] : typed;
  if (orders.length > 0 && who(state, combatant).out) refuse('target-out', { target: combatant });
  return readPlan(state, { combatant, orders, repeat, regardless, after: ordersGiven(log, combatant) });
}

/** A plan for each one named. Whatever is wrong is told by its line, all at once. */
export function readRound(state: State, text: string, log: readonly Logged[]): Planned[] {
  const lines = text.split(/\r\n?|\n/);
  if (lines.length > MAX_COMBATANTS) refuse('too-many-items', { max: MAX_COMBATANTS });
  const plans = new Map<string, { plan: Planned; isNamed: boolean }>();
  const readLine = (line: string) => {
    if (line.length > LONGEST_LINE) refuse('text-too-long', { max: LONGEST_LINE });
    if (line === '' || line.startsWith('#')) return;
    const [, head = '', orders = ''] = SPEAKER.exec(line) ?? refuse('round-line');
    for (const { id, isNamed } of ownersIn(state, head)) {
      const other = plans.get(id);
      if (other?.isNamed === isNamed) refuse('planned-twice', { target: id });
      // Someone's own line wins over its team's.
      if (!other?.isNamed) plans.set(id, { plan: planIn(state, log, id, orders), isNamed });
    }
  };
  const faults: Problem[] = [];
  for (const [at, line] of lines.entries()) {
    const { problems = [] } = tried(() => readLine(line.trim()));
    if (
      faults.push(...problems.map((fault) => ({ ...fault, path: undefined, line: at + 1 }))) >= MOST_PROBLEMS
    )
      break;
  }
  if (faults.length > 0) throw new InputError(faults);
  return plans.size > 0 ? [...plans.values()].map(({ plan }) => plan) : refuse('round-line');
}
