import { text } from '../fields.js';
import { refuse } from '../problem.js';
import { naturalOutcome, teamsOf } from '../state.js';
import { ruling } from './kind.js';

export const ENDING_RULINGS = {
  end: ruling({ winner: text() }, (referee, { winner }) => {
    const values = teamsOf(referee.state);
    if (winner !== undefined && !values.includes(winner))
      refuse(values.length > 0 ? 'unknown-team' : 'nobody-to-fight', { values }, ['winner']);
    const result = winner === undefined ? 'undecided' : 'won';
    referee.emit({ type: 'fight-ended', result, winner: winner ?? null, ruled: true });
  }),
  resume: ruling({}, (referee) => {
    if (!referee.state.outcome) refuse('fight-not-over');
    if (naturalOutcome(referee.state)) refuse('nobody-to-fight');
    referee.emit({ type: 'fight-reopened' });
  }),
};
