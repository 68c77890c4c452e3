import type { Blow } from '../../engine/combat/strike.js';
import type { Ruleset } from '../../engine/core/ruleset.js';
import { type Combatant, type State, who } from '../../engine/core/state.js';
import type { Fighter, Position } from './scales.js';
import type { Weights } from './weights.js';

export interface Watched extends Fighter {
  readonly combatant: Combatant;
  /** In a game that tells it before the roll: the attack that it is making. */
  aimed: { readonly blow?: Blow } | undefined;
  /** That of its latest roll to hit. */
  blow: Blow | undefined;
}

/** Keeps a position in step with a fight, but behind it: harm is only taken in by `catchUp`. */
export class Watch implements Position {
  readonly fighters: Watched[] = [];
  round: number;
  private readonly byId = new Map<string, Watched>();
  private news: { fighter: Watched; life: number; mountLife: number }[] = [];

  constructor(
    private readonly ruleset: Ruleset,
    private readonly weights: Weights,
    private readonly state: State,
  ) {
    this.round = state.round;
    for (const combatant of state.combatants) this.admit(combatant);
    this.catchUp();
  }

  fighter(id: string): Watched {
    return this.byId.get(id) ?? this.admit(who(this.state, id));
  }

  startRound(round: number): void {
    this.round = round;
    for (const fighter of this.fighters) fighter.acted = 0;
  }

  catchUp(): void {
    if (this.news.length === 0) return;
    for (const { fighter, life, mountLife } of this.news) {
      fighter.life = life;
      fighter.mountLife = mountLife;
    }
    this.news = [];
  }

  private admit(combatant: Combatant): Watched {
    const { id, profile } = combatant;
    const { teams, kinds, kindOf } = this.weights;
    const fighter = {
      team: teams.indexOf(profile.team),
      kind: kinds[kindOf.get(id) ?? 0],
      isQuarry: this.state.objectives?.some(({ defeat }) => defeat === id) === true,
      maxLife: this.ruleset.bodyOf(combatant)?.maxHp || 1,
      life: 0,
      mountLife: 0,
      acted: 0,
      combatant,
      aimed: undefined,
      blow: undefined,
    };
    this.byId.set(id, fighter);
    this.fighters.push(fighter);
    this.look(fighter);
    return fighter;
  }

  /** Notes how it stands now, for the next `catchUp`. */
  look(fighter: Watched): void {
    const { ruleset } = this;
    const { combatant } = fighter;
    const body = !combatant.out || combatant.out === 'expected' ? ruleset.bodyOf(combatant) : undefined;
    const mount = ruleset.aims.includes('mount') ? ruleset.bodyOf(combatant, 'mount') : undefined;
    const life = body ? Math.min(body.hp, body.stun ?? body.hp) : 0;
    this.news.push({ fighter, life, mountLife: mount?.hp ?? 0 });
  }
}
