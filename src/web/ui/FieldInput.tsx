import { type ReactNode, useRef } from 'react';
import type { Catalogue, Field, Fields } from '../../engine/fields.js';
import type { Path } from '../../engine/problem.js';
import type { Speaker } from '../../text/speaker.js';
import { type Draft, type FieldProps, type FormContext, isDraft, withChanges } from './fields/form.js';
import { AddButton, Group, RemoveButton } from './fields/frames.js';
import { MapInput } from './fields/MapInput.js';
import { type Choices, Flag, PointInput, Select, Several, Typed } from './fields/scalars.js';

export type { Draft, FormContext };

const OWN = '*';

const named = (speaker: Speaker, ids: readonly string[]): Choices =>
  ids.map((id) => [id, speaker.term('values', id)]);
const namedOrOwn = (speaker: Speaker, ids: readonly string[]): Choices => [
  ...named(speaker, ids),
  [OWN, speaker.say(['A medida', 'Custom'])],
];

function ListInput(props: FieldProps<Field & { kind: 'list' }>) {
  const { form, field, path, label, onChange } = props;
  const items: unknown[] = Array.isArray(props.value) ? props.value : [];
  const newItem = () => {
    if (field.of.kind !== 'record') return '';
    const isUnused = ([id]: [string, object]) => !items.some((item) => isDraft(item) && item.id === id);
    return Object.entries(field.of.catalogue ?? {}).find(isUnused)?.[1] ?? {};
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
function useLastOwn(own: Draft | undefined): Draft | undefined {
  const last = useRef(own);
  if (own) last.current = own;
  return last.current;
}

/** A menu fills the fields from the catalogue, and they can then be changed. */
function GearInput(props: FieldProps & { fields: Fields; catalogue: Catalogue }) {
  const { form, field, catalogue, path, value, onChange } = props;
  const { speaker } = form;
  const given = typeof value === 'string' ? catalogue[value] : value;
  const draft = isDraft(given) ? given : undefined;
  const { id: _id, ...fields } = props.fields;
  const ids = Object.keys(catalogue);
  const id = ids.find((known) => known === draft?.id);
  const lastOwn = useLastOwn(id ? undefined : draft);
  const placeholderAt = (at: Path) => {
    const key = at.length === path.length + 1 ? String(at.at(-1)) : '';
    if (key === 'name') return speaker.item({ id });
    const ready = Reflect.get(catalogue[id ?? ''] ?? {}, key);
    return form.placeholderAt?.(at) ?? (typeof ready === 'object' ? undefined : ready);
  };
  // Custom gear starts from what was there. Left without a kind, a weapon is ranged if it has a range.
  const asOwn = () =>
    withChanges(draft ?? {}, {
      id: undefined,
      kind: undefined,
      name: (draft && speaker.item(draft)) || undefined,
    });
  return (
    <Group {...props}>
      <FieldsInput
        form={{ ...form, placeholderAt }}
        fields={draft ? fields : {}}
        path={path}
        value={draft ?? {}}
        onChange={onChange}
      >
        <Select
          form={{ speaker, problems: form.problems }}
          field={field}
          path={[...path, 'id']}
          label={speaker.say(['Catálogo de Asalto', "Asalto's catalogue"])}
          value={draft && (id ?? OWN)}
          choices={namedOrOwn(speaker, ids)}
          onChange={(chosen) => onChange(chosen === OWN ? (lastOwn ?? asOwn()) : catalogue[String(chosen)])}
        />
      </FieldsInput>
    </Group>
  );
}

function RecordInput(props: FieldProps<Field & { kind: 'record' }>) {
  const { form, field, path, value, onChange } = props;
  if (field.catalogue) return <GearInput {...props} fields={field.fields} catalogue={field.catalogue} />;
  return (
    <Group {...props}>
      <FieldsInput
        form={form}
        fields={field.fields}
        path={path}
        value={isDraft(value) ? value : {}}
        onChange={(next) => onChange(Object.keys(next).length > 0 ? next : undefined)}
      />
    </Group>
  );
}

function NamedInput(props: FieldProps<Field & { kind: 'named' }>) {
  const { form, field, path, value, onChange } = props;
  const lastOwn = useLastOwn(isDraft(value) ? value : undefined);
  // The menu has said what the field means.
  const unexplained: FormContext = { ...form, help: { ...form.help, [String(path.at(-1))]: ['', ''] } };
  return (
    <>
      <Select
        {...props}
        value={isDraft(value) ? OWN : value}
        choices={namedOrOwn(form.speaker, field.values)}
        onChange={(choice) => onChange(choice === OWN ? (lastOwn ?? {}) : choice)}
      />
      {isDraft(value) && (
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
    case 'choice':
      return <Select {...props} choices={named(form.speaker, field.values)} />;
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
  readonly value: Draft;
  /** Controls that go before the described ones. */
  readonly children?: ReactNode;
  onChange(value: Draft): void;
}

export function FieldsInput({ form, fields, path = [], value, children, onChange }: FieldsProps) {
  return (
    <div className="fields">
      {children}
      {Object.entries(fields).map(([key, field]) => (
        <FieldInput
          key={key}
          form={form}
          field={field}
          path={[...path, key]}
          label={form.speaker.term('keys', key)}
          value={value[key]}
          onChange={(next) => onChange(withChanges(value, { [key]: next }))}
        />
      ))}
    </div>
  );
}
