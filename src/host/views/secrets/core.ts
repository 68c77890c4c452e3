import {
  type EventRules,
  NEVER_SENT,
  pick,
  publicOrder,
  publicProblem,
  type Sight,
} from '../../../engine/core/disclosure.js';
import type { CoreEvent } from '../../../engine/core/events.js';
import type { Condition, Game, State } from '../../../engine/core/state.js';
import type { Objective } from '../../../engine/scenes/objectives.js';
import { CHECK_EVENTS } from '../../checks/secrets.js';

export function publicCondition(condition: Condition, sight: Sight) {
  const { target, untilTurnOf } = condition;
  return {
    ...pick(condition, ['name', 'helpless', 'lastRound']),
    ...(sight.isOpen(target)
      ? pick(condition, ['attack', 'defense', 'damage', 'heals'])
      : { attack: 0, defense: 0 }),
    untilTurnOf: untilTurnOf && sight.idOf(untilTurnOf),
  };
}

/** None while it names someone out of sight. */
export function publicObjective(objective: Objective, sight: Sight): Objective[] {
  const defeat = objective.defeat && sight.idOf(objective.defeat);
  if (objective.defeat && !defeat) return [];
  return [{ ...pick(objective, ['team', 'survive', 'reach', 'within']), ...(defeat && { defeat }) }];
}

/** Of an enemy's ability only the name is known. */
export const publicText = ({ by, text, ability }: NonNullable<State['improvising']>, sight: Sight): string =>
  ability === undefined || sight.isOpen(by) ? text : '';

export const ADJUSTMENT_FIELDS = ['roll', 'modifier', 'force', 'waive', 'action'] as const;

export const CORE_EVENTS: EventRules<Game, CoreEvent> = {
  ...CHECK_EVENTS,
  // The game master's edits and bare rulings, and the dice held in mid-step.
  edited: NEVER_SENT,
  ruling: NEVER_SENT,
  'dice-held': NEVER_SENT,
  'adjustment-ended': NEVER_SENT,
  'round-ended': NEVER_SENT,
  'ruled-on': NEVER_SENT,
  'use-ended': NEVER_SENT,
  alerted: NEVER_SENT,

  'round-started': {},
  'fight-ended': { open: ['result', 'winner', 'ruled'] },
  'fight-reopened': {},
  declared: {
    open: ['do', 'second'],
    more: ({ by, order }, sight) => ({
      order: publicOrder(order, by, sight),
    }),
  },
  attack: {
    open: ['do', 'weapon', 'aim', 'melee', 'cover', 'inMelee', 'hit', 'critical', 'fumble', 'blast'],
    figures: ['attack', 'defense', 'margin', 'forced'],
    more: ({ by, attack }, sight) => (sight.isOpen(by) ? { rolled: attack.roll?.total } : {}),
  },
  // Whom it hits, and whether it is a critical, go with each victim's own event.
  blast: { open: ['do', 'weapon', 'at', 'radius'], figures: ['attack'] },
  used: { open: ['ability', 'aim', 'at', 'radius', 'attacks'] },
  // That someone reloads is plain to see; how many shots it has is not.
  ammo: {
    open: ['weapon', 'cause', 'ofAbility'],
    figures: ['shots', 'spare'],
    more: ({ by, cause }, sight) => (cause === 'reload' || sight.isOpen(by) ? {} : null),
  },
  wasted: {
    open: ['do'],
    more: ({ by, reason }, sight) => ({
      reason: publicProblem(reason, by, sight),
    }),
  },
  damage: {
    open: ['cause', 'condition', 'aim', 'stuns', 'amount'],
    figures: ['roll', 'bonusRoll', 'bonus', 'multiplier', 'protection', 'piercing'],
    more: ({ target, left }, sight) => (sight.isOpen(target) ? { left } : {}),
  },
  healed: {
    open: ['condition', 'aim', 'stuns', 'amount'],
    figures: ['roll'],
    more: ({ target, left }, sight) => (sight.isOpen(target) ? { left } : {}),
  },
  // A bend on unseen ground would mark a corner there.
  moved: {
    open: ['from', 'to', 'floor', 'how'],
    more: ({ via }, sight) => ({ via: via?.every(sight.hasSeen) ? via : undefined }),
  },
  door: {
    open: ['open', 'locked', 'how'],
    more: (event, sight) => {
      const door = sight.doorOf(event.door);
      return door === undefined ? null : { door };
    },
  },
  'map-redrawn': {},
  'rules-changed': { open: ['changes'] },
  corrected: { open: ['purpose', 'inRound'], more: ({ by }) => (by === undefined ? null : {}) },
  // A roll that is newly needed could be a tie with someone hidden.
  supplied: {
    open: ['what'],
    more: ({ by, what }, sight) => (what === 'answer' && sight.isOpen(by) ? {} : null),
  },
  'timed-out': { open: ['answer'] },
  narrated: { open: ['text'] },
  improvised: { open: ['ability'], more: (event, sight) => ({ text: publicText(event, sight) }) },
  out: { open: ['reason'] },
  arrived: {},
  surprised: {},
  'objective-met': {
    more: ({ objective }, sight) => {
      const [shown] = publicObjective(objective, sight);
      return shown ? { objective: shown } : null;
    },
  },
  'objective-dropped': NEVER_SENT,
  returned: {},
  revealed: {},
  concealed: {},
  joined: {},
  'condition-set': { more: publicCondition },
  'condition-ended': { open: ['name'] },
  adjusted: {
    open: ADJUSTMENT_FIELDS,
    more: ({ target }, sight) => (sight.isOpen(target) ? {} : null),
  },
};
