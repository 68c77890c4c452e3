import './blast.css';
import { areEnemies, type Caught, who } from '../../../engine/index.js';
import type { FightView } from '../../../host/index.js';
import { describeOdds } from '../../../text/index.js';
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
