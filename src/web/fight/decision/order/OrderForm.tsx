import { useMemo } from 'react';
import {
  isForEnemies,
  type Logged,
  type Option,
  type Order,
  type OrderChoices,
} from '../../../../engine/index.js';
import type { FightView } from '../../../../host/index.js';
import { actionKey, describeGear } from '../../../../text/index.js';
import { useSpeaker } from '../../../speaker.js';
import { Checkbox } from '../../../ui/Checkbox.js';
import { useKeys } from '../../../ui/useKeys.js';
import { lastWeapon } from '../../recent.js';
import type { Drafting } from '../draft.js';
import { OptionList } from '../OptionList.js';
import { ActionChips } from './ActionChips.js';
import { AttackModifier } from './AttackModifier.js';
import { actionShown } from './action-shown.js';
import { BlastForm } from './BlastForm.js';
import { ClosedActions } from './ClosedActions.js';
import { MoveEditor } from './MoveEditor.js';
import { type Action, actionsOf, chipsOf, readExtras } from './menu.js';
import { TypedFields } from './TypedFields.js';

interface Props {
  readonly view: FightView;
  readonly events: readonly Logged[];
  readonly unmodified: OrderChoices;
  /** The options of these same choices, if the host has already worked them out. */
  readonly judged?: readonly Option[];
  readonly drafting: Drafting;
  readonly suggestion?: Order;
  onChoose(order: Order): void;
}

/**
 * An action, then one of its options: two clicks, or one when the action shown is the one wanted.
 * It only makes an order out of the choices that it is given, which need not be those of the awaited decision.
 */
export function OrderForm({ view, events, unmodified, judged, drafting, suggestion, onChoose }: Props) {
  const { draft, update } = drafting;
  const { destination, when, allies, modifier = 0 } = draft;
  const choices = useMemo(() => unmodified.withAttackModifier(modifier), [unmodified, modifier]);
  const { state, self, gaits, canMove: mobile } = choices;
  const weapon = useMemo(() => lastWeapon(events, self), [events, self]);
  const speaker = useSpeaker(state);
  const known = modifier === 0 ? judged : undefined;
  const { open, closed } = useMemo(
    () => actionsOf(speaker, choices, choices.options({ destination, when, allies }, known)),
    [speaker, choices, known, destination, when, allies],
  );
  const action = actionShown(open, draft, {
    suggested: suggestion && actionKey(speaker, suggestion),
    weapon,
    gaits,
  });
  const radiusOf = (aimed?: Action) => (aimed && state.mapped ? choices.blastOf(aimed.sample) : undefined);
  const select = (next: Action | undefined) => {
    const radius = radiusOf(next);
    update({ action: next?.key, blast: radius === undefined ? undefined : { radius } });
  };
  const chips = action ? chipsOf(speaker, choices, open, action) : [];
  const place = chips.findIndex((chip) => chip.action === action);
  const shift = (by: number) => select(chips.at((place + by) % chips.length)?.action);
  useKeys({ arrowleft: () => shift(-1), arrowright: () => shift(1) });
  if (!action) return null;

  const fields = choices.typedFields(action.sample);
  const { extras, problems } = readExtras(state, fields, draft.extras);
  const withExtras = (option: Option): Option => {
    const filled = choices.filledIn(option, extras);
    return { ...filled, refusal: problems[0] ?? filled.refusal };
  };
  const radius = radiusOf(action);
  const isRide = choices.isRide(action.sample);
  // An option that only stands for "anywhere on the map" is not listed.
  const listed = action.options.filter(({ order, refusal }) =>
    radius === undefined ? !(isRide && refusal?.code === 'destination-missing') : order.target !== undefined,
  );
  const roster = state.combatants.flatMap(({ id, out, profile }) => (out ? [] : { id, name: profile.name }));
  const { ability } = action;
  const hasTargets =
    (!ability || isForEnemies(ability)) && action.options.some(({ order }) => order.target !== undefined);
  const hasAllies = choices.targets(true).length > choices.targets().length;

  return (
    <>
      <ActionChips chips={chips} chosen={action} onChoose={select} />
      {ability && !draft.blast?.at && (
        <small>{describeGear(speaker, { ...ability, uses: undefined, refills: undefined })}</small>
      )}
      {radius !== undefined && (
        <BlastForm
          view={view}
          choices={choices}
          drafting={drafting}
          action={{ ...action, radius }}
          onChoose={onChoose}
        />
      )}
      {mobile && (!draft.blast || destination) && (
        <MoveEditor
          choices={choices}
          drafting={drafting}
          isChosen={gaits.includes(action.name)}
          isAsked={isRide}
        />
      )}
      {view.master && !drafting.isPlan && (hasTargets || modifier !== 0) && (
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
        choices={choices}
        action={action}
        options={listed.map(withExtras)}
        draft={draft}
        onChoose={onChoose}
      />
      <div className="asides">
        {hasTargets && hasAllies && (
          <Checkbox
            className="muted aside"
            checked={Boolean(allies)}
            onChange={() => update({ allies: !allies })}
          >
            {speaker.say(['Aliados', 'Allies'])}
          </Checkbox>
        )}
        {closed.length > 0 && <ClosedActions speaker={speaker} actions={closed} />}
      </div>
    </>
  );
}
