import { choice, text } from '../../schema/fields.js';
import { refuse } from '../../schema/problem.js';
import { lastStanding, teamsOf } from '../core/state.js';
import { objectiveMet } from '../scenes/objectives.js';
import { ruling } from './kind.js';

export const ENDING_RULINGS = {
  end: ruling(
    { winner: text() },
    (referee, { winner }) => {
      const values = teamsOf(referee.state);
      if (winner !== undefined && !values.includes(winner))
        refuse(values.length > 0 ? 'unknown-team' : 'nobody-to-fight', { values }, ['winner']);
      const result = winner === undefined ? 'undecided' : 'won';
      referee.emit({ type: 'fight-ended', result, winner: winner ?? null, ruled: true });
    },
    { applies: ({ outcome }) => !outcome, choices: (state) => ({ winner: choice(teamsOf(state)) }) },
  ),
  resume: ruling(
    {},
    (referee) => {
      const { state } = referee;
      if (!state.outcome) refuse('fight-not-over');
      if (lastStanding(state)) refuse('nobody-to-fight');
      // G11: it would end the fight again at once.
      for (let met = objectiveMet(state); met; met = objectiveMet(state))
        referee.emit({ type: 'objective-dropped', index: state.objectives?.indexOf(met) ?? 0 });
      referee.emit({ type: 'fight-reopened' });
    },
    { applies: ({ outcome }) => outcome !== null },
  ),
};
