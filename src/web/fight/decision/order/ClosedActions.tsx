import { addTo } from '../../../../collections/maps.js';
import { describeOutlook, type Speaker } from '../../../../text/index.js';
import type { Action } from './menu.js';

/** What the decider cannot do. Actions that are refused for the same reason share a line. */
export function ClosedActions({ speaker, actions }: { speaker: Speaker; actions: readonly Action[] }) {
  const reasons = new Map<string, string[]>();
  for (const { label, options } of actions) {
    const reason = options[0] ? describeOutlook(speaker, options[0]) : '';
    addTo(reasons, reason, label);
  }
  return (
    <details className="aside">
      <summary>{speaker.say(['Lo que no puede hacer, y por qué', 'What it cannot do, and why'])}</summary>
      {[...reasons].map(([reason, labels]) => (
        <p key={reason}>
          <b>{labels.join(', ')}.</b> {reason}
        </p>
      ))}
    </details>
  );
}
