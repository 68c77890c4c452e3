import { useId, useState } from 'react';
import { Reader } from '../../../formats/index.js';
import { decimal, type Field, type Problem } from '../../../schema/index.js';
import { withDecimalPoint } from '../../../text/index.js';
import { useSpeaker } from '../../speaker.js';

interface Props<T> {
  readonly label: string;
  readonly value: T | undefined;
  readonly placeholder?: string;
  /** It takes the focus when it appears. */
  readonly eager?: boolean;
  /** Undefined when it is left blank. */
  onEnter(value: T | undefined): void;
}

/** A box that gives its value on Enter or on leaving it, since a half-typed size would redraw the map. */
function Entry({
  field,
  label,
  value,
  placeholder,
  eager,
  onEnter,
}: Props<string> & { field: Field; onEnter(value: unknown): void }) {
  const speaker = useSpeaker();
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const [fault, setFault] = useState<Problem>();
  const enter = () => {
    if (typed === undefined) return;
    const reader = new Reader();
    const meant = field.kind === 'number' ? withDecimalPoint(speaker.language, typed) : typed;
    const read = typed.trim() === '' ? undefined : reader.read(field, meant, []);
    setFault(reader.problems[0]);
    if (reader.faults > 0) return;
    setTyped(undefined);
    onEnter(read);
  };
  return (
    <div className={`field entry ${field.kind}`}>
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        // biome-ignore lint/a11y/noAutofocus: it appears because its value is what comes next
        autoFocus={eager}
        inputMode={field.kind === 'number' ? 'decimal' : undefined}
        value={typed ?? value ?? ''}
        placeholder={placeholder}
        aria-invalid={fault && true}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={enter}
        onKeyDown={({ key }) => key === 'Enter' && enter()}
      />
      {fault && (
        <span className="field-error" role="alert">
          {speaker.problem(fault)}
        </span>
      )}
    </div>
  );
}

export function MetresEntry({
  min,
  max,
  value,
  onEnter,
  ...rest
}: Props<number> & { min: number; max: number }) {
  const { language } = useSpeaker();
  const shown = value?.toLocaleString(language, { useGrouping: false });
  return (
    <Entry
      {...rest}
      field={decimal(min, max)}
      value={shown}
      onEnter={(read: unknown) => onEnter(typeof read === 'number' ? read : undefined)}
    />
  );
}

export function TextEntry({ field, onEnter, ...rest }: Props<string> & { field: Field }) {
  return (
    <Entry
      {...rest}
      field={field}
      onEnter={(read: unknown) => onEnter(typeof read === 'string' ? read : undefined)}
    />
  );
}
