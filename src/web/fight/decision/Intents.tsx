import { ChevronDown, TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import type { Intent, OrderChoices } from '../../../engine/index.js';
import { describeOrder } from '../../../text/index.js';
import { useSpeaker } from '../../speaker.js';

/** What has been declared: against the decider in full, and the rest as a count that unfolds. */
export function Intents({ choices }: { choices: OrderChoices }) {
  const speaker = useSpeaker(choices.state);
  const [isOpen, setOpen] = useState(false);
  const intents = choices.intents();
  const threats = intents.filter((intent) => choices.isThreat(intent));
  const others = intents.filter((intent) => !threats.includes(intent));
  if (intents.length === 0) return null;
  const nameThreat = ({ by, order }: Intent) => {
    const means = order.do === 'attack' ? order.weapon : order.ability;
    return `${by.profile.name} (${means ? speaker.weapon(by.id, means) : speaker.termOrId('orders', order.do)})`;
  };
  const count = intents.length;
  return (
    <details className="intents" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className={threats.length > 0 ? 'threat' : undefined}>
        {threats.length > 0 ? (
          <span className="gist">
            <TriangleAlert size={14} aria-hidden />{' '}
            <b>{speaker.say(['{count} contra ti:', '{count} against you:'], { count: threats.length })}</b>{' '}
            {threats.map(nameThreat).join(', ')}
          </span>
        ) : (
          <span className="gist">
            {speaker.say(
              // How far a blast reaches is on its thrower's sheet, which may be closed.
              intents.some(({ order }) => order.at)
                ? ['{count} {count|declaración|declaraciones}', '{count} declared']
                : [
                    '{count} {count|declaración|declaraciones}, ninguna contra ti',
                    '{count} declared, none against you',
                  ],
              { count },
            )}
          </span>
        )}
        {threats.length > 0 && others.length > 0 && (
          <span className="rest">
            {speaker.say(['{count} más', '{count} more'], { count: others.length })}
          </span>
        )}
        <ChevronDown size={14} aria-hidden />
      </summary>
      {isOpen &&
        [...threats, ...others].map(({ by, order }, index) => (
          <p key={by.id} className={index < threats.length ? 'threat' : undefined}>
            <b>{by.profile.name}:</b> {describeOrder(speaker, by.id, order)}
          </p>
        ))}
    </details>
  );
}
