import './avatar.css';
import { usePicture } from '../../data/pictures/usePicture.js';
import { Icon } from './Icon.js';

interface Props {
  /** A profile, a mount, or a sheet that is half typed. */
  readonly of: { readonly portrait?: unknown; readonly icon?: unknown; readonly name?: unknown };
}

/** Someone's portrait, or else its icon, or else its initial. It goes beside the name, and `--avatar` is its size. */
export function Avatar({ of: { portrait, icon, name } }: Props) {
  const picture = usePicture(typeof portrait === 'string' ? portrait : undefined);
  const [initial] = String(name ?? '');
  return (
    <span className="avatar" data-initial={picture || icon ? undefined : initial} aria-hidden>
      {picture ? <img src={picture} alt="" /> : typeof icon === 'string' && <Icon icon={icon} />}
    </span>
  );
}
