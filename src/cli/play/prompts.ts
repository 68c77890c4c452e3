import * as clack from '@clack/prompts';
import { tried } from '../../schema/problem.js';
import type { Speaker } from '../../text/speaker.js';
import { safe } from '../terminal.js';

/** Escape or Ctrl+C: leave this menu. */
export class Cancelled extends Error {}

export interface MenuItem<T> {
  readonly value: T;
  readonly label: string;
  readonly hint?: string;
  readonly disabled?: boolean;
}

/** To spread into a menu: this entry if it is on offer, and otherwise nothing. */
export const entryIf = <T>(isOffered: unknown, label: string, value: T): MenuItem<T>[] =>
  isOffered ? [{ label, value }] : [];

const VISIBLE_ROWS = 18;

function answered<T>(answer: T | symbol): T {
  if (clack.isCancel(answer)) throw new Cancelled();
  return answer as T;
}

const menuOf = <T>(message: string, choices: readonly MenuItem<T>[]) => ({
  message: safe(message),
  options: choices.map(({ label, hint, disabled }, value) => ({
    value,
    label: safe(label),
    hint: hint ? safe(hint) : undefined,
    disabled,
  })),
  maxItems: VISIBLE_ROWS,
  showInstructions: false,
});

export async function pick<T>(message: string, choices: readonly MenuItem<T>[]): Promise<T> {
  const index = answered<number>(await clack.select(menuOf(message, choices)));
  return (choices[index] as MenuItem<T>).value;
}

export async function pickSome<T>(
  speaker: Speaker,
  message: string,
  choices: readonly MenuItem<T>[],
  chosen: readonly T[] = [],
): Promise<T[]> {
  const menu = menuOf(
    `${message} ${speaker.say(['(espacio marca, Intro acepta)', '(space marks, Enter accepts)'])}`,
    choices,
  );
  const initialValues = choices.flatMap(({ value }, index) => (chosen.includes(value) ? [index] : []));
  const indexes = answered<number[]>(await clack.multiselect({ ...menu, initialValues, required: false }));
  return choices.filter((_, index) => indexes.includes(index)).map(({ value }) => value);
}

/** Asks until `read` takes what was typed. */
export async function type<T>(
  speaker: Speaker,
  message: string,
  read: (typed: string) => T,
  placeholder?: string,
): Promise<T> {
  const validate = (typed = '') => {
    const { problems } = tried(() => read(typed.trim()));
    return problems && safe(problems.map((problem) => speaker.problem(problem)).join(' '));
  };
  return read(
    (answered<string>(await clack.text({ message: safe(message), placeholder, validate })) ?? '').trim(),
  );
}
