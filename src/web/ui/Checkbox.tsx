import type { ReactNode } from 'react';

interface Props {
  readonly checked: boolean;
  readonly className?: string;
  /** Its label. */
  readonly children: ReactNode;
  onChange(checked: boolean): void;
}

export const Checkbox = ({ checked, className, children, onChange }: Props) => (
  <label className={className}>
    <input type="checkbox" checked={checked} onChange={({ target }) => onChange(target.checked)} /> {children}
  </label>
);

/** The list without this item if it has it, and otherwise with it. */
export const toggled = <T,>(list: readonly T[], item: T): T[] =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
