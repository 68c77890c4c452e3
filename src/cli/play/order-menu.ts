import { OrderChoices } from '../../engine/choosing/order-choices.js';
import type { Choice as Asked } from '../../engine/core/decisions.js';
import { amended, type Destination, type Option, type Order, PASS } from '../../engine/core/orders.js';
import { present } from '../../engine/core/state.js';
import type { Fight } from '../../engine/history/fight.js';
import type { Field, Fields } from '../../schema/fields.js';
import type { TermId } from '../../text/game-text.js';
import { capitalised } from '../../text/language.js';
import { nameDoor } from '../../text/maps/doors.js';
import {
  describeDestination,
  describeOrder,
  describeOutlook,
  describeTarget,
  groupOptions,
  type OptionGroup,
  whereIs,
} from '../../text/orders/describe.js';
import type { Speaker } from '../../text/speaker.js';
import { Form } from './forms.js';
import { entryIf, type MenuItem, pick } from './prompts.js';

/** With one legal option there is nothing more to choose, so its menu entry spells it out. */
const isSettled = ({ legal }: OptionGroup) => legal.length === 1;

const sampleOf = ({ legal, options }: OptionGroup): Order => (legal[0] ?? options[0])?.order ?? PASS;

/** The menus that lead to one order. */
export class OrderMenu {
  private readonly form: Form;
  private readonly rules: OrderChoices;

  constructor(
    private readonly speaker: Speaker,
    private readonly fight: Fight,
    private readonly decision: Asked,
  ) {
    this.form = new Form(speaker, fight.state);
    this.rules = new OrderChoices(fight.ruleset, fight.state, decision);
  }

  /** One entry to an action, each leading to its own further questions. */
  choices(moveBefore?: Destination, allies = false): MenuItem<() => Promise<Order>>[] {
    const { speaker, fight, decision } = this;
    const options = fight.options({ moveBefore, allies });
    const groups = groupOptions(
      speaker,
      decision.by,
      decision.kind === 'order' ? this.rules.withBlasts(options) : options,
    );
    const movable = decision.kind === 'order' && !moveBefore;
    const gaits = movable ? this.rules.gaits : [];
    const actions = groups.filter((group) => this.isOpen(group) && !gaits.includes(sampleOf(group).do));
    const refused = groups.filter(
      (group) => !this.isOpen(group) && group.options[0]?.refusal?.code !== 'wrong-mode',
    );
    const canMoveFirst = movable && this.rules.hasSideMoves;
    return [
      ...actions.map((group) => ({
        label: this.labelOf(group),
        value: () => this.complete(group, moveBefore),
      })),
      ...gaits.map((gait) => ({
        label: `${speaker.termOrId('orders', gait)}…`,
        value: async () => this.rules.moveOrder(gait, await this.destination(this.rules.fieldsOf(gait))),
      })),
      ...entryIf(canMoveFirst, speaker.say(['Moverse y luego actuar…', 'Move, then act…']), () =>
        this.moveFirst(),
      ),
      ...entryIf(
        decision.kind === 'order' && !allies,
        speaker.say(['Contra un aliado…', 'Against an ally…']),
        () => this.ask(speaker.say(['¿Qué acción?', 'Which action?']), moveBefore, true),
      ),
      ...entryIf(refused.length > 0, speaker.say(['¿Por qué no…?', 'Why not…?']), () =>
        this.whyNot(refused, moveBefore),
      ),
    ];
  }

  private isOpen(group: OptionGroup): boolean {
    return group.legal.length > 0 || this.rules.canAimAtPoint(sampleOf(group));
  }

  private async ask(question: string, moveBefore?: Destination, allies = false): Promise<Order> {
    return (await pick(question, this.choices(moveBefore, allies)))();
  }

  private labelOf(group: OptionGroup): string {
    return isSettled(group) && !this.rules.isRide(sampleOf(group))
      ? this.describe(group.legal[0] as Option)
      : `${group.label}…`;
  }

  private describe(option: Option): string {
    return [
      describeOrder(this.speaker, this.decision.by, option.order),
      describeOutlook(this.speaker, option),
    ]
      .filter(Boolean)
      .join(' — ');
  }

  /** Under a heading that already names the action. */
  private describeTarget(option: Option): string {
    const { order, refusal, warning } = option;
    const outlook = describeOutlook(this.speaker, option);
    const name =
      order.door === undefined
        ? describeTarget(this.speaker, order)
        : capitalised(nameDoor(this.speaker, order.door));
    if (refusal || warning) return outlook.startsWith(name) ? outlook : `${name} — ${outlook}`;
    const from = whereIs(this.speaker, this.decision.by);
    const move = order.moveBefore ? ` (${describeDestination(this.speaker, order.moveBefore, from)})` : '';
    return [`${name}${move}`, outlook].filter(Boolean).join(' — ');
  }

  private async whyNot(refused: readonly OptionGroup[], moveBefore?: Destination): Promise<Order> {
    const reasons = refused.map(
      ({ label, options: [first] }) => `${label}: ${first && describeOutlook(this.speaker, first)}`,
    );
    return this.ask(reasons.join('\n'), moveBefore);
  }

  private async moveFirst(): Promise<Order> {
    const moveBefore = await this.destination(this.rules.fieldsOf('move'));
    const fault = this.fight.check({ do: 'other', moveBefore });
    // Handing the faulty order back lets the session explain it, as it does any other.
    if (fault) return { do: 'other', moveBefore };
    return this.ask(this.speaker.say(['¿Y después?', 'And then?']), moveBefore);
  }

  private async complete(group: OptionGroup, moveBefore?: Destination): Promise<Order> {
    const { label, options, legal } = group;
    const sample = sampleOf(group);
    const fields = this.rules.fieldsOf(sample.do);
    if (this.rules.isRide(sample)) return this.rules.moveOrder(sample.do, await this.destination(fields));
    const choices = options.map((option) => ({
      value: option,
      label: this.describeTarget(option),
      disabled: option.refusal !== undefined,
    }));
    const { state } = this.fight;
    const extra = async (key: string) => ({ [key]: await this.form.one(key, fields[key] as Field) });
    const hasBlast = this.rules.blastOf(sample) !== undefined;
    const atPoint = {
      order: amended(sample, { target: undefined, aim: undefined, ...(moveBefore && { moveBefore }) }),
    };
    if (hasBlast && state.mapped)
      choices.push({
        value: atPoint,
        label: this.speaker.say(['A un punto…', 'At a point…']),
        disabled: false,
      });
    const only = legal.length === 0 ? atPoint : isSettled(group) && !(hasBlast && state.mapped) && legal[0];
    const chosen = only || (await pick(label, choices));
    const area = chosen === atPoint ? await extra('at') : hasBlast && !state.mapped && (await extra('also'));
    const order: Order = { ...chosen.order, ...area };
    if (fields.text) return { ...order, ...(await extra('text')) };
    if (fields.to && order.do !== 'move') {
      const line = this.fight.state.mapped ? await this.destination(fields, true) : {};
      const own = {};
      for (const key of this.fight.ruleset.typedFields ?? [])
        if (fields[key]) Object.assign(own, await extra(key));
      return amended<Order>(order, { ...line, ...own });
    }
    const isShot = 'distance' in this.rules.typedFields(order);
    const aimed = isShot ? { ...order, ...(await extra('distance')) } : order;
    const canMoveAfter =
      fields.moveAfter &&
      !this.fight.check(amended(aimed, { moveAfter: { altitude: this.rules.self.altitude } }));
    const moveAfter = canMoveAfter
      ? await this.destination(this.rules.fieldsOf('move'), true, 'moveAfter')
      : {};
    return Object.keys(moveAfter).length > 0 ? amended(aimed, { moveAfter }) : aimed;
  }

  private async destination(
    fields: Fields,
    optional = false,
    title: TermId<'keys'> = 'to',
  ): Promise<Destination> {
    const { speaker, form } = this;
    const { state, self, movesInPlace, canClimb } = this.rules;
    const typed =
      (...keys: string[]) =>
      () =>
        form.all(Object.fromEntries(keys.flatMap((key) => (fields[key] ? [[key, fields[key]]] : []))));
    const fixed = (destination: Destination) => ({
      label: describeDestination(speaker, destination),
      value: async () => destination,
    });
    const others = present(state).filter(
      (other) => other !== self && !other.out && (state.mapped || other.altitude !== self.altitude),
    );
    const inPlace = movesInPlace.filter((move) => Object.keys(move).every((key) => key in fields));
    const flies = fields.altitude && canClimb;
    const stay = speaker.say(
      optional ? ['No hace falta', 'No need'] : ['Cambiar de posición', 'Shift position'],
    );
    const toPlace = speaker.say(['A un punto… (está en {x}; {y})', 'To a place… (it is at {x}; {y})'], self);
    const choices: MenuItem<() => Promise<Destination>>[] = [
      ...entryIf(optional || !state.mapped, stay, async () => ({})),
      ...entryIf(state.mapped, toPlace, flies ? typed('to', 'altitude') : typed('to')),
      ...entryIf(flies, speaker.say(['Subir o bajar…', 'Climb or descend…']), typed('altitude')),
      ...inPlace.map(fixed),
      ...others.map(({ id }) => fixed({ toward: id })),
    ];
    return choices.length === 1
      ? (choices[0]?.value() ?? {})
      : (await pick(speaker.term('keys', title), choices))();
  }
}
