import { doorOrders } from '../../engine/battlefield/doors.js';
import { reaches } from '../../engine/battlefield/sight.js';
import { asUse, helpedBy, usesOffered } from '../../engine/choosing/use-options.js';
import { oddsOf, oddsOfEach, type Prospect } from '../../engine/combat/odds.js';
import { targetsOf } from '../../engine/combat/targets.js';
import { useIn } from '../../engine/combat/uses.js';
import {
  amended,
  type Caught,
  type Destination,
  type Option,
  type OptionScope,
} from '../../engine/core/orders.js';
import { who } from '../../engine/core/state.js';
import { isProblem } from '../../schema/problem.js';
import type { Place } from '../../space/distance.js';
import { armsFor, armsToHand, isChosen } from './combat/arms.js';
import { holdChance, victimOf } from './combat/holds.js';
import { blastProspectsOf, coverFor, meleePenaltyFor, prospectOf } from './combat/strikes.js';
import { planCommitted } from './combat/windup.js';
import { isManoeuvre, KEEP_HOLD, LET_GO, type ManoeuvreOrder, type PlusOrder } from './fields.js';
import type { Plus, PlusCombatant, PlusState, SkilledWeapon, Strike } from './game.js';
import { isPushable } from './manoeuvres/grab.js';
import { MANOEUVRES } from './manoeuvres/index.js';
import { allowsMove, isStrike, type Manoeuvre } from './manoeuvres/manoeuvre.js';
import { bodyOf, isAloft, modeAt, speedOf, spotOf } from './movement/modes.js';
import { planMove } from './movement/movement.js';
import { planOf, type TurnPlan } from './plan.js';

/** G9: the thrower is caught, or not, where its move or its rush leaves it. */
function caughtByPlan(
  state: PlusState,
  self: PlusCombatant,
  order: PlusOrder,
  { before, attack }: TurnPlan,
): Caught<Prospect>[] {
  if (!attack?.strike.blast) return [];
  const { x, y, altitude } = attack.end ?? before ?? self;
  const combatants = state.combatants.map((each) => (each === self ? { ...self, x, y, altitude } : each));
  const moved = { ...state, combatants };
  const use = useIn(state, self, order);
  return use && !use.isAttack
    ? helpedBy(moved, self, use, order)
    : blastProspectsOf(moved, self, attack.strike);
}

export function blastProspects(state: PlusState, self: PlusCombatant, order: PlusOrder): Caught<Prospect>[] {
  const plan = planOf(state, self, order);
  return isProblem(plan) ? [] : caughtByPlan(state, self, order, plan);
}

const outlookOf = (state: PlusState, self: PlusCombatant, strike: Strike, from: Place = self) => ({
  odds: oddsOf(prospectOf(state, self, strike, from)),
  cover: coverFor(state, from, strike),
  inMelee: meleePenaltyFor(state, self, from, strike),
});

function judge(state: PlusState, self: PlusCombatant, order: PlusOrder): Option<PlusOrder> {
  const plan = planOf(state, self, order);
  if (isProblem(plan)) return { order, refusal: plan };
  const { attack, before } = plan;
  const outlook = attack && outlookOf(state, self, attack.strike, attack.end ?? before);
  return { order, ...outlook, caught: oddsOfEach(caughtByPlan(state, self, order, plan)) };
}

/** The move that brings a target just into range; a flyer with a blade lands beside it. */
export function moveIntoRange(
  state: PlusState,
  self: PlusCombatant,
  target: PlusCombatant,
  weapon: Pick<SkilledWeapon, 'range'> | undefined,
): Destination {
  if (weapon?.range !== undefined) return { toward: target.id, within: weapon.range };
  if (!isAloft(self) || self.status.mounted) return { toward: target.id };
  const gap = Math.hypot(target.x - self.x, target.y - self.y);
  const slack = Math.sqrt(Math.max(0, state.rules.reach ** 2 - (target.altitude - target.floor) ** 2));
  if (gap <= slack) return { altitude: 0 };
  const share = 1 - slack / gap;
  return { to: [self.x + (target.x - self.x) * share, self.y + (target.y - self.y) * share], altitude: 0 };
}

const MENDED_BY_A_MOVE: readonly unknown[] = ['too-far', 'behind-wall', 'behind-door'];

const aimsAt = ({ status }: PlusCombatant, { catches }: Pick<Manoeuvre, 'catches'>) =>
  status.mounted && status.rider === null && !catches ? ([undefined, 'mount'] as const) : [undefined];

/** With the move that brings its target into range, where it has none and that is all that it lacks. */
function judgeClosing(
  state: PlusState,
  self: PlusCombatant,
  order: PlusOrder,
  target: PlusCombatant,
  weapon: Pick<SkilledWeapon, 'range'> | undefined,
): Option<PlusOrder> {
  const option = judge(state, self, order);
  if (!MENDED_BY_A_MOVE.includes(option.refusal?.code) || order.moveBefore) return option;
  const closer = judge(
    state,
    self,
    amended(order, { moveBefore: moveIntoRange(state, self, target, weapon) }),
  );
  return closer.refusal ? option : closer;
}

function abilityOptions(state: PlusState, self: PlusCombatant, scope: OptionScope): Option<PlusOrder>[] {
  return usesOffered(state, self, scope).flatMap(({ ability, target }) => {
    const order = {
      do: 'use',
      ability: ability.id,
      target: target?.id,
      moveBefore: scope.moveBefore,
    } as const;
    if (!target) return judge(state, self, order);
    const aims = ability.damage || ability.heals ? aimsAt(target, {}) : [undefined];
    return aims.map((aim) =>
      asUse(
        state,
        self,
        judgeClosing(state, self, { ...order, aim }, target, ability),
        aim && bodyOf(target, aim),
      ),
    );
  });
}

function strikeOptions(
  state: PlusState,
  self: PlusCombatant,
  manoeuvre: Manoeuvre,
  targets: PlusCombatant[],
  scope: OptionScope,
): Option<PlusOrder>[] {
  const { moveBefore } = scope;
  const moved = moveBefore && planMove(state, self, spotOf(self), moveBefore);
  const arms = manoeuvre.arms[modeAt(self, moved && !isProblem(moved) ? moved : spotOf(self))];
  const anyTarget = judge(state, self, { do: manoeuvre.id, moveBefore });
  // Refused whoever the target is: one line says it.
  if (!arms || anyTarget.refusal?.code !== 'target-missing') return [anyTarget];
  const chosen = isChosen(arms) ? armsFor(self, arms) : [];
  const plain = (chosen.length > 0 ? chosen : [undefined]).flatMap((weapon) =>
    targets.flatMap((target) =>
      aimsAt(target, manoeuvre).map((aim) => {
        const order = { do: manoeuvre.id, target: target.id, weapon: weapon?.id, aim, moveBefore };
        return allowsMove(manoeuvre)
          ? judgeClosing(state, self, order, target, weapon)
          : judge(state, self, order);
      }),
    ),
  );
  // P8: against anyone else, a push is only a grab.
  const pushes = plain.flatMap((option) => {
    const { order } = option;
    const moves = manoeuvre.mayPush && isManoeuvre(order) && isPushable(who(state, order.target ?? ''));
    return moves ? { ...option, order: { ...order, push: true } } : [];
  });
  return [...plain, ...pushes];
}

/** An order once toward each goal, or else as it is. P10: a gallop that heads nowhere would spend its turns standing still. */
function headed(
  state: PlusState,
  self: PlusCombatant,
  order: ManoeuvreOrder,
  goals: readonly PlusCombatant[],
): Option<PlusOrder>[] {
  const plain = judge(state, self, order);
  if (plain.refusal || !state.mapped || goals.length === 0) return [plain];
  return goals.map(({ id }) => judge(state, self, { ...order, toward: id }));
}

function turnOptions(state: PlusState, self: PlusCombatant, scope: OptionScope): Option<PlusOrder>[] {
  const { moveBefore } = scope;
  const targets = targetsOf(state, self, scope.allies);
  const distant = targets.filter((target) => !reaches(state, self, target));
  const remote = distant.filter((target) => !reaches(state, self, target, state.rules.reach + speedOf(self)));
  const manoeuvres = MANOEUVRES.flatMap((manoeuvre) =>
    isStrike(manoeuvre)
      ? strikeOptions(state, self, manoeuvre, targets, scope)
      : headed(state, self, { do: manoeuvre.id, moveBefore }, manoeuvre.gallop ? distant : []),
  );
  const moves: Destination[] = [
    ...(state.mapped ? [] : [{}]),
    ...distant.map(({ id }) => ({ toward: id })),
    ...(self.sheet.mount ? [{ mounted: !self.status.mounted }] : []),
  ];
  const others: PlusOrder[] = moveBefore
    ? [
        { do: 'move', ...moveBefore },
        { do: 'other', moveBefore },
      ]
    : [
        ...moves.map((move): PlusOrder => ({ do: 'move', ...move })),
        ...remote.map(({ id }): PlusOrder => ({ do: 'run', toward: id })),
        { do: 'pass' },
        { do: 'other' },
        { do: 'withdraw' },
      ];
  const reloads = armsToHand(self)
    .filter(({ ammo }) => ammo !== undefined)
    .map(({ id }): PlusOrder => ({ do: 'reload', weapon: id, moveBefore }));
  const moved = moveBefore && planMove(state, self, spotOf(self), moveBefore);
  const spot = moved && !isProblem(moved) ? moved : undefined;
  const doors = doorOrders(state, spot ?? self, spot?.way?.doors).map(
    (order): PlusOrder => ({ ...order, moveBefore }),
  );
  return [
    ...manoeuvres,
    ...abilityOptions(state, self, scope),
    ...[...reloads, ...doors, ...others].map((order) => judge(state, self, order)),
  ];
}

function targetOptions(state: PlusState, self: PlusCombatant, scope: OptionScope): Option<PlusOrder>[] {
  return targetsOf(state, self, scope.allies).flatMap((target) =>
    aimsAt(target, {}).map((aim): Option<PlusOrder> => {
      const order: PlusOrder = { do: 'retarget', target: target.id, aim };
      const plan = planCommitted(state, self, order);
      return isProblem(plan)
        ? { order, refusal: plan }
        : { order, ...outlookOf(state, self, plan.strike, plan.end) };
    }),
  );
}

export function options(
  state: PlusState,
  { kind, by }: Plus['choice'],
  scope: OptionScope,
): Option<PlusOrder>[] {
  const self = who(state, by);
  if (kind === 'order') return turnOptions(state, self, scope);
  if (kind === 'target') return targetOptions(state, self, scope);
  return [{ order: KEEP_HOLD, chance: holdChance(state, self, victimOf(state, self)) }, { order: LET_GO }];
}
