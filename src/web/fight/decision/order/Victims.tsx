import './blast.css';
import { areEnemies, type Caught, type Combatant, who } from '../../../../engine/index.js';
import type { FightView } from '../../../../host/index.js';
import { describeOdds } from '../../../../text/index.js';
import { useSpeaker } from '../../../speaker.js';

interface Props {
  readonly view: FightView;
  readonly thrower: Combatant;
  readonly caught: readonly Caught[];
}

/** Whom a blast would catch, each with its odds where its sheet is open. Its own side stands out. */
export function Victims({ view, thrower, caught }: Props) {
  const { state, closed = {} } = view;
  const speaker = useSpeaker(state);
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
