import type { OrderChoices } from '../../../engine/index.js';
import { describeOrder } from '../../../text/index.js';
import { useSpeaker } from '../../preferences.js';

/** Those aimed at the decider come first; the map and the clock show the rest. */
const MOST_INTENTS = 12;

/** What the others have already declared. */
export function Intents({ choices }: { choices: OrderChoices }) {
  const speaker = useSpeaker(choices.state);
  const { by } = choices.decision;
  const intents = choices.intents();
  if (intents.length === 0) return null;
  intents.sort((a, b) => Number(b.order.target === by) - Number(a.order.target === by));
  return (
    <div className="intents" tabIndex={0}>
      <h3 className="eyebrow">{`${speaker.say(['Ya han declarado', 'Already declared'])} (${intents.length})`}</h3>
      {intents.slice(0, MOST_INTENTS).map(({ by: other, order }) => (
        <p key={other.id} className={order.target === by ? 'threat' : undefined}>
          <b>{other.profile.name}:</b> {describeOrder(speaker, other.id, order)}
        </p>
      ))}
    </div>
  );
}
