import type { Logged } from '../../engine/core/events.js';
import { type Combatant, who } from '../../engine/core/state.js';
import { updateCopy } from '../../engine/history/growing-lists.js';
import { readOrder } from '../../formats/commands/commands.js';
import { rulesetOf } from '../../games/index.js';
import { isData } from '../../schema/data.js';
import { InputError, type Problem, problem, refuse } from '../../schema/problem.js';
import { readSeatRoll, refuseTooManyRolls, rollLimit } from '../checks/seat-rolls.js';
import type { Table, Watcher } from '../fights/table.js';
import { secretSeed } from '../ids.js';
import type { Command, FightView, Pointed } from '../protocol.js';
import type { Seat } from '../seats/seat.js';
import type { Seats } from '../seats/seats.js';
import type { FoggedPicture } from '../storage/pictures.js';
import { printOf } from '../views/marks.js';
import { type Audience, PlayerView, sharedAudience, teamsWith } from '../views/player-view.js';
import { PublicError, publicly } from '../views/refusal.js';
import { countdownOf } from '../waiting/time-limit.js';
import { readAnswer, readCommand, readPlans, readPoint, readStanding } from './read-command.js';

interface Snapshot {
  readonly view: FightView;
  /** An event that has not changed is the same object as the last time. */
  readonly events: readonly Logged[];
}

/** Where a participant is kept in step. After `dismiss` or `fail` it has to stop watching. */
interface Screen extends Pick<Watcher, 'dismiss'> {
  /** Takes a message, as JSON. */
  send(message: string): void;
  /** Its view could not be made, which is no reason to hold up the others. */
  fail(error: unknown): void;
}

/** The game master or a seat, at one table: all that they can see of its fight, and do in it. */
export abstract class Participant {
  constructor(
    readonly table: Table,
    readonly seat?: Seat,
  ) {}

  /** Takes it as it arrived, and resolves once it is stored and every watcher has been shown it. */
  async command(written: unknown): Promise<void> {
    const { table, seat } = this;
    if (!isData(written) || written.type !== 'point') return this.obey(written);
    if (seat?.kind === 'screen') refuse('not-allowed');
    return table.point(
      publicly(() => readPoint(table.fight, written)),
      seat,
    );
  }

  protected abstract obey(written: unknown): Promise<void>;

  /** What may be told of a seat with these combatants that points; undefined if not even that it does. */
  protected abstract pointer(combatants: readonly string[]): Pick<Pointed, 'by'> | undefined;

  /** It shares objects with the fight, so it holds only during the table's turn. */
  protected abstract see(): Snapshot;

  /** Does whatever is slow in the next `see`. */
  protected async prepare(): Promise<void> {}

  look(): Promise<Snapshot> {
    return this.table.look(async () => {
      await this.prepare();
      const { view, events } = this.see();
      return { view: structuredClone(view), events: [...events] };
    });
  }

  /** A seat's combatants as it sees them, but with the fight's own ids. */
  async own(): Promise<Combatant[]> {
    return [];
  }

  /** B8: under fog, the map's picture, of which a player may have only some tiles. */
  async foggedPicture(): Promise<FoggedPicture | undefined> {
    return undefined;
  }

  /** To give to the table's `watch`. */
  watcher({ send, dismiss, fail }: Screen): Watcher {
    const sent: Logged[] = [];
    let lastView = '';
    const update = () => {
      const { view, events } = this.see();
      const before = sent.length;
      const keep = updateCopy(sent, events);
      const text = JSON.stringify(view);
      // A message with nothing new in it would tell a player that something unseen has happened.
      if (text === lastView && keep === before && keep === sent.length) return;
      lastView = text;
      const now = view.countdown ? `"now":${Date.now()},` : '';
      send(
        `{"type":"view","view":${text},${now}"keep":${keep},"events":${JSON.stringify(sent.slice(keep))}}`,
      );
    };
    const updateOrFail = () => {
      try {
        update();
      } catch (error) {
        fail(error);
      }
    };
    const showPoint: Watcher['showPoint'] = (at, by) => {
      const who = by ? this.pointer(by) : {};
      if (who)
        send(JSON.stringify({ type: 'pointed', at, role: by ? 'seat' : 'master', ...who } satisfies Pointed));
    };
    return {
      seat: this.seat?.id,
      prepare: () => this.prepare().catch(fail),
      update: updateOrFail,
      showPoint,
      dismiss,
    };
  }
}

export class Master extends Participant {
  protected obey(written: unknown): Promise<void> {
    return this.table.command(() => readCommand(this.table.fight, written));
  }

  protected pointer([by]: readonly string[]) {
    return { by };
  }

  protected see(): Snapshot {
    return { view: this.table.view, events: this.table.fight.events };
  }
}

export class Player extends Participant {
  private readonly player = new PlayerView();
  private readonly rolls = rollLimit();

  constructor(
    table: Table,
    override readonly seat: Seat,
    private readonly seats: Seats,
    private readonly secretNumberFor: (text: string) => number,
  ) {
    super(table, seat);
  }

  protected pointer(combatants: readonly string[]) {
    return this.player.pointer(combatants, this.audience);
  }

  protected async obey(written: unknown): Promise<void> {
    if (!isData(written) || written.type === 'answer') return this.answer(written);
    if (written.type === 'plan' || written.type === 'plans') return this.plan(written);
    if (written.type === 'set-standing') return this.setStanding(written);
    return written.type === 'rule' ? this.roll(written.ruling) : refuse('not-allowed');
  }

  private async answer(written: unknown): Promise<void> {
    const answer = publicly(() => readAnswer(written));
    let decider: string | undefined;
    const translate = (): Command => {
      const { ruleset, state: real, decision: awaited } = this.table.fight;
      const { state, decision } = this.see().view;
      if (!decision || !awaited) refuse('not-your-decision');
      if (answer.decision !== decision.id) refuse('stale-decision');
      // Read against what the seat sees, so that to name someone hidden is to name nobody.
      const given = publicly(() => readOrder(rulesetOf(state.ruleset), state, decision.by, answer.order));
      const order = this.player.realOrder(given);
      decider = awaited.by;
      const read = readOrder(ruleset, real, decider, order);
      return {
        type: 'answer',
        decision: awaited.id,
        order: this.player.onSeenGround(this.table.fight, read),
      };
    };
    await this.table.command(translate).catch((error) => this.refuseFor(decider, error));
  }

  private async plan(written: unknown): Promise<void> {
    let owner: string | undefined;
    const translate = (): Command => {
      const { state, seat: shown = [] } = this.see().view;
      if (shown.length === 0) refuse('not-allowed');
      const plans = publicly(() => readPlans(state, written, shown.length)).map((planned) => {
        const combatant = shown.includes(planned.combatant) && this.player.realId(planned.combatant);
        if (!combatant) refuse('not-allowed');
        if (who(state, planned.combatant).profile.control === 'tactic')
          throw new PublicError([problem('plan-for-tactic')]);
        return {
          ...planned,
          combatant,
          orders: planned.orders?.map((order) => this.player.realOrder(order)),
        };
      });
      owner = plans[0]?.combatant;
      return { type: 'plans', plans, seat: this.audience.own };
    };
    await this.table.command(translate).catch((error) => this.refuseFor(owner, error));
  }

  private async setStanding(written: unknown): Promise<void> {
    const command = publicly(() => readStanding(this.table.fight.ruleset, written));
    let owner: string | undefined;
    const translate = (): Command => {
      const isOwn = this.see().view.seat?.includes(command.combatant);
      owner = (isOwn && this.player.realId(command.combatant)) || refuse('not-allowed');
      return { ...command, combatant: owner };
    };
    await this.table.command(translate).catch((error) => this.refuseFor(owner, error));
  }

  private roll(written: unknown): Promise<void> {
    return this.table.command(() => {
      const { state, seat: shown = [] } = this.see().view;
      const { by, ruling } = publicly(() => readSeatRoll(state, shown, written));
      const id = this.player.realId(by) ?? refuse('not-allowed');
      if (!this.rolls.allows('')) refuse('too-fast');
      if (ruling.do !== 'answer-check') publicly(() => refuseTooManyRolls(this.table.fight, id));
      const whose = ruling.do === 'roll' ? { ...ruling, target: id } : { ...ruling, targets: [id] };
      return { type: 'aside', ruling: whose, seed: secretSeed() };
    });
  }

  /** Once an order for someone is translated, a refusal speaks of the fight as the game master knows it. */
  private refuseFor(by: string | undefined, error: unknown): never {
    if (by === undefined || !(error instanceof InputError)) throw error;
    const told = (fault: Problem) =>
      fault.params?.file ? problem('not-saved') : this.player.problem(fault, by);
    throw new PublicError(error.problems.map(told));
  }

  override own(): Promise<Combatant[]> {
    return this.table.look(async () => {
      await this.prepare();
      const { state, seat = [] } = this.see().view;
      return seat.map((shown) => ({ ...who(state, shown), id: this.player.realId(shown) ?? shown }));
    });
  }

  override foggedPicture(): Promise<FoggedPicture | undefined> {
    return this.table.look(async () => {
      await this.prepare();
      this.see();
      return this.player.picture;
    });
  }

  private get audience(): Audience {
    const { fight, settings } = this.table;
    if (this.seat.kind === 'screen') return sharedAudience(fight.players, settings.opened);
    const own = this.seat.combatants;
    return { own, teams: teamsWith(fight.state, own), opened: settings.opened };
  }

  protected override prepare(): Promise<void> {
    return this.player.prepare(this.table.fight, this.audience);
  }

  protected see(): Snapshot {
    const { seat, seats, table } = this;
    // It may have been revoked or moved while this waited for its turn.
    if (seats.find(seat.id) !== seat) refuse(seats.find(seat.id) ? 'stale-decision' : 'bad-token');
    const { id, fight } = table;
    const { events, decision, ...sight } = this.player.look(fight, this.audience);
    const countdown = sight.deciding ? countdownOf(table.settings) : undefined;
    const view: FightView = {
      id,
      name: fight.encounter.name ?? '',
      role: seat.kind === 'screen' ? 'screen' : 'seat',
      // The fight's own ids are consecutive, so their gaps would count the hidden turns.
      decision: decision && { id: this.secretNumberFor(`${id} ${fight.journal.serial}`), ...decision },
      ...sight,
      ...(countdown && { countdown }),
      ...(table.settings.shared && { story: printOf([sight.state, events.length, events.at(-1)]) }),
    };
    return { view, events };
  }
}
