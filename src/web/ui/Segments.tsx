import type { ReactNode } from 'react';

interface Props<T> {
  readonly label: string;
  readonly value: T | undefined;
  readonly choices: readonly (readonly [value: T, label: ReactNode])[];
  readonly className?: string;
  onChange(value: T): void;
}

/** A few choices side by side, one of them pressed: tabs, filters, switches. */
export function Segments<T extends string>({ label, value, choices, className = '', onChange }: Props<T>) {
  return (
    <fieldset className={`segments ${className}`} aria-label={label}>
      {choices.map(([choice, text]) => (
        <button key={choice} type="button" aria-pressed={choice === value} onClick={() => onChange(choice)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}
