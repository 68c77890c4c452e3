import { ChartSpline } from 'lucide-react';
import { usePlainSpeaker } from '../preferences.js';

interface Props {
  readonly fight: string;
  /** The fight's name, in a list of several, where there is no room for the icon. */
  readonly name?: string;
  readonly look?: 'plain' | 'quiet';
}

export function StoryLink({ fight, name, look = 'plain' }: Props) {
  const title = usePlainSpeaker().say(['Crónica', 'The story']);
  return (
    <a className={`button ${look}`} href={`#/story/${fight}`} aria-label={name && `${title}: ${name}`}>
      {!name && <ChartSpline size={17} aria-hidden />}
      {title}
    </a>
  );
}
