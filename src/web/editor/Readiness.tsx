import { TriangleAlert } from 'lucide-react';
import { lazy, Suspense, useDeferredValue, useMemo } from 'react';
import type { Problem } from '../../engine/problem.js';
import { warningsOf } from '../../formats/warnings.js';
import { Boundary } from '../ui/Boundary.js';
import { wordProblem } from '../ui/fields/form.js';
import { nameOf, teamsIn } from './draft.js';
import type { Editing } from './useEditing.js';

const Gauge = lazy(() => import('../lab/Gauge.js'));

const FAULTS_SHOWN = 5;

/** Opens the panel that holds a problem's field, and puts the cursor there. */
export function reveal(editing: Editing, { path = [] }: Problem): void {
  const [root, entry] = path;
  if (root === 'combatants')
    editing.show(typeof entry === 'number' ? { tab: 'sheet', entry } : { tab: 'add' });
  else if (root !== 'name') editing.show({ tab: 'rules' });
  requestAnimationFrame(() => document.querySelector<HTMLElement>('.editor [aria-invalid]')?.focus());
}

/** What keeps the encounter from being played; or else its warnings, and how hard it is. */
export function Readiness({ editing }: { editing: Editing }) {
  const { speaker, entries, problems, file } = editing;
  const encounter = useDeferredValue(editing.encounter);
  const warnings = useMemo(() => (encounter ? warningsOf(encounter) : []), [encounter]);
  if (entries.length === 0) return null;

  const placeOf = ({ path = [] }: Problem) => {
    const entry = path[0] === 'combatants' ? entries[Number(path[1])] : undefined;
    const keys = path.slice(entry ? 2 : 0).filter((step) => typeof step === 'string');
    return [entry && nameOf(entry), ...keys.map((key) => speaker.term('keys', key))]
      .filter(Boolean)
      .join(' › ');
  };
  if (!file) {
    return (
      <section className="card stack readiness">
        <h2 className="eyebrow">{speaker.say(['Antes de jugar', 'Before playing'])}</h2>
        {problems.slice(0, FAULTS_SHOWN).map((problem) => (
          <button key={problem.path?.join()} type="button" onClick={() => reveal(editing, problem)}>
            <b className="field-error">{placeOf(problem)}:</b> {wordProblem(speaker, problem)}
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
  return (
    <div className="card stack readiness">
      <h2 className="eyebrow">{speaker.say(['Cómo pinta', 'How it looks'])}</h2>
      {warnings.map((warning) => (
        <p key={speaker.problem(warning)}>
          <TriangleAlert size={15} aria-hidden /> {speaker.problem(warning)}
        </p>
      ))}
      {teamsIn(entries).length > 1 && (
        <Boundary>
          <Suspense>
            <Gauge file={file} />
          </Suspense>
        </Boundary>
      )}
    </div>
  );
}
