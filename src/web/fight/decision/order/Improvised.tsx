import { Gavel, Play } from 'lucide-react';
import { type RulingDecision, rulingsOffered, type State } from '../../../../engine/index.js';
import { rulesetOf } from '../../../../games/index.js';
import { useSpeaker } from '../../../speaker.js';
import { Button } from '../../../ui/Button.js';
import type { RulingStart } from '../../rulings.js';

/** The likely rulings, and whether each is likely to be about whoever is acting. */
const LIKELY = {
  roll: false,
  damage: false,
  condition: false,
  heal: false,
  modify: true,
  move: true,
  withdraw: false,
};

interface Props {
  readonly state: State;
  readonly decision: RulingDecision;
  onRuling(start: RulingStart): void;
  onContinue(): void;
}

/** C6: play waits here while the game master rules. No key goes on, so that a run of Enters cannot skip it. */
export default function Improvised({ state, decision, onRuling, onContinue }: Props) {
  const speaker = useSpeaker(state);
  const offered = rulingsOffered(rulesetOf(state.ruleset), state);
  return (
    <>
      <p className="muted">
        {speaker.say([
          'El combate espera. Decide lo que haga falta, y sigue.',
          'The fight waits. Make any rulings that it needs, then go on.',
        ])}
      </p>
      <div className="likely-rulings">
        {Object.entries(LIKELY)
          .filter(([name]) => offered.includes(name))
          .map(([name, isOwn]) => (
            <Button key={name} onClick={() => onRuling({ do: name, about: isOwn ? decision.by : undefined })}>
              {speaker.termOrId('rulings', name)}
            </Button>
          ))}
        <Button icon={Gavel} onClick={() => onRuling({})}>
          {speaker.say(['Otra decisión…', 'Another ruling…'])}
        </Button>
      </div>
      <Button look="primary" icon={Play} onClick={onContinue}>
        {speaker.say(['Seguir', 'Go on'])}
      </Button>
    </>
  );
}
