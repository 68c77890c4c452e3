import './readiness.css';
import type { Data, Problem } from '../../schema/index.js';
import { labelOf, type Speaker } from '../../text/index.js';
import { isUnfilled, wordProblem } from '../ui/fields/form.js';
import { nameOf } from './draft.js';

const FAULTS_SHOWN = 5;

interface Props {
  readonly speaker: Speaker;
  readonly problems: readonly Problem[];
  /** The combatant or item that a problem is in, and how many steps of its path lead there. */
  holderOf(problem: Problem): { readonly holder?: Data; readonly depth?: number };
  onReveal(problem: Problem): void;
}

/** What must be mended before playing, each a click away from its field. */
export function FaultList({ speaker, problems, holderOf, onReveal }: Props) {
  if (problems.length === 0) return null;
  const placeOf = (problem: Problem) => {
    const { holder, depth } = holderOf(problem);
    const keys = (problem.path ?? []).slice(holder ? depth : 0).filter((step) => typeof step === 'string');
    return [holder && nameOf(holder), ...keys.map((key, at) => labelOf(speaker, key, keys[at - 1]))]
      .filter(Boolean)
      .join(' › ');
  };
  return (
    <section className="card stack readiness">
      <h2 className="eyebrow">{speaker.say(['Antes de jugar', 'Before playing'])}</h2>
      {problems.slice(0, FAULTS_SHOWN).map((problem) => (
        <button key={problem.path?.join()} type="button" onClick={() => onReveal(problem)}>
          <b className={isUnfilled(problem) ? undefined : 'field-error'}>{placeOf(problem)}:</b>{' '}
          {wordProblem(speaker, problem)}
        </button>
      ))}
      {problems.length > FAULTS_SHOWN && (
        <small>
          {speaker.say(['Y {count} más.', 'And {count} more.'], { count: problems.length - FAULTS_SHOWN })}
        </small>
      )}
    </section>
  );
}
