import { Play } from 'lucide-react';
import type { ComponentProps } from 'react';
import { usePlainSpeaker } from '../preferences.js';
import { Button } from '../ui/Button.js';
import { attempt } from '../ui/toasts.js';

interface Props extends ComponentProps<typeof Button> {
  /** In a list: the name of what it plays. */
  readonly about?: string;
  play(): Promise<unknown>;
}

export function PlayButton({ about, play, children, ...rest }: Props) {
  const speaker = usePlainSpeaker();
  const verb = speaker.say(['Jugar', 'Play']);
  return (
    <Button
      icon={Play}
      aria-label={about && `${verb}: ${about}`}
      onClick={() => attempt(speaker, play)}
      {...rest}
    >
      {children ?? verb}
    </Button>
  );
}
