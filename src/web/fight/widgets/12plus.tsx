import type { Plus } from '../../../games/index.js';
import { useSpeaker } from '../../speaker.js';
import type { PlaceProps, Timeline } from './timelines.js';

/** Its initiative, or a tick once it has had its turn. */
function Initiative({ state, combatant: { id, status } }: PlaceProps<Plus>) {
  const speaker = useSpeaker(state);
  const { order, waiting, extras, turn } = state.flow;
  const isNow = turn?.by === id;
  const isDone = order.includes(id) && !isNow && !waiting.includes(id) && !extras.includes(id);
  const total = status.initiative[0] || '';
  const label = isDone
    ? speaker.say(['Ya ha jugado', 'Has had its turn'])
    : `${speaker.term('keys', 'initiative')} ${total}`;
  return (
    <span className={isNow ? 'initiative current' : 'initiative'} role="img" aria-label={label} title={label}>
      {isDone ? '✓' : total || (isNow ? '▶' : '·')}
    </span>
  );
}

export const INITIATIVE: Timeline<Plus> = {
  rankOf: ({ flow: { order } }, { id }) => (order.includes(id) ? order.indexOf(id) : order.length),
  Lead: Initiative,
};
