/** What each team faces, kept from one decision to the next so that none has to look over the whole roster. */
import type { Place } from '../../space/distance.js';
import { type Combatant, type Game, isCrowded, type State } from '../core/state.js';
import type { Worth } from '../tactics/worth.js';
import { LineUp } from './line-up.js';

function longerAxis({ combatants }: State): 'x' | 'y' {
  const spread = (along: readonly number[]) => Math.max(...along) - Math.min(...along);
  return spread(combatants.map(({ x }) => x)) >= spread(combatants.map(({ y }) => y)) ? 'x' : 'y';
}

class Side<G extends Game> {
  /** C1, C7: those whom it may target, in roster order. */
  readonly enemies: Combatant<G>[];
  /** Once a smart tactic has asked for it. */
  worth: Worth<G> | undefined = undefined;
  /** By what a hit point counts for in them. */
  lineUps: Map<number, LineUp<G>> | undefined = undefined;

  constructor(
    private readonly state: State<G>,
    readonly team: string,
  ) {
    const standing = state.combatants.filter(({ out, profile }) => !out && profile.team !== team);
    const visible = standing.filter(({ hidden }) => !hidden);
    this.enemies = visible.length > 0 ? visible : standing;
  }

  /** In a crowd: the nearest first, with each hit point counted as `perHp` metres more. */
  nearest(from: Place, count: number, perHp = 0): Combatant<G>[] {
    const { state } = this;
    this.lineUps ??= new Map();
    let lineUp = this.lineUps.get(perHp);
    if (!lineUp) {
      lineUp = new LineUp(this.enemies, state.mapped ? longerAxis(state) : undefined, perHp);
      this.lineUps.set(perHp, lineUp);
    }
    return lineUp.nearest(from, count);
  }

  lose(combatant: Combatant<G>): void {
    const place = this.enemies.indexOf(combatant);
    if (place >= 0) this.enemies.splice(place, 1);
    for (const lineUp of this.lineUps?.values() ?? []) lineUp.remove(combatant);
    this.worth?.count(combatant, -1);
  }
}

const known = new WeakMap<object, Side<Game>[]>();

export function sideOf<G extends Game>(state: State<G>, self: Combatant<G>): Side<G>;
export function sideOf(state: State, { profile: { team } }: Combatant): Side<Game> {
  const sides = known.get(state) ?? [];
  for (const side of sides) if (side.team === team) return side;
  const side = new Side(state, team);
  known.set(state, [...sides, side]);
  return side;
}

// The appliers keep the sides true with these three.

/** Someone has joined, come back, been edited, or been hidden or revealed. */
export function forgetSides(state: State): void {
  known.delete(state);
}

export function noteOut(state: State, combatant: Combatant): void {
  for (const side of known.get(state) ?? []) {
    side.lose(combatant);
    // Those who are hidden can now be targeted.
    if (side.enemies.length === 0) forgetSides(state);
  }
}

/** It has moved, or its hit points have changed. */
export function noteChange(state: State, combatant: Combatant): void {
  if (!isCrowded(state)) return;
  for (const { lineUps } of known.get(state) ?? [])
    for (const lineUp of lineUps?.values() ?? []) lineUp.update(combatant);
}
