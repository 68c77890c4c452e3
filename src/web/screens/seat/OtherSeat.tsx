import { Users } from 'lucide-react';
import { cameByTableLink, chooseAgain } from '../../joining/seat-here.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';

/** The way back to the table's choice of characters, for a device that came by it. */
export function OtherSeat({ isIcon }: { isIcon?: boolean }) {
  const label = useSpeaker().say(['Elegir otro personaje', 'Choose another character']);
  if (!cameByTableLink()) return null;
  return (
    <Button look="quiet" icon={Users} label={label} onClick={chooseAgain}>
      {!isIcon && label}
    </Button>
  );
}
