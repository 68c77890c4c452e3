import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import type { Field, Fields } from '../../engine/fields.js';
import type { Path, Problem } from '../../engine/problem.js';
import type { Speaker } from '../../text/speaker.js';
import { Button } from './Button.js';

export type Draft = Record<string, unknown>;

/** What every field of one form shares. */
export interface FormContext {
  readonly speaker: Speaker;
  readonly problems: readonly Problem[];
  /** Whom a `combatant` field may name. */
  readonly roster?: readonly { readonly id: string; readonly name: string }[];
  /** What a blank field amounts to, where that is derived from other fields. */
  placeholderAt?(path: Path): string | number | undefined;
}

interface Props<F = Field> {
  readonly form: FormContext;
  readonly field: F;
  readonly path: Path;
  readonly label: string;
  /** As typed: nothing is parsed here, so that a wrong value is shown and explained rather than lost. */
  readonly value: unknown;
  onChange(value: unknown): void;
}

const isDraft = (value: unknown): value is Draft =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const OWN = '*';

function Notes({
  form: { speaker, problems },
  path,
  id,
  deep,
}: Pick<Props, 'form' | 'path'> & { id?: string; deep?: boolean }) {
  const here = problems.filter(
    (problem) => (deep ? problem.path?.slice(0, path.length) : problem.path)?.join() === path.join(),
  );
  const help = speaker.help(String(path.at(-1)));
  if (here.length > 0) {
    return (
      <small id={id} className="field-error" role="alert">
        {here.map((problem) => speaker.problem(problem)).join(' ')}
      </small>
    );
  }
  return help ? <small id={id}>{help}</small> : null;
}

function Labelled({ form, field, path, label, children }: Props & { children(control: object): ReactNode }) {
  const id = useId();
  const invalid = form.problems.some((problem) => problem.path?.slice(0, path.length).join() === path.join());
  return (
    <div className={`field ${field.kind}`}>
      <label htmlFor={id}>{label}</label>
      {children({ id, 'aria-invalid': invalid || undefined, 'aria-describedby': `${id}-note` })}
      <Notes form={form} path={path} id={`${id}-note`} deep={field.kind === 'point'} />
    </div>
  );
}

function Select(props: Props & { choices: readonly (readonly [string, string])[] }) {
  const { field, value, choices, onChange } = props;
  const shown = String(value ?? field.fallback ?? '');
  return (
    <Labelled {...props}>
      {(control) => (
        <select {...control} value={shown} onChange={(event) => onChange(event.target.value || undefined)}>
          {(shown === '' || (!field.required && field.fallback === undefined)) && <option value="">—</option>}
          {choices.map(([choice, text]) => (
            <option key={choice} value={choice}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

function Group({ form, path, label, children }: Props & { children: ReactNode }) {
  return (
    <fieldset className="group">
      <legend>{label}</legend>
      {children}
      <Notes form={form} path={path} />
    </fieldset>
  );
}

function Typed(props: Props) {
  const { form, field, path, value, onChange } = props;
  const shared = {
    value: String(value ?? ''),
    placeholder: String(
      form.placeholderAt?.(path) ?? field.fallback ?? (field.kind === 'dice' ? '2d6+1' : ''),
    ),
    onChange: (event: { target: { value: string } }) =>
      onChange(event.target.value === '' ? undefined : event.target.value),
  };
  const inputMode = field.kind === 'number' && field.min >= 0 ? 'decimal' : undefined;
  const isProse = field.kind === 'text' && field.multiline;
  return (
    <Labelled {...props}>
      {(control) =>
        isProse ? (
          <textarea {...control} {...shared} rows={2} />
        ) : (
          <input {...control} {...shared} inputMode={inputMode} autoComplete="off" />
        )
      }
    </Labelled>
  );
}

function PointInput(props: Props) {
  const pair = Array.isArray(props.value) ? props.value : ['', ''];
  const set = (axis: number, typed: string) => {
    const next = pair.with(axis, typed);
    props.onChange(next.every((part) => part === '') ? undefined : next);
  };
  return (
    <Labelled {...props}>
      {(control) => (
        <div className="pair">
          <input
            {...control}
            value={pair[0]}
            placeholder="x"
            onChange={(event) => set(0, event.target.value)}
          />
          <input
            aria-label={`${props.label} y`}
            value={pair[1]}
            placeholder="y"
            onChange={(event) => set(1, event.target.value)}
          />
        </div>
      )}
    </Labelled>
  );
}

function Several(props: Props) {
  const chosen = Array.isArray(props.value) ? props.value : [];
  const toggle = (id: string) =>
    props.onChange(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  return (
    <Group {...props}>
      <div className="checks">
        {props.form.roster?.map(({ id, name }) => (
          <label key={id}>
            <input type="checkbox" checked={chosen.includes(id)} onChange={() => toggle(id)} /> {name}
          </label>
        ))}
      </div>
    </Group>
  );
}

function ListInput(props: Props<Field & { kind: 'list' }>) {
  const { form, field, path, label, onChange } = props;
  const items: unknown[] = Array.isArray(props.value) ? props.value : [];
  const [firstReady] = field.of.kind === 'record' ? Object.values(field.of.catalogue ?? {}) : [];
  return (
    <Group {...props}>
      {items.map((item, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: an item has no identity but its place
        <div className="list-item" key={index}>
          <FieldInput
            form={form}
            field={{ ...field.of, required: true }}
            path={[...path, index]}
            label={`${label} ${index + 1}`}
            value={item}
            onChange={(next) => onChange(items.with(index, next))}
          />
          <Button
            look="quiet"
            icon={Trash2}
            label={`${form.speaker.say(['Quitar', 'Remove'])}: ${label} ${index + 1}`}
            onClick={() => onChange(items.toSpliced(index, 1))}
          />
        </div>
      ))}
      <Button
        icon={Plus}
        aria-label={`${form.speaker.say(['Añadir', 'Add'])}: ${label}`}
        disabled={items.length >= field.max}
        onClick={() => onChange([...items, firstReady ?? ''])}
      >
        {form.speaker.say(['Añadir', 'Add'])}
      </Button>
    </Group>
  );
}

function MapInput(props: Props<Field & { kind: 'map' }>) {
  const { form, field, path, label, onChange } = props;
  const { speaker } = form;
  const entries = Object.entries(isDraft(props.value) ? props.value : {});
  const set = (next: [string, unknown][]) => onChange(Object.fromEntries(next));
  const isList = field.of.kind === 'list';
  const faults = form.problems.filter(
    (problem) =>
      problem.path?.slice(0, path.length).join() === path.join() && problem.path.length > path.length,
  );
  return (
    <Group {...props}>
      {entries.map(([key, inner], index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the key is being typed
        <div className="pair" key={index}>
          <input
            aria-label={`${label} ${index + 1}: ${speaker.term('keys', 'name')}`}
            value={key}
            onChange={(event) => set(entries.with(index, [event.target.value, inner]))}
          />
          <input
            aria-label={`${label} ${index + 1}: ${speaker.term('keys', 'value')}`}
            value={Array.isArray(inner) ? inner.join(' ') : String(inner)}
            onChange={({ target }) =>
              set(entries.with(index, [key, isList ? target.value.split(/[\s,]+/) : target.value]))
            }
          />
          <Button
            look="quiet"
            icon={Trash2}
            label={`${speaker.say(['Quitar', 'Remove'])}: ${key}`}
            onClick={() => set(entries.toSpliced(index, 1))}
          />
        </div>
      ))}
      {faults.length > 0 && (
        <small className="field-error">{faults.map((fault) => speaker.problem(fault)).join(' ')}</small>
      )}
      <Button
        icon={Plus}
        aria-label={`${speaker.say(['Añadir', 'Add'])}: ${label}`}
        onClick={() => set([...entries, ['', isList ? [] : 0]])}
      >
        {speaker.say(['Añadir', 'Add'])}
      </Button>
    </Group>
  );
}

/** With a catalogue, a menu fills the fields, which can then be changed. */
function RecordInput(props: Props<Field & { kind: 'record' }>) {
  const { form, field, path, value, onChange } = props;
  const { speaker } = form;
  const { catalogue } = field;
  const draft = isDraft(value) ? value : undefined;
  const { id: _id, ...shown } = field.fields;
  const change = (next: Draft) => onChange(catalogue || Object.keys(next).length > 0 ? next : undefined);
  const fields = (
    <FieldsInput
      form={form}
      fields={catalogue ? shown : field.fields}
      path={path}
      value={draft ?? {}}
      onChange={change}
    />
  );
  if (!catalogue) return <Group {...props}>{fields}</Group>;
  const ids = Object.keys(catalogue);
  return (
    <Group {...props}>
      <Select
        form={{ ...form, problems: [] }}
        field={field}
        path={[...path, 'id']}
        label={speaker.say(['Del catálogo', 'From the catalogue'])}
        value={draft && (ids.find((id) => id === draft.id) ?? OWN)}
        choices={[
          ...ids.map((id) => [id, speaker.term('values', id)] as const),
          [OWN, speaker.say(['A medida', 'Custom'])],
        ]}
        onChange={(id) => onChange(id === OWN ? {} : catalogue[String(id)])}
      />
      {draft && fields}
    </Group>
  );
}

/** The control for any described field. */
export function FieldInput(props: Props): ReactNode {
  const { form, field, label, value, onChange } = props;
  const { speaker } = form;
  const named = (values: readonly string[]) =>
    values.map((choice) => [choice, speaker.term('values', choice)] as const);
  switch (field.kind) {
    case 'flag':
      return (
        <div className="field flag">
          <label>
            <input
              type="checkbox"
              checked={Boolean(value ?? field.fallback)}
              onChange={(event) => onChange(event.target.checked)}
            />{' '}
            {label}
          </label>
          <Notes form={form} path={props.path} />
        </div>
      );
    case 'choice':
      return <Select {...props} choices={named(field.values)} />;
    case 'combatant':
      return <Select {...props} choices={(form.roster ?? []).map(({ id, name }) => [id, name])} />;
    case 'named':
      return (
        <>
          <Select
            {...props}
            value={isDraft(value) ? OWN : value}
            choices={[...named(field.values), [OWN, speaker.say(['A medida', 'Custom'])]]}
            onChange={(choice) => onChange(choice === OWN ? {} : choice)}
          />
          {isDraft(value) && (
            <FieldInput {...props} field={field.otherwise} onChange={(next) => onChange(next ?? {})} />
          )}
        </>
      );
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
  onChange(value: Draft): void;
}

export function FieldsInput({ form, fields, path = [], value, onChange }: FieldsProps) {
  const set = (key: string, next: unknown) =>
    onChange(
      Object.fromEntries(
        Object.entries({ ...value, [key]: next }).filter(([, inner]) => inner !== undefined),
      ),
    );
  return (
    <div className="fields">
      {Object.entries(fields).map(([key, field]) => (
        <FieldInput
          key={key}
          form={form}
          field={field}
          path={[...path, key]}
          label={form.speaker.term('keys', key)}
          value={value[key]}
          onChange={(next) => set(key, next)}
        />
      ))}
    </div>
  );
}
