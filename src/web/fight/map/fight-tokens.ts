import {
  type Combatant,
  type Concealment,
  concealmentOf,
  type Logged,
  present,
  type State,
  teamsOf,
  who,
} from '../../../engine/index.js';
import { type FightView, healthOf, previewsOf } from '../../../host/index.js';
import type { Place } from '../../../space/index.js';
import { nameOfCondition, type Phrase, type Speaker, tagsOf } from '../../../text/index.js';
import type { Token } from '../../map/tokens/arranging.js';
import { conditionsOn } from '../brief-tags.js';
import { facingsIn } from './facing.js';

const SIGHTS: Record<Concealment, Phrase> = {
  cover: ['a cubierto', 'behind cover'],
  screened: ['fuera de su vista', 'out of its sight'],
};

/** Who each is and where, and nothing of how it fares. */
export function plainTokens(state: State): Token[] {
  const teams = teamsOf(state);
  return present(state).map(
    ({ id, profile: { name, portrait, icon, size, team }, x, y, altitude, hidden, out }) => ({
      id,
      name,
      portrait,
      icon,
      size,
      team: teams.indexOf(team),
      x,
      y,
      altitude,
      hidden: hidden || out === 'expected',
      out: out !== null && out !== 'expected',
    }),
  );
}

/** Everyone's token. Those of the decider's enemies tell how it would see them from `eye`. */
export function tokensOf(
  speaker: Speaker,
  view: FightView,
  events: readonly Logged[],
  decider?: Combatant,
  eye?: Place,
): Token[] {
  const { state } = view;
  const facingOf = facingsIn(state, events);
  return plainTokens(state).map((token) => {
    const combatant = who(state, token.id);
    const { id, profile, out } = combatant;
    const { figure, size = token.size, marks = [] } = previewsOf(state)?.looks?.(combatant) ?? {};
    const conditions = conditionsOn(state, combatant);
    const sight =
      eye && !out && profile.team !== decider?.profile.team
        ? concealmentOf(state, eye, combatant)
        : undefined;
    return {
      ...token,
      figure,
      size,
      facing: figure || size ? facingOf(combatant) : undefined,
      aloft: combatant.altitude > combatant.floor,
      sight,
      marks: [
        ...conditions.map(({ name }) => ([...nameOfCondition(speaker, name)][0] ?? '').toUpperCase()),
        ...marks,
      ],
      notes: [...tagsOf(speaker, combatant), ...(sight ? [speaker.say(SIGHTS[sight])] : [])],
      health: healthOf(view, combatant).share,
      own: view.seat?.includes(id),
      active: id === (view.decision?.by ?? view.deciding),
    };
  });
}
