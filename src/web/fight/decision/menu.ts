import { type Option, type Order, PASS, type State } from '../../../engine/index.js';
import { readerFor } from '../../../formats/index.js';
import type { Fields } from '../../../schema/index.js';
import { actionKey, groupOptions, type OptionGroup, type Speaker } from '../../../text/index.js';

export interface Action extends OptionGroup {
  readonly key: string;
  readonly name: string;
  /** One of its orders: a legal one, if it has any. */
  readonly sample: Order;
}

/** The options by action and weapon. */
export const actionsOf = (speaker: Speaker, by: string, options: readonly Option[]): Action[] =>
  groupOptions(speaker, by, options).map((group) => {
    const sample = (group.legal[0] ?? group.options[0])?.order ?? PASS;
    return { ...group, key: actionKey(speaker, sample), name: sample.do, sample };
  });

export function readExtras(state: State, fields: Fields, typed: Record<string, unknown> = {}) {
  const reader = readerFor(state);
  const extras: Partial<Order> = reader.values(fields, typed, []);
  return { extras, problems: reader.problems };
}
