import { type EventRule, pick, publicOrder, publicProblem, type Sight } from '../../engine/disclosure.js';
import type { AttackEvent, CoreEvent, DamageEvent, EventOfType } from '../../engine/events.js';
import type { Condition } from '../../engine/state.js';

export function publicCondition(condition: Condition, sight: Sight) {
  const { target, untilTurnOf } = condition;
  return {
    ...pick(condition, ['name', 'lastRound']),
    ...(sight.isOpen(target) ? pick(condition, ['attack', 'defense']) : { attack: 0, defense: 0 }),
    untilTurnOf: untilTurnOf && sight.idOf(untilTurnOf),
  };
}

export const ADJUSTMENT_FIELDS = ['roll', 'modifier', 'force', 'waive'] as const;

const hitPointsLeft = ({ target, left }: DamageEvent, sight: Sight) => (sight.isOpen(target) ? { left } : {});

/** Left out on purpose: the game master's own rolls, edits and bare rulings, and the dice held in mid-step. */
export const CORE_EVENTS: Readonly<Record<string, EventRule>> = {
  'round-started': {},
  'fight-ended': { open: ['result', 'winner', 'ruled'] },
  'fight-reopened': {},
  declared: {
    open: ['do', 'second'],
    more: ({ by, order }: EventOfType<CoreEvent, 'declared'>, sight) => ({
      order: publicOrder(order, by, sight),
    }),
  },
  attack: {
    open: ['do', 'weapon', 'aim', 'melee', 'hit'],
    figures: ['attack', 'defense', 'margin', 'forced'],
    more: ({ by, attack }: AttackEvent, sight) => (sight.isOpen(by) ? { rolled: attack.roll?.total } : {}),
  },
  wasted: {
    open: ['do'],
    more: ({ by, reason }: EventOfType<CoreEvent, 'wasted'>, sight) => ({
      reason: publicProblem(reason, by, sight),
    }),
  },
  damage: {
    open: ['cause', 'aim', 'amount'],
    figures: ['roll', 'bonusRoll', 'bonus', 'multiplier', 'protection'],
    more: hitPointsLeft,
  },
  healed: { open: ['aim', 'amount'], figures: ['roll', 'left'] },
  moved: { open: ['from', 'to', 'how'] },
  improvised: { open: ['text'] },
  out: { open: ['reason'] },
  returned: {},
  revealed: {},
  concealed: {},
  joined: {},
  'condition-set': { more: publicCondition },
  'condition-ended': { open: ['name'] },
  adjusted: {
    open: ADJUSTMENT_FIELDS,
    more: ({ target }: EventOfType<CoreEvent, 'adjusted'>, sight) => (sight.isOpen(target) ? {} : null),
  },
};
