import type { Speaker } from '../../text/index.js';
import { Segments } from '../ui/Segments.js';

/** The answer that they are meant to differ. */
export const TWO_TEAMS = '';

interface Props {
  readonly speaker: Speaker;
  readonly pair: { readonly team: string; readonly other: string };
  readonly answer?: string;
  /** With the name that both are to have, or `TWO_TEAMS`. */
  onAnswer(answer: string): void;
}

/** Asks about two teams that are spelt almost alike, and would fight each other. */
export function WhichTeam({ speaker, pair, answer, onAnswer }: Props) {
  const question = speaker.say(
    ['¿«{other}» y «{team}» son el mismo bando?', 'Are "{other}" and "{team}" the same team?'],
    pair,
  );
  const yes = (name: string) => [name, speaker.say(['Sí: {name}', 'Yes: {name}'], { name })] as const;
  return (
    <div className="row">
      {question}
      <Segments
        label={question}
        value={answer}
        choices={[
          yes(pair.other),
          yes(pair.team),
          [TWO_TEAMS, speaker.say(['No, son dos', 'No, they are two'])],
        ]}
        onChange={onAnswer}
      />
    </div>
  );
}
