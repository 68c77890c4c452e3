import { ChevronDown } from 'lucide-react';
import { type MouseEvent, type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { CONDITION_KEYS } from '../../engine/index.js';
import {
  type Catalogue,
  type Data,
  type Field,
  type Fields,
  isData,
  isScalar,
  originalId,
  type Path,
} from '../../schema/index.js';
import { describeEffects, labelOf, type Speaker } from '../../text/index.js';
import { isSame } from '../data/documents/merge.js';
import { Button } from './Button.js';
import {
  CONDITION_HELP,
  type FieldProps,
  type FormContext,
  nameOfChoice,
  problemsUnder,
  withChanges,
} from './fields/form.js';
import { AddButton, Group, RemoveButton } from './fields/frames.js';
import { LookInput } from './fields/LookInput.js';
import { MapInput } from './fields/MapInput.js';
import { type Choices, Flag, PointInput, Select, Several, Typed } from './fields/scalars.js';

export type { FormContext };

const OWN = '*';

const named = (speaker: Speaker, field: Field, ids: readonly string[]): Choices =>
  ids.map((id) => [id, nameOfChoice(speaker, field, id)]);
const namedOrOwn = (speaker: Speaker, field: Field, ids: readonly string[]): Choices => [
  ...named(speaker, field, ids),
  [OWN, speaker.say(['A medida', 'Custom'])],
];

function ListInput(props: FieldProps<Field & { kind: 'list' }>) {
  const { form, field, path, label, onChange } = props;
  const items: unknown[] = Array.isArray(props.value) ? props.value : [];
  const newItem = () => {
    if (field.of.kind !== 'record') return '';
    const isUnused = (id: string) => !items.some((item) => (isData(item) ? item.id : item) === id);
    const id = Object.keys(field.of.catalogue ?? {}).find(isUnused);
    return id ? { id } : {};
  };
  return (
    <Group {...props}>
      {items.map((item, index) => (
        <div className="list-item" key={index}>
          <FieldInput
            form={form}
            field={{ ...field.of, required: true }}
            path={[...path, index]}
            label={`${label} ${index + 1}`}
            value={item}
            onChange={(next) => onChange(items.with(index, next))}
          />
          <RemoveButton
            form={form}
            label={`${label} ${index + 1}`}
            onClick={() => onChange(items.toSpliced(index, 1))}
          />
        </div>
      ))}
      <AddButton
        form={form}
        label={label}
        disabled={items.length >= field.max}
        onClick={() => onChange([...items, newItem()])}
      />
    </Group>
  );
}

/** The last custom value of a menu, so that passing through the other choices does not lose it. */
function useLastOwn(own: Data | undefined): Data | undefined {
  const last = useRef(own);
  if (own) last.current = own;
  return last.current;
}

/** A menu chooses from the catalogue, and any of its numbers can then be typed over. */
function GearInput(props: FieldProps & { fields: Fields; catalogue: Catalogue }) {
  const { form, field, catalogue, path, value, onChange } = props;
  const { speaker } = form;
  const given = typeof value === 'string' ? { id: value } : value;
  const draft = isData(given) ? given : undefined;
  const { id: _id, ...fields } = props.fields;
  const ids = Object.keys(catalogue);
  const id = ids.find((known) => known === originalId(String(draft?.id)));
  const ready: Data = id ? { ...catalogue[id], name: nameOfChoice(speaker, field, id) } : {};
  // One of another kind takes nothing from the catalogue.
  const base = (draft?.kind ?? ready.kind) === ready.kind ? ready : { name: ready.name };
  const isListed = typeof path.at(-1) === 'number';
  const lastOwn = useLastOwn(id ? undefined : draft);
  // Custom gear starts from what was there. Left without a kind, a weapon is ranged if it has a range.
  const asOwn = () => withChanges<Data>({ ...base, ...draft }, { id: undefined, kind: undefined });
  // A catalogue's item shows whatever has been typed over it, and a weapon its numbers too.
  const isPlain = (key: string) => draft?.[key] === undefined || isSame(draft[key], base[key]);
  const isMain = (key: string) => key === 'skill' || (key !== 'name' && key !== 'kind' && key in base);
  const folded = id ? Object.keys(fields).filter((key) => isPlain(key) && (!isListed || !isMain(key))) : [];
  return (
    <Group {...props}>
      <FieldsInput
        form={form}
        fields={draft ? fields : {}}
        folded={folded}
        path={path}
        base={base}
        value={draft ?? {}}
        onChange={(next, dropped = '') =>
          // Only gear of its own can lack the condition that the catalogue's has.
          onChange(CONDITION_KEYS.includes(dropped) ? withChanges(asOwn(), { [dropped]: undefined }) : next)
        }
      >
        <Select
          form={{ speaker, problems: form.problems }}
          field={field}
          path={[...path, 'id']}
          label={speaker.say(['Catálogo', 'Catalogue'])}
          value={draft && (id ?? OWN)}
          choices={namedOrOwn(speaker, field, ids)}
          onChange={(chosen) => onChange(chosen === OWN ? (lastOwn ?? asOwn()) : chosen && { id: chosen })}
        />
      </FieldsInput>
    </Group>
  );
}

/** A menu of the catalogue's conditions. Only one of its own, or one with other numbers, has boxes. */
function ConditionInput(props: FieldProps & { fields: Fields; catalogue: Catalogue }) {
  const { form, field, catalogue, path, value, onChange } = props;
  const { speaker } = form;
  const draft = typeof value === 'string' ? { id: value } : isData(value) ? value : undefined;
  const id = Object.keys(catalogue).find((known) => known === draft?.id);
  const { id: _id, name, ...numbers } = props.fields;
  const base: Data = { ...catalogue[id ?? ''] };
  const isPlain = Object.entries(draft ?? {}).every(
    ([key, typed]) => key === 'id' || isSame(typed, base[key]),
  );
  const lastOwn = useLastOwn(id ? undefined : draft);
  const effects = id && isPlain && describeEffects(speaker, { name: id, ...catalogue[id] }).join(', ');
  const problems = form.problems.map((each) =>
    isSame(each.path, [...path, 'id']) ? { ...each, path } : each,
  );
  return (
    <>
      <Select
        {...props}
        form={{ speaker, problems, help: effects ? { [String(path.at(-1))]: [effects, effects] } : {} }}
        value={draft && (id ?? OWN)}
        choices={namedOrOwn(speaker, field, Object.keys(catalogue))}
        onChange={(chosen) => onChange(chosen === OWN ? (lastOwn ?? {}) : chosen && { id: chosen })}
      />
      {draft && !(id && isPlain) && (
        <Group {...props} form={{ speaker, problems: [], help: { [String(path.at(-1))]: ['', ''] } }}>
          <FieldsInput
            {...{ path, base }}
            form={{ ...form, help: CONDITION_HELP }}
            fields={id || !name ? numbers : { name, ...numbers }}
            value={draft}
            onChange={(next) => onChange(id ? next : withChanges(next, { id: undefined }))}
          />
        </Group>
      )}
    </>
  );
}

function RecordInput(props: FieldProps<Field & { kind: 'record' }>) {
  const { form, field, path, value, onChange } = props;
  const Picker = CONDITION_KEYS.includes(String(path.at(-1))) ? ConditionInput : GearInput;
  if (field.catalogue) return <Picker {...props} fields={field.fields} catalogue={field.catalogue} />;
  return (
    <Group {...props}>
      <FieldsInput
        form={form}
        fields={field.fields}
        path={path}
        value={isData(value) ? value : {}}
        onChange={(next) => onChange(Object.keys(next).length > 0 ? next : undefined)}
      />
    </Group>
  );
}

function NamedInput(props: FieldProps<Field & { kind: 'named' }>) {
  const { form, field, path, value, onChange } = props;
  const lastOwn = useLastOwn(isData(value) ? value : undefined);
  // The menu has said what the field means.
  const unexplained: FormContext = { ...form, help: { ...form.help, [String(path.at(-1))]: ['', ''] } };
  return (
    <>
      <Select
        {...props}
        value={isData(value) ? OWN : value}
        choices={namedOrOwn(form.speaker, field, field.values)}
        onChange={(choice) => onChange(choice === OWN ? (lastOwn ?? {}) : choice)}
      />
      {isData(value) && (
        <FieldInput
          {...props}
          form={unexplained}
          field={field.otherwise}
          onChange={(next) => onChange(next ?? {})}
        />
      )}
    </>
  );
}

/** The control for any described field. */
export function FieldInput(props: FieldProps): ReactNode {
  const { form, field } = props;
  switch (field.kind) {
    case 'flag':
      return <Flag {...props} />;
    case 'choice': {
      const nameOf = form.choiceNames?.[String(props.path.at(-1))];
      const choices: Choices | undefined = nameOf && field.values.map((id) => [id, nameOf(id)]);
      return <Select {...props} choices={choices ?? named(form.speaker, field, field.values)} />;
    }
    case 'combatant':
      return <Select {...props} choices={(form.roster ?? []).map(({ id, name }) => [id, name])} />;
    case 'named':
      return <NamedInput {...props} field={field} />;
    case 'point':
      return <PointInput {...props} />;
    case 'list':
      return field.of.kind === 'combatant' ? <Several {...props} /> : <ListInput {...props} field={field} />;
    case 'map':
      return <MapInput {...props} field={field} />;
    case 'record':
      return <RecordInput {...props} field={field} />;
    default:
      return <Typed {...props} />;
  }
}

interface FieldsProps {
  readonly form: FormContext;
  readonly fields: Fields;
  readonly path?: Path;
  readonly value: Data;
  /** What applies wherever `value` is silent. A box shows it greyed, to be typed over. */
  readonly base?: Data;
  /** Keys that stay behind "More" unless they are faulty, besides the rare ones that are not set. */
  readonly folded?: readonly string[];
  /** Controls that go before the described ones. */
  readonly children?: ReactNode;
  /** `dropped` is a key of `base` that was taken away, which leaving it out cannot say. */
  onChange(value: Data, dropped?: string): void;
}

const TYPED: readonly Field['kind'][] = ['number', 'text', 'dice', 'id'];

export function FieldsInput(props: FieldsProps) {
  const { form, fields, path = [], base = {}, value, children, onChange } = props;
  const input = ([key, field]: [string, Field]) => {
    // One control chooses both.
    if (key === 'portrait') return null;
    if (key === 'icon')
      return (
        <LookInput
          key={key}
          {...{ form, path, base, value }}
          takesPortrait={'portrait' in fields}
          onChange={(changes) => onChange(withChanges<Data>(value, changes))}
        />
      );
    const label = form.labels?.[key];
    const inherited = base[key];
    const isTyped = TYPED.includes(field.kind);
    const isDropped = (next: unknown) => !isTyped && next === undefined && inherited !== undefined;
    return (
      <FieldInput
        key={key}
        form={form}
        field={isTyped && isScalar(inherited) ? { ...field, fallback: inherited } : field}
        path={[...path, key]}
        label={label ? form.speaker.say(label) : labelOf(form.speaker, key, path.at(-1))}
        value={isTyped ? value[key] : (value[key] ?? inherited)}
        onChange={(next) => onChange(withChanges(value, { [key]: next }), isDropped(next) ? key : undefined)}
      />
    );
  };
  // Once shown a field stays, so that emptying its box does not take it from under the cursor.
  const [shown] = useState(() => new Set<string>());
  const [isUnfolded, setUnfolded] = useState(Boolean(form.isUnfolded));
  for (const [key, { rare }] of Object.entries(fields)) {
    const isFolded = props.folded?.includes(key) || (rare && (value[key] ?? base[key]) === undefined);
    if (!isFolded || isUnfolded || problemsUnder(form.problems, [...path, key]).length > 0) shown.add(key);
  }
  const folded = Object.keys(fields).flatMap((key) => (shown.has(key) ? [] : labelOf(form.speaker, key)));
  // The button goes away, so the cursor moves to the first field that it brings.
  const unfold = ({ currentTarget: { parentElement } }: MouseEvent) => {
    const controls = () => [
      ...(parentElement?.querySelectorAll<HTMLElement>('input, select, textarea, button') ?? []),
    ];
    const before = new Set(controls());
    flushSync(() => setUnfolded(true));
    // By touch, that would bring up the keyboard.
    if (matchMedia('(hover: hover)').matches)
      controls()
        .find((each) => !before.has(each))
        ?.focus();
  };
  return (
    <div className="fields">
      {children}
      {Object.entries(fields)
        .filter(([key]) => shown.has(key))
        .map(input)}
      {folded.length > 0 && (
        <Button look="quiet" className="unfold" icon={ChevronDown} title={folded.join(', ')} onClick={unfold}>
          {form.speaker.say(['Más', 'More'])}
          <span className="clip">{folded.join(', ')}</span>
        </Button>
      )}
    </div>
  );
}
