import { type Decision, teamsOf, who } from '../../../engine/index.js';
import type { FightView } from '../../../host/index.js';
import { describeDecision } from '../../../text/index.js';
import { useSpeaker } from '../../speaker.js';
import { TeamMark } from '../../ui/teams.js';

/** What is asked and of whom; then why it is asked now, or what it costs and rolls. */
export function Question({
  view: { state, closed = {} },
  decision,
}: {
  view: FightView;
  decision: Decision;
}) {
  const speaker = useSpeaker(state);
  const { name, team } = who(state, decision.by).profile;
  const text = describeDecision(speaker, decision);
  // Set apart, since a phone has its player's name above already.
  const address = text.startsWith(`${name}, `) ? `${name}, ` : '';
  const isBlind = Object.hasOwn(closed, decision.against ?? '');
  const reasons = speaker.game?.explainDecision?.(speaker, state, decision, isBlind) ?? [];
  return (
    <>
      <h2>
        <span className="addressee">
          <TeamMark index={teamsOf(state).indexOf(team)} /> {address}
        </span>
        <span className="asked">{text.slice(address.length)}</span>
      </h2>
      {reasons.length > 0 && (
        <div className="reasons">
          {reasons.map((reason) => (
            <p key={reason}>{reason}</p>
          ))}
        </div>
      )}
    </>
  );
}
