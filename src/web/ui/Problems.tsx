import type { Problem } from '../../schema/index.js';
import type { Speaker } from '../../text/index.js';
import { usePlainSpeaker } from '../preferences.js';

/** Problems in the reader's language; those that come from a file name their place in it. */
export function Problems({ problems, speaker }: { problems?: readonly Problem[]; speaker?: Speaker }) {
  const plain = usePlainSpeaker();
  const words = speaker ?? plain;
  if (!problems?.length) return null;
  const texts = problems.map((problem) =>
    problem.file || problem.line ? words.placedProblem(problem) : words.problem(problem),
  );
  return (
    <div className="problems" role="alert">
      {[...new Set(texts)].map((text) => (
        <p key={text}>{text}</p>
      ))}
    </div>
  );
}
