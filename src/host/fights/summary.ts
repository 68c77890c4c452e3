import { isOfType, type Logged } from '../../engine/core/events.js';
import { applyEvent, startState } from '../../engine/core/replay.js';
import { who } from '../../engine/core/state.js';
import type { Fight } from '../../engine/history/fight.js';

/** What one combatant did in a fight. Damage counts only the hit points that there were to lose. */
export interface Deeds {
  readonly id: string;
  attacks: number;
  /** Those that were neither parried nor overruled. */
  hits: number;
  dealt: number;
  taken: number;
}

/** Whose hit this event undoes: the game master's ruling, or a contest won against it. */
function foiledBy({ ruleset }: Fight, event: Logged): unknown {
  if (isOfType(event, 'wasted')) return event.reason.code === 'ruled-miss' && event.by;
  const won = ruleset.contests?.[event.type];
  return won && Reflect.get(event, won) && Reflect.get(event, 'against');
}

/** Everyone who took part, the removed included. */
export function deedsIn(fight: Fight): Deeds[] {
  const { ruleset, encounter, events } = fight;
  const all = fight.state.combatants.map(({ id }) => ({ id, attacks: 0, hits: 0, dealt: 0, taken: 0 }));
  const byId = new Map<unknown, Deeds>(all.map((deeds) => [deeds.id, deeds]));
  const state = startState(ruleset, encounter);
  for (const event of events) {
    const foiled = byId.get(foiledBy(fight, event));
    if (foiled) foiled.hits--;
    if (isOfType(event, 'attack')) {
      const attacker = byId.get(event.by);
      if (attacker) attacker.attacks++;
      if (attacker && event.hit) attacker.hits++;
    }
    if (isOfType(event, 'damage')) {
      const target = who(state, event.target);
      const before = event.aim ? (ruleset.bodyOf(target, event.aim)?.hp ?? 0) : target.hp;
      const lost = Math.min(event.amount, before);
      const [dealer, victim] = [byId.get(event.by), byId.get(event.target)];
      if (dealer) dealer.dealt += lost;
      if (victim) victim.taken += lost;
    }
    applyEvent(ruleset, state, event);
  }
  return all;
}
