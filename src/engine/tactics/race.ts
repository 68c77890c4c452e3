/** What one ability would do for a side, used on one combatant. */

import { getOrAdd } from '../../collections/maps.js';
import { sumOf } from '../../collections/numbers.js';
import { distance, isWithin } from '../../space/distance.js';
import { meanHealing } from '../choosing/use-options.js';
import { hasShots } from '../combat/ammunition.js';
import { conditionOn } from '../combat/conditions.js';
import { chanceOf, damageOf, harmWithCriticals, meanHarm, type Threshold } from '../combat/odds.js';
import { blowOf, isPerson } from '../combat/strike.js';
import { maxStun, stunLeft } from '../combat/stun.js';
import { areEnemies, likelyTargets, nearestEnemy } from '../combat/targets.js';
import type { Body } from '../core/ruleset.js';
import type { Combatant, Game, State } from '../core/state.js';
import { type Ability, abilitiesOf, asWeapon, attacks, restoresStun } from '../sheets/abilities.js';
import type { ConditionSheet } from '../sheets/conditions.js';
import { longestRange, type Weapon } from '../sheets/weapons.js';
import { chanceToWound, tollOf } from './afflictions.js';
import type { Worth } from './worth.js';

/** A fight is won when the enemy would need this many times as long to win it. */
const WON = 4;
/** Someone is about to fall with half its points gone, if the enemy could take the rest in this many rounds. */
const PERIL = 3;
/** In metres beyond its weapons: from farther off, someone is not fighting yet. */
const A_MOVE_AWAY = 10;

/** What a game tells of its combatants. */
export interface Scales<G extends Game> {
  readonly worth: Worth<G>;
  armsOf(combatant: Combatant<G>): readonly Weapon[];
  actionsOf(combatant: Combatant<G>): number;
  bodyOf(combatant: Combatant<G>): Body;
  /** The roll to hit, once in range. */
  checkOf(by: Combatant<G>, weapon: Weapon & { readonly skill?: number }, victim: Combatant<G>): Threshold;
}

/**
 * The fight as a race. Whatever keeps the enemy from winning for a round is worth what the decider's side gains in one:
 * so in a duel a potion pays only if it gives back more than the enemy takes meanwhile.
 */
export class Race<G extends Game> {
  private readonly friends: readonly Combatant<G>[];
  private readonly enemies: readonly Combatant<G>[];
  private readonly gain: number;
  private readonly perils = new Map<Combatant<G>, number>();

  constructor(
    private readonly state: State<G>,
    private readonly self: Combatant<G>,
    private readonly scales: Scales<G>,
  ) {
    this.friends = state.combatants.filter((other) => !other.out && !areEnemies(self, other));
    this.enemies = state.combatants.filter((other) => !other.out && areEnemies(self, other));
    this.gain = sumOf(this.friends, (friend) => this.roundOf(friend));
  }

  get isWon(): boolean {
    const { friends, enemies, scales } = this;
    const foe = nearestEnemy(this.state, this.self);
    if (!foe) return false;
    const points = (side: readonly Combatant<G>[]) => sumOf(side, (one) => scales.bodyOf(one).hp);
    const toWin = points(enemies) / sumOf(friends, (friend) => this.harmBy(friend, foe));
    return WON * toWin < points(friends) / this.perilOf(this.self);
  }

  /** What it does for the decider's side to use it on this one; harm to a friend is negative. */
  effectOn(ability: Ability, other: Combatant<G>): number {
    const { state, self, scales } = this;
    const { inflicts, cures, sure } = ability;
    const [weapon, body, isEnemy] = [asWeapon(ability), scales.bodyOf(other), areEnemies(self, other)];
    const damage = ability.damage ? damageOf(blowOf(weapon)) : undefined;
    const check = attacks(ability, isEnemy) && !sure ? scales.checkOf(self, weapon, other) : undefined;
    const struck = !damage
      ? 0
      : check
        ? harmWithCriticals(check, state.rules, damage, body)
        : meanHarm(damage, body);
    // It aims no healing at an aircraft.
    let onHit = body.aim ? 0 : -this.mending(ability, other);
    if (isPerson(body) && !other.out) {
      const left = { ...body, hp: body.hp - (damage ? meanHarm(damage, body) : 0) };
      const held = cures && conditionOn(state, other.id, cures.name);
      if (held) onHit -= this.burden(held, other, left, held.lastRound && held.lastRound - state.round + 1);
      if (inflicts && !conditionOn(state, other.id, inflicts.name))
        onHit +=
          (damage ? chanceToWound(damage, body) : 1) * this.burden(inflicts, other, left, inflicts.rounds);
    }
    const loss = (struck && struck * scales.worth.perPoint(other)) + (check ? chanceOf(check) : 1) * onHit;
    return isEnemy ? loss : -loss;
  }

  /** What its side loses by this condition. */
  private burden(condition: ConditionSheet, bearer: Combatant<G>, body: Body, lasts?: number): number {
    const { state, scales } = this;
    const { points, rounds } = tollOf(condition, body, lasts);
    const foe = nearestEnemy(state, bearer);
    const span = Math.max(
      ...[bearer, foe ?? bearer].map((one) => longestRange(scales.armsOf(one), state.rules.reach)),
    );
    const isFighting = foe && isWithin(distance(bearer, foe), span + A_MOVE_AWAY);
    const isNeeded =
      points > 0 || areEnemies(this.self, bearer) || this.isInPeril(bearer, body.hp, body.maxHp);
    return (isNeeded ? points * this.pointOf(bearer) : 0) + (isFighting ? rounds * this.roundOf(bearer) : 0);
  }

  private mending(ability: Ability, patient: Combatant<G>): number {
    const healed = meanHealing(ability, patient);
    if (!healed) return 0;
    if (areEnemies(this.self, patient)) return healed * this.pointOf(patient);
    const [points, most] = restoresStun(ability)
      ? [stunLeft(patient), maxStun(patient.sheet)]
      : [patient.hp, patient.sheet.hp];
    if (patient.out ? points > 0 : !this.isInPeril(patient, points, most)) return 0;
    // With others to fight on, one who stays on its feet also keeps its own next round.
    const falls = patient.out
      ? 1
      : this.friends.length > 1
        ? Math.min(1, this.perilOf(patient) / points) / 2
        : 0;
    return healed * this.pointOf(patient) + falls * this.roundOf(patient);
  }

  private isInPeril(friend: Combatant<G>, points: number, most: number): boolean {
    const held = this.state.conditions.filter(({ target }) => target === friend.id);
    const due = sumOf(held, (condition) => tollOf(condition, this.scales.bodyOf(friend), 1).points);
    return 2 * points <= most && points <= PERIL * (this.perilOf(friend) + due);
  }

  /** The hit points that the enemy would take from this friend in a round, if they all went for it. */
  private perilOf(friend: Combatant<G>): number {
    const near = likelyTargets(this.state, friend);
    return getOrAdd(this.perils, friend, () =>
      sumOf(near, (enemy) => (this.harmBy(enemy, friend) * this.enemies.length) / near.length),
    );
  }

  /** What one of its hit points is worth. With no race to run, a friend's is its share of them all. */
  private pointOf(one: Combatant<G>): number {
    if (areEnemies(this.self, one)) return this.scales.worth.perPoint(one);
    const peril = this.perilOf(one);
    return peril > 0 && this.gain > 0 ? this.gain / peril : 1 / sumOf(this.friends, ({ sheet }) => sheet.hp);
  }

  /** What a round of its attacks is worth. */
  private roundOf(one: Combatant<G>): number {
    const foe = nearestEnemy(this.state, one);
    return foe ? this.harmBy(one, foe) * this.pointOf(foe) : 0;
  }

  /** In a round, with its weapons and with those of a friend's abilities that never run out. */
  private harmBy(one: Combatant<G>, victim: Combatant<G>): number {
    const { state, scales } = this;
    const known = areEnemies(this.self, one) ? [] : abilitiesOf(one.sheet);
    const endless = known.filter(({ damage, uses, text }) => damage && !uses && !text).map(asWeapon);
    // Not capped by what a friend has left, or the weaker it were the less it would seem to need help.
    const body = scales.bodyOf(victim);
    const struck = areEnemies(this.self, victim) ? body : { ...body, hp: body.maxHp };
    const harms = [...scales.armsOf(one).filter((weapon) => hasShots(one, weapon)), ...endless].map(
      (weapon) =>
        harmWithCriticals(scales.checkOf(one, weapon, victim), state.rules, damageOf(blowOf(weapon)), struck),
    );
    return scales.actionsOf(one) * Math.max(0, ...harms);
  }
}
