import { type Awaited, type Fight, UNATTENDED_ROUNDS } from '../../engine/fight.js';
import type { Order } from '../../engine/orders.js';
import { InputError } from '../../engine/problem.js';
import { rulingKinds } from '../../engine/rulings/index.js';
import { readOrder, readRuling } from '../../formats/commands.js';
import { saveText } from '../../formats/save.js';
import { speakerFor } from '../../games/texts.js';
import type { Language, Phrase } from '../../text/language.js';
import { describeDecision, describeOrder } from '../../text/orders.js';
import type { Speaker } from '../../text/speaker.js';
import { writeWhole } from '../files.js';
import { drawEvent, drawRoster } from '../narration.js';
import { paint, print, warn } from '../terminal.js';
import { TIMELINES } from '../timelines.js';
import { Form } from './forms.js';
import { OrderMenu } from './order-menu.js';
import { Cancelled, type Choice, pick, type } from './prompts.js';
import { setUp } from './setup.js';

const RECAP_EVENTS = 12;

type Action = () => unknown;

class Session {
  private printed: number;
  private paused = false;
  private leaving = false;
  private shownRound = 0;

  constructor(
    private readonly language: Language,
    private readonly fight: Fight,
    private readonly savePath: string,
  ) {
    this.printed = fight.canUndo ? Math.max(0, fight.events.length - RECAP_EVENTS) : 0;
  }

  private get speaker(): Speaker {
    return speakerFor(this.language, this.fight.state);
  }

  async run(): Promise<void> {
    // Before anything is played, so that a folder that cannot be written is no loss.
    writeWhole(this.savePath, saveText(this.fight));
    while (!this.leaving) {
      if (!this.paused) await this.attempt(() => this.fight.advance(UNATTENDED_ROUNDS));
      this.catchUp();
      const action = await this.ask().catch((error) => {
        if (!(error instanceof Cancelled)) throw error;
        this.leaving = true;
      });
      if (action) await this.attempt(action);
    }
    const params = { path: /\s/.test(this.savePath) ? `"${this.savePath}"` : this.savePath };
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
      await action();
      writeWhole(this.savePath, saveText(this.fight));
    } catch (error) {
      if (error instanceof Cancelled) return;
      if (!(error instanceof InputError)) throw error;
      for (const problem of error.problems)
        warn(this.speaker.placedProblem({ ...problem, path: undefined }), 'red');
    }
  }

  private catchUp(): void {
    const { speaker } = this;
    const { events, state, decision } = this.fight;
    for (const event of events.slice(this.printed)) print(...drawEvent(speaker, event));
    this.printed = events.length;
    if (!decision || (state.round !== this.shownRound && decision.kind !== 'roll')) this.showTable();
  }

  private showTable(): void {
    const { speaker } = this;
    const { state, decision } = this.fight;
    this.shownRound = state.round;
    const timeline = decision ? (TIMELINES[state.ruleset]?.draw(speaker, state) ?? []) : [];
    print('', ...timeline, '', ...drawRoster(speaker, state));
  }

  private answer(decision: Awaited, order: Order): void {
    this.fight.answer(decision.id, order);
    this.paused = false;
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
    const suggested = fight.suggestion();
    const orders = decision.kind === 'roll' ? [] : new OrderMenu(speaker, fight, decision).choices();
    const resume = () => {
      fight.playAutomatic(true);
      this.paused = false;
    };
    const first: Choice<Action> = fight.isAutomatic
      ? { label: speaker.say(['▶ Que sigan las tácticas', '▶ Let the tactics go on']), value: resume }
      : {
          label: `★ ${describeOrder(speaker, decision.by, suggested)}`,
          hint: speaker.say(['sugerencia', 'suggested']),
          value: () => this.answer(decision, suggested),
        };
    return pick(question, [
      first,
      ...(decision.kind === 'roll'
        ? [{ label: speaker.say(['Escribir la tirada', 'Type the roll']), value: () => {} }]
        : []),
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
      const fault = fight.check(order);
      if (fault) throw new InputError([fault]);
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

  private leave(): Choice<Action> {
    const value = () => {
      this.leaving = true;
    };
    return { label: this.speaker.say(['Salir (queda guardado)', 'Leave (it is saved)']), value };
  }

  private tools(): Choice<Action>[] {
    const { speaker, fight } = this;
    const tool = (label: Phrase, value: Action, offered = true) =>
      offered ? [{ label: speaker.say(label), value }] : [];
    return [
      ...tool(['Ver la mesa', 'Show the table'], () => this.showTable()),
      ...tool(['Decisión del máster…', "Game master's ruling…"], () => this.rule()),
      ...tool(['Deshacer', 'Undo'], () => this.undo(), fight.canUndo),
      ...tool(['Rehacer', 'Redo'], () => fight.redo(), fight.canRedo),
    ];
  }

  private undo(): void {
    this.fight.undo();
    this.printed = this.fight.events.length;
    this.paused = true;
    print(paint('magenta', this.speaker.say(['    ↶ Deshecho.', '    ↶ Undone.'])));
  }

  private async rule(): Promise<void> {
    const { speaker, fight } = this;
    const kinds = Object.entries(rulingKinds(fight.ruleset)).map((kind) => ({
      value: kind,
      label: speaker.term('rulings', kind[0]),
    }));
    const [name, { fields }] = await pick(speaker.say(['¿Qué decides?', 'What is your ruling?']), kinds);
    const details = await new Form(speaker, fight.state).all(fields);
    fight.rule(readRuling(fight.ruleset, fight.state, { do: name, ...details }));
  }
}

export async function play(speaker: Speaker, file: string, options: object): Promise<void> {
  try {
    const { fight, savePath } = await setUp(speaker, file, options);
    const intro = [
      'Se guarda tras cada paso en {savePath}. Flechas e Intro eligen; Esc vuelve atrás.',
      'Saved after each step to {savePath}. Arrows and Enter choose; Esc goes back.',
    ] as const;
    print(paint('dim', speaker.say(intro, { savePath })));
    await new Session(speaker.language, fight, savePath).run();
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
  }
}
