import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { diceOf } from '../../dice/notation.js';
import { generatorFor, rollDice } from '../../dice/random.js';
import type { Order } from '../../engine/core/orders.js';
import type { Fight } from '../../engine/history/fight.js';
import { rulingKinds } from '../../engine/rulings/index.js';
import type { Field, Fields } from '../../schema/fields.js';
import { randomMap, SIDE } from './maps.js';

/** Makes up commands for a fight from the descriptions of their fields, so a new order or ruling is covered. */
export class Improviser {
  private readonly generator;

  constructor(
    private readonly fight: Fight,
    seed: number,
  ) {
    this.generator = generatorFor(seed);
  }

  between(min: number, max: number): number {
    return uniformInt(this.generator, min, max);
  }

  pick<T>(values: readonly T[]): T {
    return values[this.between(0, values.length - 1)] as T;
  }

  /** Each kind of order is as likely as any other, however many targets it has. */
  legalOrder(): Order {
    const { kind, dice = '' } = this.fight.decision ?? {};
    if (kind === 'roll')
      return this.pick([
        { do: 'roll-for-me' },
        { do: 'roll', total: rollDice(diceOf(dice), this.generator).total },
      ]);
    const legal = this.fight
      .options({ allies: this.between(0, 4) === 0 })
      .filter(({ order, refusal }) => !refusal && (order.do !== 'withdraw' || this.between(0, 9) === 0));
    const action = this.pick([...new Set(legal.map(({ order }) => order.do))]);
    return this.pick(legal.filter(({ order }) => order.do === action)).order;
  }

  /** A legal order with some of its fields made up, which may well be refused. */
  wildOrder(): object {
    const order = this.legalOrder();
    const { target, ...fields } = this.fight.ruleset.orderFields[order.do] ?? {};
    return { ...order, ...this.record(fields) };
  }

  ruling(): object {
    const { ruleset, state } = this.fight;
    const [name, { fields }] = this.pick(Object.entries(rulingKinds(ruleset)));
    if (name === 'map' && state.map) {
      const map = randomMap((min, max) => this.between(min, max));
      const strokes = { scale: this.pick([0.8, 1.25]), draw: { cover: map.cover } };
      return { do: name, ...this.pick([{ map }, { strokes }]) };
    }
    const ruling = { do: name, ...this.record(fields) };
    if (name.endsWith('check') && 'skill' in ruling)
      return { ...ruling, skill: this.pick(['PV', 'Nadar', 'Saltar']) };
    if (name !== 'add') return ruling;
    const from = this.pick(Object.keys(ruleset.templates));
    const place = state.mapped && { at: this.value({ kind: 'point' }, 'at') };
    const dice = this.pick(['app', 'real']);
    return { ...ruling, combatant: { from, team: this.team(), dice, count: this.between(1, 2), ...place } };
  }

  private team(): string {
    return `team${this.between(0, 2)}`;
  }

  /** The required fields, and one or two of the others. */
  private record(fields: Fields): object {
    const entries = Object.entries(fields);
    const chosen = entries.filter(([, { required }]) => required || this.between(0, entries.length) < 2);
    return Object.fromEntries(chosen.map(([key, field]) => [key, this.value(field, key)]));
  }

  private value(field: Field, key: string): unknown {
    if (field.clearable && this.between(0, 3) === 0) return null;
    switch (field.kind) {
      case 'number':
        return this.between(
          Math.max(Math.ceil(field.min), -4),
          Math.min(field.max, key === 'count' ? 2 : 14),
        );
      case 'text':
      case 'id':
        if (key === 'door') return this.pick(['door-1', 'door-2']);
        return key === 'team' || key === 'winner' ? this.team() : this.pick(['smoke', 'sword']);
      case 'flag':
        return this.pick([true, false]);
      case 'dice':
        return this.pick(['3', '1d6', '2d6-1d4', '1d4-3', '99']);
      case 'point':
        if (this.fight.state.map) return [this.between(0, SIDE), this.between(0, SIDE)];
        return [this.between(-12, 12), this.between(-12, 12)];
      case 'combatant':
        return this.pick(this.fight.state.combatants).id;
      case 'choice':
      case 'named':
        return this.pick(field.values);
      case 'list':
        return Array.from({ length: this.between(1, 2) }, () => this.value(field.of, key));
      case 'map':
        return { ammo: this.value(field.of, key) };
      case 'record':
        return field.catalogue ? this.pick(Object.keys(field.catalogue)) : this.record(field.fields);
    }
  }
}
