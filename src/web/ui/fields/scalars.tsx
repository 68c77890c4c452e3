import { useId } from 'react';
import { Checkbox, toggled } from '../Checkbox.js';
import type { FieldProps } from './form.js';
import { Group, Labelled, Notes } from './frames.js';

export type Choices = readonly (readonly [value: string, text: string])[];

export function Select(props: FieldProps & { choices: Choices }) {
  const { form, field, path, value, choices, onChange } = props;
  const shown = String(value ?? field.fallback ?? '');
  const derived = form.placeholderAt?.(path);
  const mayBeBlank = shown === '' || (!field.required && field.fallback === undefined);
  return (
    <Labelled {...props}>
      {(control) => (
        <select {...control} value={shown} onChange={(event) => onChange(event.target.value || undefined)}>
          {mayBeBlank && (
            <option value="">
              {derived ? `(${form.speaker.termOrId('values', String(derived))})` : '—'}
            </option>
          )}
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

export function Typed(props: FieldProps) {
  const { form, field, path, value, onChange } = props;
  const example =
    field.kind === 'dice' && !field.isFixed ? form.speaker.say(['p. ej. 2d6+1', 'e.g. 2d6+1']) : '';
  const shared = {
    value: String(value ?? ''),
    placeholder: String(form.placeholderAt?.(path) ?? field.fallback ?? example),
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value || undefined),
  };
  const listId = useId();
  const suggestions = form.suggestions?.[String(path.at(-1))];
  // Phones' numeric keyboards have no minus sign.
  const inputMode = field.kind === 'number' && field.min >= 0 ? 'decimal' : undefined;
  return (
    <Labelled {...props}>
      {(control) =>
        field.kind === 'text' && field.multiline ? (
          <textarea {...control} {...shared} rows={3} />
        ) : (
          <>
            <input
              {...control}
              {...shared}
              inputMode={inputMode}
              list={suggestions && listId}
              autoComplete="off"
            />
            {suggestions && (
              <datalist id={listId}>
                {suggestions.map((text) => (
                  <option key={text} value={text} />
                ))}
              </datalist>
            )}
          </>
        )
      }
    </Labelled>
  );
}

export function Flag({ form, field, path, label, value, onChange }: FieldProps) {
  const noteId = useId();
  return (
    <div className="field flag">
      <label>
        <input
          type="checkbox"
          aria-describedby={noteId}
          checked={Boolean(value ?? field.fallback)}
          onChange={(event) => onChange(event.target.checked)}
        />{' '}
        {label}
      </label>
      <Notes form={form} path={path} id={noteId} />
    </div>
  );
}

export function PointInput(props: FieldProps) {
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

/** Any number of the roster. */
export function Several(props: FieldProps) {
  const chosen = Array.isArray(props.value) ? props.value : [];
  return (
    <Group {...props} deep>
      <div className="checks">
        {props.form.roster?.map(({ id, name }) => (
          <Checkbox
            key={id}
            checked={chosen.includes(id)}
            onChange={() => props.onChange(toggled(chosen, id))}
          >
            {name}
          </Checkbox>
        ))}
      </div>
    </Group>
  );
}
