import { useRefusal } from '../../data/useRefusal.js';
import './portrait.css';
import { UserRound, X } from 'lucide-react';
import { usePicture } from '../../data/pictures/usePicture.js';
import { useSpeaker } from '../../preferences.js';
import { Button } from '../Button.js';
import { FilePicker } from '../FilePicker.js';
import { Problems } from '../Problems.js';

export function PortraitInput({
  value,
  onChange,
}: {
  value: unknown;
  onChange(hash: string | undefined): void;
}) {
  const speaker = useSpeaker();
  const picture = usePicture(typeof value === 'string' ? value : undefined);
  const { problems, attempt } = useRefusal();
  const open = (file: File) =>
    attempt(async () => {
      const { bringPortrait } = await import('../../data/pictures/bring.js');
      onChange(await bringPortrait(file));
    });
  return (
    <div className="portrait-input">
      {picture ? <img src={picture} alt={speaker.term('keys', 'portrait')} /> : <UserRound aria-hidden />}
      <FilePicker accept="image/png,image/jpeg,image/webp" onPick={open}>
        {speaker.say(
          value ? ['Cambiar el retrato', 'Change the portrait'] : ['Poner un retrato', 'Add a portrait'],
        )}
      </FilePicker>
      {value !== undefined && (
        <Button
          look="quiet"
          icon={X}
          label={speaker.say(['Quitar el retrato', 'Remove the portrait'])}
          onClick={() => onChange(undefined)}
        />
      )}
      <Problems problems={problems} />
    </div>
  );
}
