import type { Door } from '../../space/index.js';
import { useSpeaker } from '../speaker.js';
import { Segments } from '../ui/Segments.js';

type Standing = Pick<Door, 'open' | 'locked'>;

export function DoorState({ open, locked, onChange }: Standing & { onChange(next: Standing): void }) {
  const speaker = useSpeaker();
  return (
    <Segments
      label={speaker.say(['Puerta', 'Door'])}
      value={open ? 'open' : locked ? 'locked' : 'shut'}
      choices={[
        ['open', speaker.say(['Abierta', 'Open'])],
        ['shut', speaker.say(['Cerrada', 'Shut'])],
        ['locked', speaker.say(['Con llave', 'Locked'])],
      ]}
      onChange={(state) => onChange({ open: state === 'open', locked: state === 'locked' })}
    />
  );
}
