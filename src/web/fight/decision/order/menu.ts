/** What the panel offers and how it words it. No two buttons of one panel may read the same. */
import {
  type Ability,
  abilityWithId,
  type Option,
  type Order,
  type OrderChoices,
  PASS,
  type State,
  unarmedOf,
  usesLeft,
} from '../../../../engine/index.js';
import { readerFor } from '../../../../formats/index.js';
import type { Fields } from '../../../../schema/index.js';
import {
  actionKey,
  capitalised,
  describeOrder,
  describeTarget,
  groupOptions,
  type OptionGroup,
  type Speaker,
} from '../../../../text/index.js';

export interface Action extends OptionGroup {
  readonly key: string;
  readonly name: string;
  /** One of its orders: a legal one, if it has any. */
  readonly sample: Order;
  readonly ability?: Ability;
}

const USUAL = ['use', 'attack', 'move'];
const RARE = ['delay', 'pass', 'other', 'withdraw'];

/** The options by action and weapon: those that can be chosen, and those that cannot. */
export function actionsOf(speaker: Speaker, choices: OrderChoices, options: readonly Option[]) {
  const all = groupOptions(speaker, choices.self.id, options).map((group): Action => {
    const sample: Order = (group.legal[0] ?? group.options[0])?.order ?? PASS;
    const ability = abilityWithId(choices.self.sheet, sample.ability);
    return { ...group, key: actionKey(speaker, sample), name: sample.do, sample, ability };
  });
  const open = all.filter(
    ({ legal, name, sample }) =>
      legal.length > 0 ||
      (name === 'move' && choices.canMove) ||
      choices.isRide(sample) ||
      choices.canAimAtPoint(sample),
  );
  return { open, closed: all.filter((action) => !open.includes(action)) };
}

export interface Chip {
  readonly action: Action;
  readonly text: string;
  /** It shows only among all the actions. */
  readonly isRare: boolean;
}

/**
 * The abilities, the weapons, the move, then each manoeuvre once: its other weapons show when it is chosen.
 * Rare actions come last, and so do bare hands for someone who has better.
 */
export function chipsOf(
  speaker: Speaker,
  { self }: OrderChoices,
  open: readonly Action[],
  chosen: Action,
): Chip[] {
  const chips = open.flatMap((action): Chip | [] => {
    const { name, label, sample, ability } = action;
    if (ability) {
      const left = ability.uses === undefined ? '' : ` ×${usesLeft(self, ability)}`;
      return { action, text: capitalised(speaker.weapon(self.id, ability.id)) + left, isRare: false };
    }
    if (sample.weapon === undefined) return { action, text: label, isRare: RARE.includes(name) };
    const kin = open.filter((other) => other.name === name);
    const isRare = kin.length > 1 && sample.weapon === unarmedOf(self.sheet).id;
    if (name === 'attack')
      return { action, text: capitalised(speaker.weapon(self.id, sample.weapon)), isRare };
    if (name !== chosen.name)
      return kin[0] === action ? { action, text: speaker.termOrId('orders', name), isRare: false } : [];
    return { action, text: label, isRare };
  });
  const rank = ({ action: { name }, isRare }: Chip) =>
    isRare ? USUAL.length + 1 : USUAL.includes(name) ? USUAL.indexOf(name) : USUAL.length;
  return chips.sort((a, b) => rank(a) - rank(b));
}

/** An option that says no more than its `action` does is that action's confirmation. */
export function optionLabel(speaker: Speaker, by: string, order: Order, action?: Action): string {
  if (order.target === by && !order.aim) return speaker.say(['{by} (sobre sí)', '{by} (self)'], { by });
  if (order.target !== undefined) return describeTarget(speaker, order);
  const label = describeOrder(speaker, by, order);
  return label === action?.label ? speaker.say(['Confirmar: {label}', 'Confirm: {label}'], { label }) : label;
}

export function readExtras(state: State, fields: Fields, typed: Record<string, unknown> = {}) {
  const reader = readerFor(state);
  const extras: Partial<Order> = reader.values(fields, typed, []);
  return { extras, problems: reader.problems };
}
