import './blast.css';
import type { Caught } from '../../../engine/core/orders.js';
import { who } from '../../../engine/core/state.js';
import type { FightView } from '../../../host/protocol.js';
import { areEnemies } from '../../../host/views/questions.js';
import { describeOdds } from '../../../text/orders/describe.js';
import { useSpeaker } from '../../preferences.js';

/** Whom a blast would catch, each with its odds where its sheet is open. Its own side stands out. */
export function Victims({ view, caught }: { view: FightView; caught: readonly Caught[] }) {
  const { state, closed = {}, decision } = view;
  const speaker = useSpeaker(state);
  const thrower = who(state, decision?.by ?? '');
  return caught.map(({ target, odds }) => {
    const isFriend = !areEnemies(thrower, who(state, target));
    const warning = speaker.say(
      target === thrower.id ? ['quien lanza', 'the thrower'] : ['de los suyos', 'its own side'],
    );
    return (
      <small key={target} className={isFriend ? 'victim friend' : 'victim'}>
        {speaker.name(target)}
        {isFriend && ` (${warning})`}
        {odds && !Object.hasOwn(closed, target) && `: ${describeOdds(speaker, odds)}`}
      </small>
    );
  });
}
