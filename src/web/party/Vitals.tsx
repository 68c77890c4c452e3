import './campaign.css';
import type { Combatant, State } from '../../engine/index.js';
import { rulesetFor } from '../../games/index.js';
import { describeCarriers, describeCounters, describeSupplies } from '../../text/index.js';
import { useSpeaker } from '../speaker.js';

interface Props {
  readonly state: State;
  readonly member: Combatant;
  /** Above a sheet, which lists the rest. */
  readonly isHealthOnly?: boolean;
}

/** What a member has left of everything that a fight uses up. */
export function Vitals({ state, member, isHealthOnly }: Props) {
  const speaker = useSpeaker(state);
  const { hp, sheet } = member;
  const tags = [
    ...describeCarriers(speaker, rulesetFor(state), member),
    ...describeSupplies(speaker, member),
    ...describeCounters(speaker, member),
  ];
  return (
    <div className="vitals">
      <meter
        min={0}
        max={sheet.hp}
        low={sheet.hp / 4}
        high={sheet.hp / 2}
        optimum={sheet.hp}
        value={hp}
        aria-label={speaker.term('keys', 'hp')}
      />
      <b>{`${hp}/${sheet.hp} ${speaker.say(['PV', 'HP'])}`}</b>
      {!isHealthOnly && tags.length > 0 && (
        <p>
          {tags.map((tag) => (
            <span key={tag} className="tag">
              {tag}
            </span>
          ))}
        </p>
      )}
    </div>
  );
}
