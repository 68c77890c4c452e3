import './portrait.css';
import { UserRound, X } from 'lucide-react';
import { useState } from 'react';
import type { Problem } from '../../engine/problem.js';
import { FilePicker } from '../files/FilePicker.js';
import { useSpeaker } from '../preferences.js';
import { problemsOf } from '../problems.js';
import { Button } from '../ui/Button.js';
import { Problems } from '../ui/Problems.js';
import { usePicture } from './usePicture.js';

export function PortraitInput({
  value,
  onChange,
}: {
  value: unknown;
  onChange(hash: string | undefined): void;
}) {
  const speaker = useSpeaker();
  const picture = usePicture(typeof value === 'string' ? value : undefined);
  const [problems, setProblems] = useState<readonly Problem[]>();
  const open = (file: File) => {
    setProblems(undefined);
    import('../map-editor/bring.js')
      .then(({ bringPortrait }) => bringPortrait(file))
      .then(onChange, (error) => setProblems(problemsOf(error)));
  };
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
