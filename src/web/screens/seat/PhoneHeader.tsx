import { ChevronsUpDown } from 'lucide-react';
import { type Combatant, isDown, type State } from '../../../engine/index.js';
import { describeBody, type FightView, healthOf } from '../../../host/index.js';
import { describeCondition, type Speaker } from '../../../text/index.js';
import { conditionsOn } from '../../fight/brief-tags.js';
import type { OpenFight } from '../../fight/useFight.js';
import { useSpeaker } from '../../speaker.js';
import { Signal } from './Signal.js';

function describeOwn(speaker: Speaker, view: FightView, combatant: Combatant): string {
  if (combatant.out && combatant.out !== 'expected') return speaker.term('values', combatant.out);
  const struck = healthOf(view, combatant);
  return `${describeBody(speaker, combatant, struck)} ${struck.aim ? '' : speaker.say(['PV', 'HP'])}`.trim();
}

/** Its conditions, without what they do: the header has one line. */
const describeTimesLeft = (speaker: Speaker, state: State, combatant: Combatant): string =>
  conditionsOn(state, combatant)
    .map(({ name, helpless, lastRound }) =>
      describeCondition(speaker, { name, helpless, lastRound }, state.round),
    )
    .join(' · ');

interface Props extends Pick<OpenFight, 'view' | 'online' | 'waiting'> {
  readonly shown?: Combatant;
  /** The seat's combatants who are still in the fight, to pick from. */
  readonly standing: readonly Combatant[];
  onPick(id: string): void;
}

/** Whom the fight waits for, and how the player's combatant fares. */
export function PhoneHeader({ view, online, waiting, shown, standing, onPick }: Props) {
  const { state, decision } = view;
  const speaker = useSpeaker(state);
  const mood = decision && online && !waiting ? 'yours' : shown && isDown(shown.out) ? 'down' : undefined;
  return (
    <header className={mood}>
      <Signal view={view} online={online} waiting={waiting} />
      <div>
        <h1 className="clip">{shown?.profile.name ?? view.name}</h1>
        {standing.length > 1 && (
          <label className="own-picker">
            <ChevronsUpDown size={14} aria-hidden />
            <select
              aria-label={speaker.say(['Para quién eliges', 'Whom you choose for'])}
              value={shown?.id}
              onChange={({ target }) => onPick(target.value)}
            >
              {standing.map(({ id, profile }) => (
                <option key={id} value={id}>
                  {view.plans?.[id] ? `${profile.name} ✓` : profile.name}
                </option>
              ))}
            </select>
          </label>
        )}
        {shown && !state.outcome && (
          <span className="own-conditions clip">{describeTimesLeft(speaker, state, shown)}</span>
        )}
        {shown && <span className="own-health clip">{describeOwn(speaker, view, shown)}</span>}
      </div>
    </header>
  );
}
