import { Play } from 'lucide-react';
import { type ComponentProps, useState } from 'react';
import { useSpeaker } from '../preferences.js';
import { Button } from '../ui/Button.js';
import { attempt } from './actions.js';

interface Props extends ComponentProps<typeof Button> {
  play(): Promise<unknown>;
}

/** Waits for its fight to start, so that a double click does not start two. */
export function PlayButton({ play, children, disabled, ...rest }: Props) {
  const speaker = useSpeaker();
  const [busy, setBusy] = useState(false);
  const start = () => {
    setBusy(true);
    attempt(speaker, () => play().finally(() => setBusy(false)));
  };
  return (
    <Button icon={Play} disabled={busy || disabled} onClick={start} {...rest}>
      {children ?? speaker.say(['Jugar', 'Play'])}
    </Button>
  );
}
