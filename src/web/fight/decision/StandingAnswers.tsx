import './standing-answers.css';
import { type Combatant, STANDING_ANSWERS, type State } from '../../../engine/index.js';
import { screenRulesOf } from '../../../games/screen-rules.js';
import { useSpeaker } from '../../speaker.js';
import { Problems } from '../../ui/Problems.js';
import { Segments } from '../../ui/Segments.js';
import type { Send } from '../useFight.js';
import { useSending } from '../useSending.js';

interface Props {
  readonly state: State;
  readonly combatant: Combatant;
  readonly send: Send;
  /** It stands under a yes-or-no question, which "always" or "never" then answers too. */
  readonly isAsked?: boolean;
}

/** A player's own answers to the game's yes-or-no questions. */
export function StandingAnswers({ state, combatant: { id, profile }, send, isAsked }: Props) {
  const speaker = useSpeaker(state);
  const { problems, attempt } = useSending();
  const offered = STANDING_ANSWERS.filter((answer) => !isAsked || answer !== 'ask');
  return Object.entries(screenRulesOf(state.ruleset).questions).map(([kind, { key }]) => (
    <div key={key} className="standing-answers">
      <span className="muted">
        {speaker.termOrId('keys', key)}
        {isAsked && speaker.say([', desde ahora', ', from now on'])}
      </span>
      <Segments
        label={speaker.termOrId('keys', key)}
        value={isAsked ? undefined : (profile.standing[kind] ?? 'ask')}
        choices={offered.map((answer) => [answer, speaker.termOrId('values', answer)])}
        onChange={(answer) =>
          attempt(() => send({ type: 'set-standing', combatant: id, answers: { [key]: answer } }))
        }
      />
      <Problems problems={problems} speaker={speaker} />
    </div>
  ));
}
