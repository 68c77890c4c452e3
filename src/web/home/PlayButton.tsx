import { Play } from 'lucide-react';
import type { ComponentProps } from 'react';
import { useSpeaker } from '../preferences.js';
import { Button } from '../ui/Button.js';
import { attempt } from './actions.js';

interface Props extends ComponentProps<typeof Button> {
  play(): Promise<unknown>;
}

export function PlayButton({ play, children, ...rest }: Props) {
  const speaker = useSpeaker();
  return (
    <Button icon={Play} onClick={() => attempt(speaker, play)} {...rest}>
      {children ?? speaker.say(['Jugar', 'Play'])}
    </Button>
  );
}
