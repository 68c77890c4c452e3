/** What a plan's owner may know. Whether a plan stops depends on nothing else. */

import { isOfType } from '../../engine/core/events.js';
import { who } from '../../engine/core/state.js';
import type { Fight } from '../../engine/history/fight.js';
import type { Dangers } from '../../engine/plans/plan-book.js';
import { PlayerView, teamsWith } from '../views/player-view.js';
import type { PublicReplay } from '../views/secrets/public-replay.js';

const views = new WeakMap<Fight, Map<string, PlayerView>>();

/** The fight as a seat with these combatants has seen it. Team-mates share one, since following it is slow. */
export function seenBy(fight: Fight, seat: readonly string[]): PublicReplay {
  const { state } = fight;
  const teams = teamsWith(state, seat);
  const own = state.combatants.flatMap(({ id, hidden }) =>
    seat.includes(id) && (hidden || teams.length > 1) ? id : [],
  );
  const key = JSON.stringify([teams, own]);
  const byAudience = views.get(fight) ?? new Map<string, PlayerView>();
  const view = byAudience.get(key) ?? new PlayerView();
  views.set(fight, byAudience.set(key, view));
  return view.follow(fight, { own, teams, opened: [] });
}

/** The enemies that have ever been in sight, and those of them that were seen to turn on this one. */
export function dangersTo(id: string, { state, known, log }: PublicReplay): Dangers {
  const { team } = who(state, id).profile;
  const self = known.get(id)?.id ?? '';
  const attacking = new Set<string | undefined>();
  for (const event of log) {
    const aim = isOfType(event, 'declared') ? event.order : isOfType(event, 'attack') ? event : undefined;
    const isOnSelf = aim && (aim.target === self || ('also' in aim && aim.also?.includes(self)));
    if (isOnSelf && 'by' in event) attacking.add(event.by);
  }
  const enemies = [...known].filter(([, other]) => other.team !== team);
  return {
    enemies: enemies.map(([real]) => real),
    attackers: enemies.flatMap(([real, other]) => (attacking.has(other.id) ? real : [])),
  };
}
