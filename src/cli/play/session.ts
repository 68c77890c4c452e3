import type { Logged } from '../../engine/core/events.js';
import type { Order } from '../../engine/core/orders.js';
import { teamsOf } from '../../engine/core/state.js';
import { type Awaited, type Fight, UNATTENDED_ROUNDS } from '../../engine/history/fight.js';
import { sameBeginning } from '../../engine/history/growing-lists.js';
import { fieldsOfRuling, REASON, rulingsOffered } from '../../engine/rulings/offers.js';
import { readRound } from '../../formats/chat/round.js';
import { readOrder, readRuling } from '../../formats/commands/commands.js';
import { speakerFor } from '../../games/texts.js';
import { Table } from '../../host/fights/table.js';
import { suggestionIn } from '../../host/plans/suggestions.js';
import type { Command } from '../../host/protocol.js';
import { InputError, type Problem, refuseFaults } from '../../schema/problem.js';
import type { Language, Phrase } from '../../text/language.js';
import { describeDecision, describeOrder } from '../../text/orders/describe.js';
import { describePlayers } from '../../text/scenes/players.js';
import type { Speaker } from '../../text/speaker.js';
import { drawRoster, drawStretch } from '../narration.js';
import { drawPlans } from '../plans.js';
import type { SaveFile } from '../save-file.js';
import { paint, print, warn } from '../terminal.js';
import { TIMELINES } from '../timelines.js';
import { Form } from './forms.js';
import { askCorrection, askGoingBack } from './mending.js';
import { OrderMenu } from './order-menu.js';
import { Cancelled, entryIf, type MenuItem, pick, pickSome, type } from './prompts.js';
import { setUp } from './setup.js';

const RECAP_EVENTS = 12;

/** What a menu entry does: it may ask more, and may end in a command for the table. */
type Action = (() => Command | Promise<Command>) | (() => void);

const tableFor = (fight: Fight, store: SaveFile) =>
  new Table(fight, { id: store.path, store, roundsAtOnce: UNATTENDED_ROUNDS });

class TerminalTable {
  private printed: number;
  private table: Table;
  private leaving = false;
  private shownRound = 0;
  private showsDeclarations = false;

  constructor(
    private readonly language: Language,
    fight: Fight,
    private readonly save: SaveFile,
  ) {
    this.table = tableFor(fight, save);
    this.printed = fight.canUndo ? Math.max(0, fight.events.length - RECAP_EVENTS) : 0;
  }

  private get fight(): Fight {
    return this.table.fight;
  }

  private get speaker(): Speaker {
    return speakerFor(this.language, this.fight.state);
  }

  async run(): Promise<void> {
    // Before anything is asked, so that a folder that cannot be written is no loss.
    await this.table.begin();
    this.explain(this.table.problems);
    while (!this.leaving) {
      this.catchUp();
      const action = await this.ask().catch((error) => {
        if (!(error instanceof Cancelled)) throw error;
        this.leaving = true;
      });
      if (action) await this.attempt(action);
    }
    const params = { path: /\s/.test(this.save.path) ? `"${this.save.path}"` : this.save.path };
    print(
      paint(
        'dim',
        this.speaker.say(['Para continuar: asalto play {path}', 'To resume: asalto play {path}'], params),
      ),
    );
  }

  /** Does one thing and saves. A refusal is explained, and play goes on. */
  private async attempt(action: Action): Promise<void> {
    try {
      const command = await action();
      if (!command) return;
      const before = [...this.fight.events];
      await this.table.command(command);
      if (command.type === 'correct' || command.type === 'go-back') this.retell(before);
      if (command.type === 'undo') this.showUndone();
      this.explain(this.table.problems);
    } catch (error) {
      if (error instanceof Cancelled) return;
      if (!(error instanceof InputError)) throw error;
      this.explain(error.problems);
      if (error.problems[0]?.code === 'save-changed') this.reopen();
    }
  }

  private explain(problems: readonly Problem[] = []): void {
    for (const problem of problems) warn(this.speaker.placedProblem({ ...problem, path: undefined }), 'red');
  }

  /** Goes on from what another command has left in the save. */
  private reopen(): void {
    this.table = tableFor(this.save.open(), this.save);
    this.shownRound = 0;
    this.printed = Math.min(this.printed, this.fight.events.length);
  }

  private catchUp(): void {
    const { speaker } = this;
    const { events, state, decision, plans } = this.fight;
    for (const line of drawStretch(speaker, events, this.printed, this.showsDeclarations)) print(line);
    this.printed = events.length;
    if (!decision || (state.round !== this.shownRound && decision.kind !== 'roll')) this.showTable();
    else if (plans.awaited) print(...drawPlans(speaker, this.fight));
  }

  private showTable(): void {
    const { speaker } = this;
    const { state, decision } = this.fight;
    this.shownRound = state.round;
    const timeline = decision ? (TIMELINES[state.ruleset]?.draw(speaker, state) ?? []) : [];
    print('', ...timeline, '', ...drawRoster(speaker, state), ...drawPlans(speaker, this.fight));
  }

  private answer(decision: Awaited, order: Order): Command {
    return { type: 'answer', decision: decision.id, order };
  }

  private async ask(): Promise<Action> {
    const { speaker, fight } = this;
    const { decision } = fight;
    if (!decision)
      return pick(speaker.say(['El combate ha terminado.', 'The fight is over.']), [
        this.leave(),
        ...this.tools(),
      ]);
    const question = describeDecision(speaker, decision);
    if (decision.kind === 'roll') {
      const order = await this.askRoll(decision, question);
      if (order) return () => this.answer(decision, order);
    }
    if (decision.kind === 'ruling') {
      // A ruling comes first, so that a run of Enters does not go past the moment.
      const goOn = {
        label: speaker.say(['▶ Seguir', '▶ Go on']),
        value: () => this.answer(decision, { do: 'continue' }),
      };
      const rule = {
        label: speaker.say(['Decidir qué ocurre…', 'Rule on what happens…']),
        value: () => this.rule(),
      };
      return pick<Action>(question, [rule, goOn, ...this.tools(), this.leave()]);
    }
    const suggested = suggestionIn(fight);
    const orders = decision.kind === 'roll' ? [] : new OrderMenu(speaker, fight, decision).choices();
    const resume: Action = () => ({ type: 'accept', decision: decision.id });
    const first: MenuItem<Action> = fight.isAutomatic
      ? { label: speaker.say(['▶ Que sigan las tácticas', '▶ Let the tactics go on']), value: resume }
      : {
          label: `★ ${describeOrder(speaker, decision.by, suggested)}`,
          hint: speaker.say(['sugerencia', 'suggested']),
          value: () => this.answer(decision, suggested),
        };
    return pick(question, [
      first,
      ...entryIf(decision.kind === 'roll', speaker.say(['Escribir la tirada', 'Type the roll']), () => {}),
      ...orders.map((choice) => ({
        ...choice,
        value: async () => this.answer(decision, await choice.value()),
      })),
      ...this.tools(),
      this.leave(),
    ]);
  }

  /** Undefined when nothing is typed, which opens the menu. */
  private askRoll(decision: Awaited, question: string): Promise<Order | undefined> {
    const { speaker, fight } = this;
    const read = (total: string) => {
      if (total === '') return undefined;
      const order = readOrder(fight.ruleset, fight.state, decision.by, { do: 'roll', total });
      refuseFaults(fight.check(order));
      return order;
    };
    return type(
      speaker,
      question,
      read,
      speaker.say(['{min} a {max}; en blanco, el menú', '{min} to {max}; blank for the menu'], {
        min: decision.min ?? 0,
        max: decision.max ?? 0,
      }),
    );
  }

  private leave(): MenuItem<Action> {
    const value = () => {
      this.leaving = true;
    };
    return { label: this.speaker.say(['Salir (queda guardado)', 'Leave (it is saved)']), value };
  }

  private tools(): MenuItem<Action>[] {
    const { speaker, fight } = this;
    const tool = (label: Phrase, value: Action, offered = true) =>
      entryIf(offered, speaker.say(label), value);
    return [
      ...tool(['Ver la mesa', 'Show the table'], () => this.showTable()),
      ...tool(['Decisión del máster…', "Game master's ruling…"], () => this.rule()),
      ...tool(
        ['Dar órdenes por adelantado…', 'Give orders ahead…'],
        () => this.askPlan(),
        !fight.state.outcome,
      ),
      ...tool(['Deshacer', 'Undo'], () => ({ type: 'undo' }), fight.canUndo),
      ...tool(['Rehacer', 'Redo'], () => ({ type: 'redo' }), fight.canRedo),
      ...tool(
        ['Corregir una tirada…', 'Correct a roll…'],
        () => askCorrection(speaker, fight),
        fight.rolls().length > 0,
      ),
      ...tool(
        ['Volver atrás…', 'Go back…'],
        () => askGoingBack(speaker, fight, this.save.path),
        fight.canUndo,
      ),
      ...tool(
        this.showsDeclarations
          ? ['Ocultar las declaraciones', 'Hide declarations']
          : ['Ver las declaraciones', 'Show declarations'],
        () => {
          this.showsDeclarations = !this.showsDeclarations;
          this.printed = Math.max(0, this.printed - RECAP_EVENTS);
        },
      ),
    ];
  }

  /** The end of the story as it now stands, and the table. */
  private retell(before: readonly Logged[]): void {
    const { events } = this.fight;
    this.printed = Math.max(sameBeginning(before, events), events.length - RECAP_EVENTS);
    this.shownRound = 0;
  }

  private showUndone(): void {
    this.printed = this.fight.events.length;
    print(paint('magenta', this.speaker.say(['    ↶ Deshecho.', '    ↶ Undone.'])));
  }

  private async askPlan(): Promise<Command> {
    const { speaker, fight } = this;
    const plans = await type(
      speaker,
      speaker.say(['¿Quién hace qué?', 'Who does what?']),
      (line) => readRound(fight, line),
      speaker.say(['Ana: ataco al orco 1; seguir así', 'Ana: attack orc 1; keep on']),
    );
    return { type: 'plans', plans };
  }

  private async askPlayers(): Promise<Command> {
    const { speaker, fight } = this;
    const question = speaker.say(['¿Cuál es el bando de los jugadores?', "Which is the players' team?"]);
    const teams = teamsOf(fight.state).map((team) => ({ value: team, label: team }));
    return { type: 'set-players', players: await pickSome(speaker, question, teams, fight.players) };
  }

  private async rule(): Promise<Command> {
    const { speaker, fight } = this;
    const { ruleset, state } = fight;
    const kinds = rulingsOffered(ruleset, state)
      // A map is not drawn from a menu.
      .filter((name) => name !== 'map')
      .map((name) => ({ value: name, label: speaker.termOrId('rulings', name) }));
    const players = { value: undefined, label: `${describePlayers(speaker, fight.players)}…` };
    const name = await pick<string | undefined>(speaker.say(['¿Qué decides?', 'What is your ruling?']), [
      ...kinds,
      players,
    ]);
    if (name === undefined) return this.askPlayers();
    const fieldsFor = (target?: unknown) => ({ ...fieldsOfRuling(ruleset, state, name, target), ...REASON });
    const details = await new Form(speaker, state).all(fieldsFor(), ({ target }) => fieldsFor(target));
    return { type: 'rule', ruling: readRuling(ruleset, state, { do: name, ...details }) };
  }
}

export async function play(speaker: Speaker, file: string, options: object): Promise<void> {
  try {
    const { fight, save } = await setUp(speaker, file, options);
    const intro = [
      'Se guarda tras cada paso en {savePath}. Flechas e Intro eligen; Esc vuelve atrás.',
      'Saved after each step to {savePath}. Arrows and Enter choose; Esc goes back.',
    ] as const;
    print(paint('dim', speaker.say(intro, { savePath: save.path })));
    await new TerminalTable(speaker.language, fight, save).run();
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
  }
}
