import { totalOf } from '../../collections/numbers.js';
import { distributionOf } from '../../dice/distribution.js';
import type { Roll } from '../../dice/random.js';
import {
  chanceToFell,
  criticalRulesOf,
  damageOf,
  hitChances,
  meanDamage,
  NEVER,
} from '../../engine/combat/odds.js';
import {
  type Blow,
  damageAfter,
  madeCritical,
  marginToHit,
  pierced,
  rollValue,
} from '../../engine/combat/strike.js';
import type {
  AttackEvent,
  CoreEvent,
  DamageEvent,
  EventOfType,
  GameEvent,
  Score,
} from '../../engine/core/events.js';
import type { Ruleset } from '../../engine/core/ruleset.js';
import type { Combatant, State } from '../../engine/core/state.js';
import { abilityWithId } from '../../engine/sheets/abilities.js';
import { weaponsCarried, weaponWithId } from '../../engine/sheets/weapons.js';
import type { PlusEvent } from '../../games/12plus/game.js';
import { MARGIN_TO_PARRY } from '../../games/espacio-salvaje/combat/attack.js';
import type { SalvajeEvent } from '../../games/espacio-salvaje/game.js';
import { type Position, Scales } from './scales.js';
import { Watch, type Watched } from './watch.js';
import type { RollKind, Weights } from './weights.js';

export interface RollLuck {
  /** An opposed roll is the attacker's, a parry its maker's, and a fall or a poison its victim's. */
  readonly by: string;
  readonly kind: RollKind;
  /** What it did to each team's chance, beyond what was to be expected; in the order of the weights' teams. */
  readonly changes: readonly number[];
}

type KnownEvent = CoreEvent | PlusEvent | SalvajeEvent;
type OwnEvent<T> = EventOfType<KnownEvent, T>;

/** Near enough to weigh a hit by. Bare hands are on no sheet. */
function likelyBlow({ sheet }: Combatant, id = ''): Blow {
  const {
    damage = '1d6',
    piercing,
    stuns,
  } = weaponWithId(weaponsCarried(sheet), id) ?? abilityWithId(sheet, id) ?? {};
  return { dice: damage, bonus: 0, multiplier: 1, piercing, stuns };
}

/** One score against another, as the dice alone decide it. */
function contest(own: Score & { roll: Roll }, other: Score, margin: number) {
  const needs = margin + other.value + other.modifier - own.value - own.modifier;
  return {
    dice: other.roll ? `${own.roll.dice}-${other.roll.dice}` : own.roll.dice,
    needs,
    wins: rollValue(own.roll) - (other.roll ? rollValue(other.roll) : 0) >= needs,
  };
}

/**
 * Says each roll's luck: the estimate after it, less its mean over all that the dice could have shown. That averages
 * zero so long as both come from one function of the dice, settled before they are seen. So it reads only the dice from
 * an event, never its result, and takes in harm only once all who share a roll have been heard. A roll that it does not
 * know has no luck.
 */
export class LuckListener {
  private readonly watch: Watch;
  private readonly scales: Scales;
  private readonly alreadyRolled: readonly Roll[];
  private lastHarmBy: string | undefined;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly weights: Weights,
    private readonly state: State,
    /** Is shown the position before each roll to hit. */
    private readonly onAttack?: (position: Position) => void,
  ) {
    this.watch = new Watch(ruleset, weights, state);
    this.scales = new Scales(weights);
    this.alreadyRolled = state.tray.map(({ roll }) => roll);
  }

  /** Each team's chance by the cheap estimate. A draw is shared. */
  chances(): number[] {
    const scales = new Scales(this.weights).weigh(new Watch(this.ruleset, this.weights, this.state));
    return this.weights.teams.map((_, team) => scales.chanceOf(team));
  }

  /** Hears each event, once it has been applied to the state. */
  hear(heard: GameEvent): RollLuck | undefined {
    const { watch } = this;
    const event = heard as KnownEvent;
    switch (event.type) {
      case 'attack':
        return this.attack(event);
      case 'parry':
        return this.parry(event);
      case 'initiative':
        return this.initiative(event);
      case 'damage':
        return this.damage(event);
      case 'declared':
        watch.catchUp();
        break;
      case 'blast':
        watch.fighter(event.by).acted++;
        break;
      case 'aimed':
        watch.fighter(event.by).aimed = event.strike;
        break;
      case 'round-started':
        watch.startRound(event.round);
        break;
      case 'healed':
      case 'out':
      case 'returned':
      case 'edited':
      case 'joined':
        watch.look(watch.fighter(event.target));
    }
    return undefined;
  }

  private attack(event: AttackEvent): RollLuck | undefined {
    const { watch, state } = this;
    const [attacker, victim] = [watch.fighter(event.by), watch.fighter(event.target)];
    watch.catchUp();
    if (!event.blast) {
      this.onAttack?.(watch);
      attacker.acted++;
    }
    const blow = attacker.aimed ? attacker.aimed.blow : likelyBlow(attacker.combatant, event.weapon);
    attacker.blow = blow;
    const { roll } = event.attack;
    if (!blow || !roll || event.forced || this.isOld(roll, event.defense.roll)) return undefined;
    const { dice, needs, wins } = contest({ ...event.attack, roll }, event.defense, marginToHit(state));
    const rules = criticalRulesOf(state.rules);
    const [plain, critical] = rules
      ? hitChances(dice, needs, rules)
      : [distributionOf(dice).atLeast(needs), 0];
    const isCritical = rollValue(roll) >= (rules?.critical.from ?? NEVER);
    const isPlain = wins && !isCritical && rollValue(roll) > (rules?.fumble.upTo ?? -NEVER);
    let change = (Number(isPlain) - plain) * this.worthOf(blow, victim, event.aim);
    if (critical > 0)
      change +=
        (Number(isCritical) - critical) *
        this.worthOf(madeCritical(blow, rules?.critical.multiplier), victim, event.aim);
    return this.luck(attacker, 'attack', victim.team, change);
  }

  private parry({ by, against, attack, defense }: OwnEvent<'parry'>): RollLuck | undefined {
    const [parrier, { blow }] = [this.watch.fighter(by), this.watch.fighter(against)];
    const { roll } = defense;
    parrier.acted++;
    if (!blow || !roll || this.isOld(roll, attack.roll)) return undefined;
    const { dice, needs, wins } = contest({ ...defense, roll }, attack, MARGIN_TO_PARRY);
    const change = (distributionOf(dice).atLeast(needs) - Number(wins)) * this.worthOf(blow, parrier);
    return this.luck(parrier, 'parry', parrier.team, change);
  }

  private damage(event: DamageEvent): RollLuck | undefined {
    const { by, cause, roll, bonusRoll, bonus, multiplier, piercing, stuns } = event;
    // Blows in a row from one hand may be a blast's, with one roll.
    if (by !== this.lastHarmBy) this.watch.catchUp();
    this.lastHarmBy = by;
    const victim = this.watch.fighter(event.target);
    this.watch.look(victim);
    if (cause === 'ruling' || this.isOld(roll, bonusRoll)) return undefined;
    const blow = { dice: roll.dice, bonusDice: bonusRoll?.dice, bonus, multiplier, piercing, stuns };
    const shown = rollValue(roll) + (bonusRoll ? rollValue(bonusRoll) : 0);
    const { mean, after } = this.aftermath(blow, victim, event.aim, event.protection, shown);
    const roller = cause === 'attack' && by !== undefined ? this.watch.fighter(by) : victim;
    return this.luck(roller, 'damage', victim.team, after - mean);
  }

  /** What a high roll is worth is left to the weights' `trust`. */
  private initiative({ by, roll, tie }: OwnEvent<'initiative'>): RollLuck | undefined {
    if (tie || this.isOld(roll)) return undefined;
    const fighter = this.watch.fighter(by);
    const chance = this.scales.weigh(this.watch).chanceOf(fighter.team);
    const spread = distributionOf(roll.dice);
    const height = 1 - spread.atLeast(rollValue(roll)) - spread.atLeast(rollValue(roll) + 1);
    return this.luck(fighter, 'initiative', fighter.team, height * chance * (1 - chance));
  }

  /** What a blow that has yet to be rolled does to the chance of its victim's team. */
  private worthOf(blow: Blow, victim: Watched, aim?: string): number {
    const { mean } = this.aftermath(
      blow,
      victim,
      aim,
      this.ruleset.bodyOf(victim.combatant, aim)?.protection,
    );
    return mean - this.scales.chanceWith(victim, 0, false);
  }

  /**
   * The chance of the victim's team once a blow has landed: on average, and with the total that its dice showed. Short
   * of felling, it is taken as a straight line in the damage, whose mean the odds give exactly.
   */
  private aftermath(blow: Blow, victim: Watched, aim?: string, armour = 0, shown = 0) {
    const scales = this.scales.weigh(this.watch, victim);
    const isMount = aim === 'mount';
    const hp = isMount ? victim.mountLife : victim.life;
    // G8: only a person can be stunned.
    if (hp === 0 || (blow.stuns && aim !== undefined)) {
      const mean = scales.chanceWith(victim, 0, false);
      return { mean, after: mean };
    }
    const damage = damageOf(blow);
    const fells = chanceToFell(damage, { hp, maxHp: hp, stun: hp, protection: armour });
    const wound = meanDamage(damage, armour, hp) - fells * hp;
    const usual = fells < 1 ? Math.min(hp - 1, wound / (1 - fells)) : 0;
    const step = Math.min(usual, hp - usual) / 2;
    const light = scales.chanceWith(victim, usual - step, isMount);
    const slope = step > 0.01 ? (scales.chanceWith(victim, usual + step, isMount) - light) / (2 * step) : 0;
    const unhurt = light - slope * (usual - step);
    const felled = fells > 0 ? scales.chanceWith(victim, hp, isMount) : 0;
    const points = damageAfter(shown + blow.bonus, blow.multiplier, pierced(armour, blow.piercing));
    return {
      mean: fells * felled + (1 - fells) * unhurt + slope * wound,
      after: points >= hp ? felled : unhurt + slope * points,
    };
  }

  /** What one team gains the others lose, each in proportion to its chance. */
  private luck(roller: Watched, kind: RollKind, team: number, raw: number): RollLuck | undefined {
    const { teams, trust } = this.weights;
    if (team < 0) return undefined;
    const change = raw * trust[kind];
    let changes = team === 0 ? [change, -change] : [-change, change];
    if (teams.length !== 2) {
      const scales = this.scales.weigh(this.watch);
      const chances = teams.map((_, other) => (other === team ? 0 : scales.chanceOf(other)));
      const rest = totalOf(chances);
      changes = chances.map((each, other) =>
        rest === 0 ? 0 : other === team ? change : (-change * each) / rest,
      );
    }
    return { by: roller.combatant.id, kind, changes };
  }

  /** Dice that were on the table at the start are no longer a matter of chance. */
  private isOld(roll: Roll, other?: Roll): boolean {
    return this.alreadyRolled.some((each) => each === roll || each === other);
  }
}
