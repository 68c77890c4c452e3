import './characters.css';
import { Camera, X } from 'lucide-react';
import { PERSONAL_FIELDS } from '../../formats/index.js';
import { useRefusal } from '../data/useRefusal.js';
import { useSpeaker } from '../speaker.js';
import { Button } from '../ui/Button.js';
import { FieldsInput } from '../ui/FieldInput.js';
import { FilePicker } from '../ui/FilePicker.js';
import { Avatar } from '../ui/icons/Avatar.js';
import { Problems } from '../ui/Problems.js';
import { photoOf } from './photo.js';

interface Look {
  readonly icon?: string;
  /** One that is stored has a hash; a new hero's is still in base64. */
  readonly portrait?: string;
  readonly photo?: string;
}

const Portrait = ({ photo, ...look }: Look) =>
  photo ? (
    <span className="avatar">
      <img src={`data:image/jpeg;base64,${photo}`} alt="" />
    </span>
  ) : (
    <Avatar of={look} />
  );

interface Props {
  readonly look: Look;
  onChange(change: { icon: string | null } | { photo: string | null }): unknown;
}

/** A photo from this device, or else one of our icons. */
export function PortraitPicker({ look, onChange }: Props) {
  const speaker = useSpeaker();
  const { problems, attempt } = useRefusal();
  const hasPhoto = Boolean(look.photo ?? look.portrait);
  return (
    <>
      <div className="row own-face">
        {hasPhoto ? (
          <Portrait {...look} />
        ) : (
          <FieldsInput
            form={{ speaker, problems: [] }}
            fields={{ icon: PERSONAL_FIELDS.icon }}
            value={{ icon: look.icon }}
            onChange={({ icon }) => attempt(() => onChange({ icon: icon ? String(icon) : null }))}
          />
        )}
        <FilePicker
          accept="image/*"
          icon={Camera}
          onPick={(file) => attempt(async () => onChange({ photo: await photoOf(file) }))}
        >
          {speaker.say(
            hasPhoto ? ['Cambiar la foto', 'Change the photo'] : ['Poner una foto', 'Add a photo'],
          )}
        </FilePicker>
        {hasPhoto && (
          <Button
            look="quiet"
            icon={X}
            label={speaker.say(['Quitar la foto', 'Remove the photo'])}
            onClick={() => attempt(() => onChange({ photo: null }))}
          />
        )}
      </div>
      <Problems problems={problems} />
    </>
  );
}
