import './look.css';
import { ImagePlus, X } from 'lucide-react';
import { useId, useState } from 'react';
import { ICONS } from '../../../engine/index.js';
import { useRefusal } from '../../data/useRefusal.js';
import { Button } from '../Button.js';
import { Dialog } from '../Dialog.js';
import { FilePicker } from '../FilePicker.js';
import { Avatar } from '../icons/Avatar.js';
import { Icon } from '../icons/Icon.js';
import { Problems } from '../Problems.js';
import { type FieldProps, problemsUnder } from './form.js';

type Look = { readonly icon?: unknown; readonly portrait?: unknown };

interface Props extends Pick<FieldProps, 'form' | 'path'> {
  readonly value: Look;
  /** What shows where `value` is silent. */
  readonly base: Look;
  readonly takesPortrait: boolean;
  onChange(changes: Look): void;
}

function PortraitRow({ form: { speaker }, value, onChange }: Props) {
  const { problems, attempt } = useRefusal();
  const open = (file: File) =>
    attempt(async () => {
      const { bringPortrait } = await import('../../data/pictures/bring.js');
      onChange({ portrait: await bringPortrait(file) });
    });
  return (
    <>
      <div className="row portrait-input">
        <FilePicker accept="image/png,image/jpeg,image/webp" onPick={open}>
          {speaker.say(
            value.portrait
              ? ['Cambiar el retrato', 'Change the portrait']
              : ['Poner un retrato', 'Add a portrait'],
          )}
        </FilePicker>
        {value.portrait !== undefined && (
          <Button icon={X} onClick={() => onChange({ portrait: undefined })}>
            {speaker.say(['Quitar el retrato', 'Remove the portrait'])}
          </Button>
        )}
        <small>
          {speaker.say(['Un retrato se ve en lugar del icono.', 'A portrait shows in place of the icon.'])}
        </small>
      </div>
      <Problems problems={problems} />
    </>
  );
}

/** The picture of a sheet, or of what it rides: one of our icons, or a portrait from a file. */
export function LookInput(props: Props) {
  const { form, path, value, base, takesPortrait } = props;
  const { speaker } = form;
  const id = useId();
  const [isOpen, setOpen] = useState(false);
  const { icon = base.icon, portrait = base.portrait } = value;
  const title = speaker.say(['Imagen', 'Picture']);
  const chosen = portrait
    ? speaker.term('keys', 'portrait')
    : icon && speaker.termOrId('values', String(icon));
  const faults = ['icon', 'portrait'].flatMap((key) => problemsUnder(form.problems, [...path, key]));
  const change = (changes: Look) => {
    props.onChange(changes);
    // Under a portrait a new icon would change nothing in sight, so the way to remove the portrait stays at hand.
    setOpen(Boolean(portrait) && !changes.portrait);
  };
  return (
    <div className="field look">
      <label htmlFor={id}>{title}</label>
      <button
        id={id}
        type="button"
        aria-label={chosen ? `${title}: ${chosen}` : title}
        aria-invalid={faults.length > 0 || undefined}
        onClick={() => setOpen(true)}
      >
        {chosen ? <Avatar of={{ icon, portrait }} /> : <ImagePlus size={20} aria-hidden />}
      </button>
      {isOpen && (
        <Dialog wide title={title} onClose={() => setOpen(false)}>
          <Problems speaker={speaker} problems={faults} />
          {takesPortrait && <PortraitRow {...props} onChange={change} />}
          <div className="icon-choices">
            {ICONS.map((each) => (
              <button
                key={each}
                type="button"
                aria-pressed={each === icon}
                onClick={() => change({ icon: each })}
              >
                <Icon icon={each} />
                {speaker.term('values', each)}
              </button>
            ))}
            {icon !== base.icon && (
              <button type="button" onClick={() => change({ icon: undefined })}>
                <X aria-hidden />
                {speaker.say(['Quitar el icono', 'Remove the icon'])}
              </button>
            )}
          </div>
        </Dialog>
      )}
    </div>
  );
}
