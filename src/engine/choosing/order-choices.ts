import type { Fields } from '../../schema/fields.js';
import { isProblem, type Problem, problem } from '../../schema/problem.js';
import { distance, isWithin, type Point } from '../../space/distance.js';
import { firstMetres } from '../../space/routes.js';
import { doorOrders } from '../battlefield/doors.js';
import { adjustmentOf } from '../combat/adjustments.js';
import { meansNamed } from '../combat/ammunition.js';
import { oddsOf, oddsOfEach } from '../combat/odds.js';
import { targetsOf } from '../combat/targets.js';
import { useIn } from '../combat/uses.js';
import type { Choice, Decision } from '../core/decisions.js';
import { amended, type Destination, type Option, type Order, orderNamed } from '../core/orders.js';
import type { ScreenRules } from '../core/ruleset.js';
import { type Combatant, type State, who } from '../core/state.js';
import { abilitiesOf, abilityWithId } from '../sheets/abilities.js';
import { weaponsCarried } from '../sheets/weapons.js';
import { aimOf } from './on-map.js';
import type { Intent, Stride } from './previews.js';
import { isForEnemies } from './use-options.js';

/** What has been settled so far of an order in the making. */
export interface Settled {
  readonly destination?: Destination;
  /** For an action that leaves room for a move. */
  readonly when?: 'moveBefore' | 'moveAfter';
  readonly allies?: boolean;
}

const atPoint = ({ weapon, ability }: Pick<Order, 'weapon' | 'ability'>, at: Point): Order =>
  ability === undefined ? { do: 'attack', weapon, at } : { do: 'use', ability, at };

/**
 * What someone may choose for one decision, for the menus of the page and the terminal. It reads nothing but the
 * state that it is given, so a phone asks it about a player's own.
 */
export class OrderChoices {
  readonly self: Combatant;

  constructor(
    readonly ruleset: ScreenRules,
    readonly state: State,
    readonly decision: Choice,
  ) {
    this.self = who(state, decision.by);
  }

  /** The same choices with this much more on the decider's next attack. */
  withAttackModifier(modifier: number): OrderChoices {
    if (modifier === 0) return this;
    const { ruleset, state, decision } = this;
    const before = adjustmentOf(state, decision.by, 'attack');
    const sum = (before?.modifier ?? 0) + modifier;
    const adjusted = { ...before, target: decision.by, roll: 'attack', modifier: sum };
    const adjustments = [adjusted, ...state.adjustments.filter((other) => other !== before)];
    return new OrderChoices(ruleset, { ...state, adjustments }, decision);
  }

  /** What has been declared for that second, or else for the one being decided. */
  intents(second?: number): Intent[] {
    const { second: own }: Decision = this.decision;
    return this.ruleset.previews?.intents(this.state, second ?? own) ?? [];
  }

  /** Whether it attacks the decider, or is a blast that would catch them where they stand. */
  isThreat(intent: Intent): boolean {
    if (useIn(this.state, intent.by, intent.order)?.isAttack === false) return false;
    const { target, also } = intent.order;
    const { blast } = aimOf(this.state, intent);
    const { self } = this;
    if (target === self.id || also?.includes(self.id)) return true;
    return Boolean(blast && this.state.mapped && isWithin(distance(blast.centre, self), blast.radius));
  }

  /** Whom a yes-or-no question is about. */
  get against(): string | undefined {
    const { against }: Decision = this.decision;
    return against;
  }

  targets(allies = false): Combatant[] {
    return targetsOf(this.state, this.self, allies);
  }

  fieldsOf(action: string): Fields {
    return this.ruleset.orderFields[action] ?? {};
  }

  refusalOf(order: Order): Problem | undefined {
    return this.ruleset.check(this.state, this.decision, order) ?? undefined;
  }

  /** The orders that are nothing but a move, such as `move` itself: they have a destination and no deed. */
  get gaits(): string[] {
    return Object.entries(this.ruleset.orderFields).flatMap(([name, { to, target, moveBefore }]) =>
      to && !target && !moveBefore ? name : [],
    );
  }

  moveOrder(gait: string, destination: Destination): Order {
    return amended(orderNamed(this.ruleset.orderFields, gait), destination);
  }

  allowsMove(destination: Destination): boolean {
    return !this.refusalOf(this.moveOrder('move', destination));
  }

  /** Whether the decider could move at all, if only to where it already is. */
  get canMove(): boolean {
    return this.allowsMove(this.state.mapped ? { to: [this.self.x, this.self.y] } : {});
  }

  get canClimb(): boolean {
    return 'altitude' in this.fieldsOf('move') && this.allowsMove({ altitude: this.self.altitude + 0.1 });
  }

  /** Whether the game lets a move go with an action. */
  get hasSideMoves(): boolean {
    return 'moveBefore' in this.fieldsOf('attack');
  }

  get strides(): Stride[] {
    const { ruleset, state, decision } = this;
    return (decision.kind === 'order' && ruleset.previews?.strides(state, decision)) || [];
  }

  /** The legal moves that name no place, such as mounting. */
  get movesInPlace(): Destination[] {
    return (this.ruleset.movesInPlace ?? []).filter((move) => this.allowsMove(move));
  }

  /** Those, the usual climbs and descents, and with no map a shift of position. */
  get readyMoves(): Destination[] {
    const climbs = this.ruleset.previews?.heights?.(this.self).map((altitude) => ({ altitude })) ?? [];
    const others = [...climbs, ...(this.state.mapped ? [] : [{}])];
    return [...this.movesInPlace, ...others.filter((move) => this.allowsMove(move))];
  }

  /** The fields with which this decider's destination can be typed. */
  get destinationFields(): Fields {
    const { to, toward, altitude } = this.fieldsOf('move');
    const { canClimb, state } = this;
    return {
      ...(state.mapped && to && { to }),
      ...(canClimb && altitude && { altitude }),
      ...((state.mapped || canClimb) && toward && { toward }),
    };
  }

  /** G9: the radius of an order that can be aimed at a point, or at several people. */
  blastOf(order: Order): number | undefined {
    return this.fieldsOf(order.do).at && meansNamed(this.self, order)?.blast;
  }

  /** G9: whether an order's weapon or ability could be thrown at a point on the map, whoever is in sight or in range. */
  canAimAtPoint(order: Order): boolean {
    if (!this.state.mapped || this.blastOf(order) === undefined) return false;
    const refusal = this.refusalOf(atPoint(order, [this.self.x, this.self.y]));
    return !refusal || refusal.code === 'point-too-far';
  }

  /** Whether an order is allowed, and is a ride across the map and nothing else, as a gallop is. */
  isRide(order: Order): boolean {
    const { to, target } = this.fieldsOf(order.do);
    return (
      Boolean(this.state.mapped && to && !target) && !this.gaits.includes(order.do) && !this.refusalOf(order)
    );
  }

  /** The fields of a legal order that are typed rather than picked from its options. */
  typedFields(order: Order): Fields {
    const isTyped: Record<string, boolean> = {
      text: true,
      ...Object.fromEntries(this.ruleset.typedFields?.map((key) => [key, order.target !== undefined]) ?? []),
      distance: order.target !== this.self.id && !this.refusalOf(amended(order, { distance: 0 })),
      also: !this.state.mapped && this.blastOf(order) !== undefined,
    };
    const fields = this.fieldsOf(order.do);
    return Object.fromEntries(
      Object.entries(isTyped).flatMap(([key, typed]) => (typed && fields[key] ? [[key, fields[key]]] : [])),
    );
  }

  /** An option with its typed fields filled in. A distance or more victims change its odds. */
  filledIn(option: Option, typed: Partial<Omit<Order, 'do'>>): Option {
    const order = amended(option.order, typed);
    if (typed.distance === undefined && !typed.also) return { ...option, order };
    const prospect = this.ruleset.prospect(this.state, this.self, order);
    const odds = isProblem(prospect) ? undefined : oddsOf(prospect);
    return {
      order,
      refusal: this.refusalOf(order),
      odds,
      healing: option.healing,
      caught: this.caughtBy(order),
    };
  }

  /** G9: a blast thrown at a point. */
  blastAt(
    means: Pick<Order, 'weapon' | 'ability'>,
    at: Point,
    { destination, when = 'moveBefore' }: Settled,
  ): Option {
    const order = amended(atPoint(means, at), destination ? { [when]: destination } : {});
    const refusal = this.refusalOf(order);
    if (refusal) return { order, refusal };
    const warning = this.ruleset.warningOf?.(this.state, this.self, order) ?? undefined;
    return { order, warning, caught: this.caughtBy(order) ?? [] };
  }

  /** B4: the order that works a door, with the move if the game allows both; none from out of reach. */
  doorOrder(door: string, destination?: Destination): Order | undefined {
    const alone: Order = {
      do: 'door',
      door,
      open: !this.state.map?.doors.find(({ id }) => id === door)?.open,
    };
    const moves =
      destination && this.hasSideMoves ? [{ moveBefore: destination }, { moveAfter: destination }] : [];
    const both = moves.map((move) => amended<Order>(alone, move)).find((order) => !this.refusalOf(order));
    return (
      both ?? (doorOrders(this.state, this.self).some((order) => order.door === door) ? alone : undefined)
    );
  }

  /** Of options that list allies as targets, those that do not, and the abilities that are meant for them. */
  withoutAllies(options: readonly Option[]): Option[] {
    const enemies = new Set(this.targets().map(({ id }) => id));
    const isForFriends = ({ ability: id }: Order) => {
      const ability = abilityWithId(this.self.sheet, id);
      return ability && !isForEnemies(ability);
    };
    return options.filter(({ order }) => {
      const { target, toward = target } = order;
      return toward === undefined || enemies.has(toward) || isForFriends(order);
    });
  }

  /** Every option, judged with what is settled. `known` are this same state's, allies included, if they are at hand. */
  options(
    { destination, when = 'moveBefore', allies }: Settled,
    known?: readonly Option[],
  ): readonly Option[] {
    const { ruleset, state, decision } = this;
    const plain =
      (known && (allies ? known : this.withoutAllies(known))) ?? ruleset.options(state, decision, { allies });
    if (!destination) return this.withBlasts(this.withMove(plain.map((option) => this.askingWhere(option))));
    const { gaits } = this;
    const ridesThere = ({ order }: Option) => !gaits.includes(order.do) && 'to' in this.fieldsOf(order.do);
    const takesSideMove = (option: Option) =>
      !ridesThere(option) && 'moveBefore' in this.fieldsOf(option.order.do);
    const sideMoves =
      when === 'moveBefore'
        ? ruleset.options(state, decision, { allies, moveBefore: destination }).filter(takesSideMove)
        : plain
            .filter(takesSideMove)
            .map((option) =>
              this.judged(amended(option.order, { moveBefore: undefined, moveAfter: destination }), option),
            );
    // A faster gait is only worth offering where a plain move falls short.
    const isShort = destination.toward !== undefined || this.movesTo(destination, 'move').length > 1;
    // Those that differ only in whom they head for become one.
    const rides = plain
      .filter(ridesThere)
      .filter(({ order }, index, all) => !order.toward || all[index - 1]?.order.do !== order.do);
    return [
      ...rides.map((option) =>
        this.judged(amended(option.order, { toward: undefined, ...destination }), option),
      ),
      ...(this.hasSideMoves ? this.withBlasts(sideMoves) : sideMoves),
      ...(isShort ? gaits : ['move']).flatMap((gait) => this.movesTo(destination, gait)),
    ];
  }

  private caughtBy(order: Order) {
    return oddsOfEach(this.ruleset.blastProspects?.(this.state, this.self, order) ?? []);
  }

  private judged(order: Order, like?: Option): Option {
    return { ...like, order, refusal: this.refusalOf(order) };
  }

  private askingWhere(option: Option): Option {
    const { order } = option;
    return !order.toward && this.isRide(order) ? { order, refusal: problem('destination-missing') } : option;
  }

  /** With nobody to aim at there is still the ground. */
  withBlasts(options: readonly Option[]): readonly Option[] {
    const { sheet } = this.self;
    const isListed = (one: Order) =>
      options.some(
        ({ order }) => order.do === one.do && order.weapon === one.weapon && order.ability === one.ability,
      );
    const missing = [
      ...weaponsCarried(sheet).map(({ id }): Order => ({ do: 'attack', weapon: id })),
      ...abilitiesOf(sheet).map(({ id }): Order => ({ do: 'use', ability: id })),
    ].filter((order) => this.canAimAtPoint(order) && !isListed(order));
    return [...missing.map((order) => this.judged(order)), ...options];
  }

  /** With nobody to head for there is still the map to pick a place on. */
  private withMove(options: readonly Option[]): readonly Option[] {
    if (options.some(({ order }) => order.do === 'move')) return options;
    const last = options.findLastIndex(({ order }) => order.target !== undefined);
    return options.toSpliced(last + 1, 0, this.judged(this.moveOrder('move', {})));
  }

  /** The move; and before it, if it is too long, the same way as far as the refusal says that it can go. */
  private movesTo(destination: Destination, gait: string): Option[] {
    const { ruleset, state, self } = this;
    const whole = this.judged(this.moveOrder(gait, destination));
    const { code = '', params: { limit, max } = {} } = whole.refusal ?? {};
    const farthest = { 'move-too-long': limit, 'gallop-length': max }[code];
    if (farthest === undefined) return [whole];
    const { to, altitude } = destination;
    const way =
      code === 'move-too-long' && ruleset.previews?.wayTo(state, self, destination, Number(farthest));
    const [x, y] = to ?? [self.x, self.y];
    const ahead = way ? [...way.via, way.end] : [{ x, y, altitude: altitude ?? self.altitude }];
    const stop = firstMetres(self, ahead, Number(farthest)).at(-1) ?? self;
    const shorter = this.moveOrder(gait, {
      ...(to && { to: [stop.x, stop.y] }),
      ...(altitude !== undefined && { altitude: stop.altitude }),
    });
    return [this.judged(shorter), whole];
  }
}
