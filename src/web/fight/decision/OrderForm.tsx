import { useMemo } from 'react';
import { movesAlone } from '../../../engine/battlefield/moves.js';
import { oddsOf, oddsOfEach } from '../../../engine/combat/odds.js';
import type { OrderDecision } from '../../../engine/core/decisions.js';
import type { Logged } from '../../../engine/core/events.js';
import { amended, type Option, type Order } from '../../../engine/core/orders.js';
import { type State, who } from '../../../engine/core/state.js';
import { rulesetOf } from '../../../games/index.js';
import type { FightView } from '../../../host/protocol.js';
import { isProblem } from '../../../schema/problem.js';
import { actionKey } from '../../../text/orders/describe.js';
import { useSpeaker } from '../../preferences.js';
import { useKeys } from '../../ui/useKeys.js';
import { widgetsOf } from '../games/index.js';
import { lastWeapon } from '../recent.js';
import { ActionChips } from './ActionChips.js';
import { AttackModifier } from './AttackModifier.js';
import { actionShown } from './action-shown.js';
import { BlastForm } from './BlastForm.js';
import { ClosedActions } from './ClosedActions.js';
import { type Drafting, isBegun, isPicked } from './draft.js';
import { MoveEditor } from './MoveEditor.js';
import {
  type Action,
  actionsOf,
  blastOf,
  canMove,
  extraFields,
  readExtras,
  withAttackModifier,
} from './menu.js';
import { OptionList } from './OptionList.js';
import { TypedFields } from './TypedFields.js';

interface Props {
  readonly view: FightView;
  readonly events: readonly Logged[];
  readonly decision: OrderDecision;
  readonly drafting: Drafting;
  readonly suggestion?: Order;
  onChoose(order: Order): void;
}

/** A modifier goes to someone's next attack, which is not this one if it has declared another for an earlier second. */
function attacksEarlier(state: State, { by, second = 1 }: OrderDecision): boolean {
  const earlier = Array.from({ length: second - 1 }, (_, index) =>
    widgetsOf(state).intents(state, index + 1),
  );
  return earlier.flat().some((intent) => intent.by.id === by && intent.order.target !== undefined);
}

/** An action, then one of its options: two clicks, or one when the action shown is the one wanted. */
export function OrderForm({ view, events, decision, drafting, suggestion, onChoose }: Props) {
  const { draft, update } = drafting;
  const { destination, when, allies, modifier = 0 } = draft;
  const state = useMemo(
    () => withAttackModifier(view.state, decision.by, modifier),
    [view.state, decision.by, modifier],
  );
  const weapon = useMemo(() => lastWeapon(events, decision.by), [events, decision.by]);
  const speaker = useSpeaker(state);
  const ruleset = rulesetOf(state.ruleset);
  const actions = useMemo(
    () => actionsOf(speaker, state, decision, { destination, when, allies }),
    [speaker, state, decision, destination, when, allies],
  );
  const mobile = canMove(state, decision);
  const open = actions.filter(({ legal, name }) => legal.length > 0 || (name === 'move' && mobile));
  const closed = actions.filter((action) => !open.includes(action));
  const gaits = movesAlone(ruleset.orderFields);
  const action = actionShown(open, draft, {
    suggested: suggestion && actionKey(speaker, suggestion),
    weapon,
    gaits,
  });
  const select = (next: Action | undefined) => {
    const radius = next && state.mapped ? blastOf(state, decision.by, next)?.radius : undefined;
    update({ action: next?.key, blast: radius === undefined ? undefined : { radius } });
  };
  const shift = (by: number) => action && select(open.at((open.indexOf(action) + by) % open.length));
  useKeys({ arrowleft: () => shift(-1), arrowright: () => shift(1) });
  if (!action) return null;

  const fields = extraFields(state, decision, action);
  const { extras, problems } = readExtras(state, fields, draft.extras);
  const withExtras = (option: Option): Option => {
    const order = amended(option.order, extras);
    if (extras.distance === undefined && !extras.also)
      return { ...option, order, refusal: problems[0] ?? option.refusal };
    const prospect = ruleset.prospect(state, who(state, decision.by), order);
    return {
      order,
      refusal: ruleset.check(state, decision, order) ?? undefined,
      odds: isProblem(prospect) ? undefined : oddsOf(prospect),
      caught: oddsOfEach(ruleset.blastProspects?.(state, who(state, decision.by), order) ?? []),
    };
  };
  const blast = state.mapped ? blastOf(state, decision.by, action) : undefined;
  const roster = state.combatants.flatMap(({ id, out, profile }) => (out ? [] : { id, name: profile.name }));
  const hasTargets = action.options.some(({ order }) => order.target !== undefined);

  return (
    <>
      <ActionChips
        state={state}
        by={decision.by}
        actions={open}
        chosen={action}
        onChoose={(key) => select(open.find((each) => each.key === key))}
      />
      {blast && (
        <BlastForm
          view={view}
          state={state}
          decision={decision}
          drafting={drafting}
          action={blast}
          onChoose={onChoose}
        />
      )}
      {mobile && (!draft.blast || destination) && (
        <MoveEditor
          state={state}
          decision={decision}
          drafting={drafting}
          isChosen={gaits.includes(action.name)}
        />
      )}
      {view.master && (hasTargets || modifier !== 0) && !attacksEarlier(state, decision) && (
        <AttackModifier events={events} drafting={drafting} />
      )}
      {Object.keys(fields).length > 0 && (
        <TypedFields
          form={{ speaker, problems, roster }}
          fields={fields}
          value={draft.extras ?? {}}
          onChange={(next) => update({ extras: next })}
        />
      )}
      <OptionList
        view={view}
        options={action.options
          .map(withExtras)
          .sort((a, b) => Number(isPicked(b, draft)) - Number(isPicked(a, draft)))}
        leads={isBegun(draft) && !draft.blast}
        onChoose={onChoose}
      />
      <div className="asides">
        {hasTargets && (
          <label className="muted aside">
            <input
              type="checkbox"
              checked={allies ?? false}
              onChange={({ target }) => update({ allies: target.checked })}
            />{' '}
            {speaker.say(['Aliados', 'Allies'])}
          </label>
        )}
        {closed.length > 0 && <ClosedActions speaker={speaker} actions={closed} />}
      </div>
    </>
  );
}
