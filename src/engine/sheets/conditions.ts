/** A4, C8: a condition as a catalogue, a weapon or a ruling describes it. */
import { mapValues } from '../../collections/records.js';
import { DICE, flag, ID, modifier, record, required, text, type Values, whole } from '../../schema/fields.js';

export const CONDITION_FIELDS = {
  name: required(text(60)),
  attack: modifier(0),
  defense: modifier(0),
  damage: DICE,
  heals: DICE,
  helpless: flag(false),
  rounds: whole(1, 1000),
};

export type ConditionSheet = Values<typeof CONDITION_FIELDS> & { readonly id?: string };

const OURS = {
  'viper-venom': { damage: '1d4', rounds: 3 },
  'chemical-fire': { damage: '1d6', rounds: 2 },
  'deep-stupor': { helpless: true, rounds: 2 },
  'battle-fury': { attack: 2, rounds: 3 },
  'slow-mending': { heals: '1d4', rounds: 3 },
};

/** Ours, for every game. The name of each is its id, which is put into words in the reader's language. */
export const READY_CONDITIONS: Readonly<Record<string, ConditionSheet>> = mapValues(OURS, (effects, id) => ({
  id,
  name: id,
  ...effects,
}));

/** One that something `inflicts` or `cures`. Like gear, it is named by its id and kept written out. */
export const CONDITION = record({ id: ID, ...CONDITION_FIELDS }, READY_CONDITIONS);

/** The keys that hold one. */
export const CONDITION_KEYS = ['inflicts', 'cures'];

const hinders = ({ attack = 0, defense = 0, damage, helpless }: ConditionSheet) =>
  Boolean(damage || helpless) || attack < 0 || defense < 0;

const helps = ({ attack = 0, defense = 0, heals }: ConditionSheet) =>
  Boolean(heals) || attack > 0 || defense > 0;

/** One that does both, such as a rage, is neither harmful nor helpful. */
export const isHarmful = (condition: ConditionSheet): boolean => hinders(condition) && !helps(condition);
export const isHelpful = (condition: ConditionSheet): boolean => helps(condition) && !hinders(condition);
