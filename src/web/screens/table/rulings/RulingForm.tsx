import { FilePlus } from 'lucide-react';
import { type FormEvent, lazy, useState } from 'react';
import { withKeys } from '../../../../collections/records.js';
import {
  editableSheet,
  fieldsOfRuling,
  find,
  type Logged,
  present,
  REASON,
  type State,
  sheetFieldsOf,
  teamsOf,
  type WrittenCombatant,
} from '../../../../engine/index.js';
import { readRuling } from '../../../../formats/index.js';
import { rulesetFor } from '../../../../games/index.js';
import type { Data, Fields, Problem } from '../../../../schema/index.js';
import type { Point } from '../../../../space/index.js';
import type { Phrases } from '../../../../text/index.js';
import { type Picking, usePicking } from '../../../fight/map/picking.js';
import type { Send } from '../../../fight/useFight.js';
import { useSending } from '../../../fight/useSending.js';
import { useSpeaker } from '../../../speaker.js';
import { Button } from '../../../ui/Button.js';
import { Checkbox, toggled } from '../../../ui/Checkbox.js';
import { FieldsInput } from '../../../ui/FieldInput.js';
import { withChanges } from '../../../ui/fields/form.js';
import { useEdits } from '../../../ui/fields/useEdits.js';
import { isTouchScreen } from '../../../ui/gestures.js';
import { Problems } from '../../../ui/Problems.js';
import { BlastPicker } from './BlastPicker.js';
import { changesBetween, rulesChanged } from './changes.js';
import { DoorPicker } from './DoorPicker.js';
import { aboutOne } from './likely.js';
import { PlacePicker } from './PlacePicker.js';
import { RecentRulings } from './RecentRulings.js';
import { RULING_HELP } from './search.js';
import { weaponName } from './weapon-name.js';

const CombatantPicker = lazy(() => import('../../../sheets/picker/CombatantPicker.js'));

interface Props {
  readonly state: State;
  readonly events: readonly Logged[];
  /** The kind of ruling. */
  readonly name: string;
  readonly about?: string;
  readonly send: Send;
  onClose(): void;
}

/** Whom a ruling is about is often the attacker, and a roll has a reason besides its label. */
const LABELS: Phrases = { target: ['A quién', 'Whom'], label: ['Qué se tira', 'What is rolled'] };

/** A newcomer starts on the last team. */
function newcomer(state: State, picked: WrittenCombatant): Data {
  const { id: _id, at: _at, script: _script, ...sheet } = picked;
  return { ...sheet, team: present(state).at(-1)?.profile.team };
}

/** Places are chosen on the map, and never typed. */
const withoutPlaces = (fields: Fields): Fields => withKeys(fields, (_, { kind }) => kind !== 'point');

function WhomPicker({ state, ...picking }: Picking & { state: State }) {
  const speaker = useSpeaker(state);
  usePicking(picking);
  const names = present(state).flatMap(({ id, profile }) =>
    picking.chosen?.includes(id) ? profile.name : [],
  );
  return (
    <p role="status">
      <b>{names.join(', ')}</b>{' '}
      <small>{speaker.say(['Para elegir, toca fichas o filas.', 'To choose, tap tokens or rows.'])}</small>
    </p>
  );
}

/** The keyboard starts in the form, whether it opens with its dialog or takes the search's place. */
function focusFirstField(form: HTMLFormElement | null): void {
  const field = isTouchScreen()
    ? null
    : form?.querySelector<HTMLElement>('input:not([type=checkbox]), select');
  field?.setAttribute('data-autofocus', '');
  field?.focus();
}

export function RulingForm({ state, events, name, about, send, onClose }: Props) {
  const speaker = useSpeaker(state);
  const ruleset = rulesetFor(state);
  const { changes, combatant, houseRules, ...plain } = fieldsOfRuling(ruleset, state, name);
  const sheetOf = (targets: unknown) => {
    const only = Array.isArray(targets) && targets.length === 1 ? find(state, targets[0]) : undefined;
    return only ? editableSheet(ruleset, only) : {};
  };
  const [value, setValue] = useState<Data>(about === undefined ? {} : aboutOne(plain, about));
  const [place, setPlace] = useState<Point>();
  const [isBlast, setBlast] = useState(false);
  const [picked, setPicked] = useState<Data>();
  // The long part of the form: a sheet, a newcomer or the house rules, as they stand now.
  const part = changes ? 'changes' : combatant ? 'combatant' : houseRules && 'houseRules';
  const stored: Data = changes ? sheetOf(value.targets) : houseRules ? { ...state.rules } : (picked ?? {});
  const { shown, edit, reset } = useEdits(stored);
  const { isSlow, problems, attempt } = useSending();
  const nameOf = (id: string) => weaponName(speaker, state, id, value.target);
  const form = {
    speaker,
    problems,
    roster: present(state).map(({ id, profile }) => ({ id, name: profile.name })),
    suggestions: { team: teamsOf(state) },
    labels: LABELS,
    choiceNames: { weapon: nameOf, ability: nameOf },
  };
  const help = RULING_HELP[name];
  const asked = fieldsOfRuling(ruleset, state, name, value.target);
  const fields = withoutPlaces(withKeys(asked, (key) => key !== part));

  const doorsOn = name === 'door' && state.map;

  const change = (next: Data) => {
    if (changes && next.targets !== value.targets) reset();
    setValue(next);
  };
  const chosen = [value.target ?? value.targets ?? []].flat();
  const toggle = (id: string) =>
    change({ ...value, ...(plain.targets ? { targets: toggled(chosen, id) } : { target: id }) });
  const mover = present(state).find(({ id }) => id === value.target);
  const submit = (event: FormEvent) => {
    event.preventDefault();
    const details = {
      ...(changes && { changes: changesBetween(stored, shown) }),
      ...(houseRules && { houseRules: rulesChanged(stored, shown) }),
      ...(combatant && { combatant: withChanges(shown, { at: place }) }),
      ...(plain.to && place && { to: place }),
    };
    attempt(async () => {
      await send({ type: 'rule', ruling: readRuling(ruleset, state, { do: name, ...value, ...details }) });
      onClose();
    });
  };
  const isBesideField = ({ path = [] }: Problem) =>
    path.length === 1
      ? Object.hasOwn({ ...fields, ...REASON }, path[0] ?? '')
      : path.length > 1 && path[0] === part && path[1] !== 'at';
  const faultyFields = [
    ...new Set(
      problems
        .filter(isBesideField)
        .map(({ path = [] }) => speaker.termOrId('keys', String(path[1] ?? path[0]))),
    ),
  ];

  const pick = (written: WrittenCombatant) => {
    const beside = present(state).at(-1);
    setPicked(newcomer(state, written));
    if (state.mapped) setPlace([Math.round(beside?.x ?? 0) + 2, Math.round(beside?.y ?? 0)]);
  };
  if (combatant && !picked) {
    return (
      <div className="stack">
        <Button icon={FilePlus} onClick={() => pick({})}>
          {speaker.say(['Ficha en blanco', 'Blank sheet'])}
        </Button>
        <CombatantPicker ruleset={ruleset} rules={state.rules} onPick={pick} />
      </div>
    );
  }
  return (
    <form ref={focusFirstField} className="stack" onSubmit={submit}>
      {help && <small>{speaker.say(help)}</small>}
      <RecentRulings
        ruleset={ruleset}
        name={name}
        events={events}
        onPick={(again) => setValue(withChanges(value, again))}
      />
      {name === 'damage' && state.mapped && (
        <Checkbox checked={isBlast} onChange={setBlast}>
          {speaker.say(['Elegirlos con una explosión', 'Pick them with a blast'])}
        </Checkbox>
      )}
      {isBlast && <BlastPicker state={state} onPick={(targets) => change({ ...value, targets })} />}
      {(plain.target || plain.targets) && !(isBlast || plain.to || changes) && (
        <WhomPicker state={state} chosen={chosen} onCombatant={toggle} />
      )}
      {doorsOn ? (
        <DoorPicker state={state} map={doorsOn} value={value} onChange={change} />
      ) : (
        <FieldsInput form={form} fields={fields} value={value} onChange={change} />
      )}
      {plain.to && (
        <PlacePicker
          state={state}
          at={place}
          from={mover}
          chosen={chosen}
          onChange={setPlace}
          {...(!mover && { onCombatant: toggle })}
        />
      )}
      {combatant && state.mapped && <PlacePicker state={state} at={place} onChange={setPlace} />}
      {part && (
        <FieldsInput
          form={form}
          fields={
            houseRules?.kind === 'record'
              ? houseRules.fields
              : withoutPlaces(sheetFieldsOf(ruleset, state, asked))
          }
          path={[part]}
          value={shown}
          onChange={edit}
        />
      )}
      <FieldsInput form={form} fields={REASON} value={value} onChange={setValue} />
      <div className="ruling-foot">
        <Problems problems={problems.filter((problem) => !isBesideField(problem))} speaker={speaker} />
        {/* A sheet is long, and its faulty field may be out of sight. */}
        {part && problems.some(isBesideField) && (
          <p className="field-error" role="alert">
            {speaker.say(['Revisa: {fields}.', 'Check: {fields}.'], { fields: faultyFields })}
          </p>
        )}
        <Button
          type="submit"
          look="primary"
          disabled={doorsOn && value.door === undefined}
          aria-busy={isSlow}
        >
          {speaker.say(['Aplicar', 'Apply'])}
        </Button>
      </div>
    </form>
  );
}
