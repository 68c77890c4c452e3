import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { useOnce } from './gestures.js';

interface Props extends ComponentProps<'button'> {
  readonly look?: 'primary' | 'plain' | 'quiet' | 'danger';
  readonly icon?: LucideIcon;
  /** For a button that shows only its icon: its name and its tooltip. */
  readonly label?: string;
  /** Every press of a quick run counts, as on a stepper. */
  readonly repeats?: boolean;
}

/** When `onClick` returns a promise, the button waits for it before it can be pressed again. */
export function Button({
  look = 'plain',
  icon: Icon,
  label,
  repeats,
  className = '',
  children,
  onClick,
  ...rest
}: Props) {
  const { isSlow, once } = useOnce();
  return (
    <button
      type="button"
      className={`button ${look} ${children ? '' : 'icon-only'} ${className}`}
      aria-label={label}
      title={label}
      aria-busy={isSlow || undefined}
      data-repeats={repeats}
      onClick={repeats ? onClick : (event) => once(() => onClick?.(event))}
      {...rest}
    >
      {Icon && <Icon size={17} aria-hidden />}
      {children}
    </button>
  );
}
