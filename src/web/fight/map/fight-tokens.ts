import {
  type Combatant,
  type Concealment,
  concealmentOf,
  present,
  type State,
  sees,
  teamsOf,
  who,
} from '../../../engine/index.js';
import { type FightView, healthOf, previewsOf } from '../../../host/index.js';
import { distance, type Place } from '../../../space/index.js';
import { type Phrase, type Speaker, tagsOf } from '../../../text/index.js';
import type { Pixel } from '../../map/layout.js';
import type { Token } from '../../map/Tokens.js';

const SIGHTS: Record<Concealment, Phrase> = {
  cover: ['a cubierto', 'behind cover'],
  screened: ['fuera de su vista', 'out of its sight'],
};
/** A phone's map keeps this many metres round its own combatant, and this many of the nearest enemies. */
const [ELBOW_ROOM, NEAREST] = [4, 2];

/** Who each is and where, and nothing of how it fares. */
export function plainTokens(state: State): Token[] {
  const teams = teamsOf(state);
  return present(state).map(({ id, profile: { name, portrait, team }, x, y, altitude, hidden, out }) => ({
    id,
    name,
    portrait,
    team: teams.indexOf(team),
    x,
    y,
    altitude,
    hidden: hidden || out === 'expected',
    out: out !== null && out !== 'expected',
  }));
}

/** Everyone's token. Those of the decider's enemies tell how it would see them from `eye`. */
export function tokensOf(speaker: Speaker, view: FightView, decider?: Combatant, eye?: Place): Token[] {
  const { state } = view;
  return plainTokens(state).map((token) => {
    const combatant = who(state, token.id);
    const { id, profile, out } = combatant;
    const { figures, marks = [] } = previewsOf(state)?.looks?.(combatant) ?? {};
    const conditions = state.conditions.filter(({ target }) => target === id);
    const sight =
      eye && !out && profile.team !== decider?.profile.team
        ? concealmentOf(state, eye, combatant)
        : undefined;
    return {
      ...token,
      figures,
      sight,
      marks: [...conditions.map(({ name: [initial = ''] }) => initial.toUpperCase()), ...marks],
      notes: [...tagsOf(speaker, combatant), ...(sight ? [speaker.say(SIGHTS[sight])] : [])],
      health: healthOf(view, combatant).share,
      active: id === (view.decision?.by ?? view.deciding),
    };
  });
}

/** What a screen keeps in sight on a large map: everyone, or on a phone its own combatant's surroundings. */
export function focusOf({ state, seat, decision }: FightView): Pixel[] {
  const standing = state.combatants.filter(({ out }) => !out);
  const own = standing.filter(({ id }) => seat?.includes(id));
  const self = own.find(({ id }) => id === decision?.by) ?? own[0];
  if (!self || !decision) return standing;
  const nearest = standing
    .filter((other) => other.profile.team !== self.profile.team && sees(state, self, other))
    .sort((a, b) => distance(self, a) - distance(self, b));
  const { x, y } = self;
  return [
    { x: x - ELBOW_ROOM, y: y - ELBOW_ROOM },
    { x: x + ELBOW_ROOM, y: y + ELBOW_ROOM },
    ...nearest.slice(0, NEAREST),
  ];
}
