import { movesAlone } from '../../../engine/battlefield/moves.js';
import { weaponCarried } from '../../../engine/combat/ammunition.js';
import { adjustmentOf } from '../../../engine/combat/effects.js';
import type { OrderDecision } from '../../../engine/core/decisions.js';
import { amended, type Option, type Order, orderNamed, PASS } from '../../../engine/core/orders.js';
import { type Combatant, type State, who } from '../../../engine/core/state.js';
import { readerFor } from '../../../formats/commands/commands.js';
import { rulesetOf } from '../../../games/index.js';
import type { Fields } from '../../../schema/fields.js';
import { actionKey, groupOptions, type OptionGroup } from '../../../text/orders/describe.js';
import type { Speaker } from '../../../text/speaker.js';
import { widgetsOf } from '../games/index.js';
import { cutAt } from '../map/ways.js';
import type { OrderDraft } from './draft.js';

export interface Action extends OptionGroup {
  readonly key: string;
  readonly name: string;
  readonly fields: Fields;
}

/** Whether the decider could move at all, if only to where it already is. */
export function canMove(state: State, decision: OrderDecision): boolean {
  const { x, y } = who(state, decision.by);
  return !rulesetOf(state.ruleset).check(state, decision, {
    do: 'move',
    to: state.mapped ? [x, y] : undefined,
  });
}

/** For a move that is refused as too long: the same way, as far as the refusal says that it can go. */
function asFarAsPossible(state: State, mover: Combatant, { order, refusal }: Option): Order | undefined {
  const { limit, max } = refusal?.params ?? {};
  const farthest = { 'move-too-long': limit, 'gallop-length': max }[refusal?.code ?? ''];
  if (farthest === undefined) return undefined;
  const [toX, toY] = order.to ?? [mover.x, mover.y];
  const way =
    refusal?.code === 'move-too-long' && widgetsOf(state).wayTo(state, mover, order, Number(farthest));
  const ahead = way
    ? [...way.via, way.end]
    : [{ x: toX, y: toY, altitude: order.altitude ?? mover.altitude }];
  const { x, y, altitude } = cutAt([mover, ...ahead], Number(farthest)).within.at(-1) ?? mover;
  return amended(orderNamed(rulesetOf(state.ruleset).orderFields, order.do), {
    ...(order.to && { to: [x, y] }),
    ...(order.altitude !== undefined && { altitude }),
  });
}

/** Every action of the decision, judged with the draft's destination. The ruleset does all the judging. */
export function actionsOf(
  speaker: Speaker,
  state: State,
  decision: OrderDecision,
  { destination, when = 'moveBefore', allies }: OrderDraft,
): Action[] {
  const ruleset = rulesetOf(state.ruleset);
  const fieldsOf = (order: Order) => ruleset.orderFields[order.do] ?? {};
  const judged = (option: Option, order: Order): Option => ({
    ...option,
    order,
    refusal: ruleset.check(state, decision, order) ?? undefined,
  });
  let options = ruleset.options(state, decision, { allies });
  if (!options.some(({ order }) => order.do === 'move')) {
    // With nobody to head for there is still the map to pick a place on.
    const last = options.findLastIndex(({ order }) => order.target !== undefined);
    options = options.toSpliced(last + 1, 0, judged({ order: { do: 'move' } }, { do: 'move' }));
  }
  if (destination) {
    const gaits = movesAlone(ruleset.orderFields);
    const isMove = ({ order }: Option) => gaits.includes(order.do);
    const ridesThere = (option: Option) => !isMove(option) && fieldsOf(option.order).to !== undefined;
    const takesSideMove = (option: Option) =>
      !ridesThere(option) && fieldsOf(option.order).moveBefore !== undefined;
    const sideMoves =
      when === 'moveBefore'
        ? ruleset.options(state, decision, { allies, moveBefore: destination }).filter(takesSideMove)
        : options
            .filter(takesSideMove)
            .map((option) =>
              judged(option, amended(option.order, { moveBefore: undefined, moveAfter: destination })),
            );
    const goThere = (gait: string) => {
      const order = amended(orderNamed(ruleset.orderFields, gait), destination);
      const whole = judged({ order }, order);
      const shorter = asFarAsPossible(state, who(state, decision.by), whole);
      return shorter ? [judged(whole, shorter), whole] : [whole];
    };
    // A faster gait is only worth offering where a plain move falls short.
    const isShort = destination.toward !== undefined || goThere('move').length > 1;
    options = [
      ...options.filter(ridesThere).map((option) => judged(option, amended(option.order, destination))),
      ...sideMoves,
      ...(isShort ? gaits : ['move']).flatMap(goThere),
    ];
  }
  return groupOptions(speaker, decision.by, options).map((group) => {
    const order = group.options[0]?.order ?? PASS;
    return { ...group, key: actionKey(speaker, order), name: order.do, fields: fieldsOf(order) };
  });
}

/** G9: the weapon and the radius of an action that can be aimed at a point, or at several. */
export function blastOf(state: State, by: string, { key, fields, options }: Action) {
  const weapon = fields.at && weaponCarried(who(state, by), options[0]?.order.weapon);
  return weapon?.blast === undefined ? undefined : { key, weapon: weapon.id, radius: weapon.blast };
}

/** The fields of an action that are typed rather than picked from its options. */
export function extraFields(state: State, decision: OrderDecision, action: Action): Fields {
  const { fields, legal } = action;
  const { text, distance, also } = fields;
  const { typedFields = [] } = rulesetOf(state.ruleset);
  const own = Object.entries(fields).filter(([key]) => typedFields.includes(key));
  const sample = legal[0]?.order;
  const takesDistance =
    distance && sample && !rulesetOf(state.ruleset).check(state, decision, amended(sample, { distance: 0 }));

  return {
    ...(text && { text }),
    ...(sample?.target && Object.fromEntries(own)),
    ...(takesDistance && { distance }),
    ...(also && !state.mapped && blastOf(state, decision.by, action) && { also }),
  };
}

export function readExtras(state: State, fields: Fields, typed: Record<string, unknown> = {}) {
  const reader = readerFor(state);
  const extras: Partial<Order> = reader.values(fields, typed, []);
  return { extras, problems: reader.problems };
}

/** The fight as it would be with this much more on someone's next attack. */
export function withAttackModifier(state: State, target: string, modifier: number): State {
  if (modifier === 0) return state;
  const before = adjustmentOf(state, target, 'attack');
  const adjusted = { ...before, target, roll: 'attack', modifier: (before?.modifier ?? 0) + modifier };
  return { ...state, adjustments: [adjusted, ...state.adjustments.filter((other) => other !== before)] };
}
