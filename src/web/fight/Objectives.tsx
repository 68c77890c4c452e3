import './roster.css';
import { Flag } from 'lucide-react';
import type { State } from '../../engine/index.js';
import { capitalised, describeGoal } from '../../text/index.js';
import { useSpeaker } from '../speaker.js';

/** G11: every team's objectives, as far as this viewer may know them. */
export function Objectives({ state }: { state: State }) {
  const speaker = useSpeaker(state);
  return state.objectives?.map((objective, index) => (
    <p key={index} className="objective">
      <Flag size={13} role="img" aria-label={speaker.say(['Objetivo', 'Objective'])} />{' '}
      <b>{objective.team}:</b> {capitalised(describeGoal(speaker, objective))}
    </p>
  ));
}
