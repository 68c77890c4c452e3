import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';

interface Props extends ComponentProps<'button'> {
  readonly look?: 'primary' | 'plain' | 'quiet' | 'danger';
  readonly icon?: LucideIcon;
  /** For a button that shows only its icon: its name and its tooltip. */
  readonly label?: string;
}

export function Button({ look = 'plain', icon: Icon, label, className = '', children, ...rest }: Props) {
  return (
    <button
      type="button"
      className={`button ${look} ${children ? '' : 'icon-only'} ${className}`}
      aria-label={label}
      title={label}
      {...rest}
    >
      {Icon && <Icon size={17} aria-hidden />}
      {children}
    </button>
  );
}
