import './blast.css';
import {
  areEnemies,
  type Caught,
  type Combatant,
  isAttack,
  type Order,
  who,
} from '../../../../engine/index.js';
import type { FightView } from '../../../../host/index.js';
import { describeHealing, describeOdds, type Phrase } from '../../../../text/index.js';
import { useSpeaker } from '../../../speaker.js';

interface Props {
  readonly view: FightView;
  readonly thrower: Combatant;
  readonly order: Order;
  readonly caught: readonly Caught[];
}

/** Whom a blast would catch, each with its figures where its sheet is open. Whoever it is not meant for stands out. */
export function Victims({ view, thrower, order, caught }: Props) {
  const { state, closed = {} } = view;
  const speaker = useSpeaker(state);
  const harms = isAttack(state, thrower, order);
  return caught.map(({ target, odds, healing }) => {
    const isUnwanted = areEnemies(thrower, who(state, target)) !== harms;
    const friend: Phrase =
      target === thrower.id ? ['quien lanza', 'the thrower'] : ['de los suyos', 'its own side'];
    const figures = odds ? describeOdds(speaker, odds) : healing && describeHealing(speaker, healing);
    return (
      <small key={target} className={isUnwanted ? 'victim friend' : 'victim'}>
        {speaker.name(target)}
        {isUnwanted && ` (${speaker.say(harms ? friend : ['un enemigo', 'an enemy'])})`}
        {figures && !Object.hasOwn(closed, target) ? `: ${figures}` : ''}
      </small>
    );
  });
}
