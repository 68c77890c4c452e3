/** The library's public face. Whatever is exported here keeps working in every later release, so it is small. */
import { drawSeed } from './dice/random.js';
import type { Encounter as Setup } from './engine/encounter.js';
import type { Logged } from './engine/events.js';
import { whole } from './engine/fields.js';
import { type Awaited, Fight as Engine } from './engine/fight.js';
import type { Option as EngineOption, OptionScope, Order } from './engine/orders.js';
import { type Problem as Fault, InputError } from './engine/problem.js';
import { replay } from './engine/replay.js';
import type { Ruling } from './engine/ruleset.js';
import { type Report as EngineReport, reportOf, runUnattended } from './engine/run.js';
import { readOrder, readRuling } from './formats/commands.js';
import { readEncounter, SEED } from './formats/encounter-file.js';
import { parseEncounter } from './formats/encounter-text.js';
import { type OddsQuery, type QuotedOdds, quoteOdds } from './formats/odds-query.js';
import { Reader } from './formats/reader.js';
import { openSave, saveText } from './formats/save.js';
import { warningsOf } from './formats/warnings.js';
import { rulesetOf } from './rulesets/index.js';
import type { Language } from './text/language.js';
import { type Line, tellAll } from './text/narrate.js';
import { describeDecision, describeOrder } from './text/orders.js';
import { Speaker } from './text/speaker.js';

export type { Language, Line, OddsQuery, Order, QuotedOdds as Odds, Ruling };

export interface Problem extends Pick<Fault, 'code' | 'path' | 'file' | 'line' | 'column'> {
  /** What is wrong and how to mend it. */
  readonly message: string;
}

/** Bad input. Whatever was refused has changed nothing. */
export class AsaltoError extends Error {
  override readonly name = 'AsaltoError';

  constructor(
    message: string,
    readonly problems: readonly Problem[],
  ) {
    super(message);
  }
}

/** A validated encounter, from `loadEncounter`. */
export interface Encounter {
  readonly ruleset: string;
  readonly name?: string;
  readonly warnings: readonly string[];
}

export interface FightEvent {
  readonly type: string;
  readonly round: number;
  readonly second?: number;
  readonly [field: string]: unknown;
}

export interface Report extends Omit<EngineReport, 'events'> {
  readonly events: readonly FightEvent[];
}

export interface Decision extends Awaited {
  readonly question: string;
}

export interface Option extends Pick<EngineOption, 'order' | 'odds' | 'chance'> {
  readonly label: string;
  readonly legal: boolean;
  /** Why it is not legal, or why it may come to nothing. */
  readonly reason?: string;
}

/** A fight that waits for people. It has no round limit. */
export interface Fight {
  /** Null once the fight has ended. */
  readonly decision: Decision | null;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  options(scope?: OptionScope): Option[];
  /** What the decider's tactic would answer. */
  suggestion(): Order;
  answer(decisionId: number, order: Order): void;
  /** Lets scripts and tactics play until a person must answer, the fight ends, or `rounds` more have begun. */
  advance(rounds?: number): void;
  rule(ruling: Ruling): void;
  undo(): void;
  redo(): void;
  report(): Report;
  /** Text that `openFight` resumes at this very point. */
  save(): string;
}

interface Source {
  readonly setup: Setup;
  readonly language: Language;
  readonly locate?: (fault: Fault) => Fault;
}

const sources = new WeakMap<Encounter | Report, Source>();

function sourceOf(owner: Encounter | Report): Source {
  const source = sources.get(owner);
  if (!source) throw new TypeError('Expected an encounter or a report made by this library');
  return source;
}

/** Runs something that takes input, and words its refusal. */
function explained<T>(speaker: Speaker, act: () => T, locate = (fault: Fault) => fault): T {
  try {
    return act();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const faults = error.problems.map(locate);
    const problems = faults.map(({ params, ...fault }) => ({
      ...fault,
      message: speaker.problem({ ...fault, params }),
    }));
    throw new AsaltoError(faults.map((fault) => speaker.placedProblem(fault)).join('\n'), problems);
  }
}

function onEncounter<T>(encounter: Encounter, act: (source: Source) => T): T {
  const source = sourceOf(encounter);
  return explained(new Speaker(source.language, encounter.ruleset), () => act(source), source.locate);
}

function readSettings(settings: object, setup: Setup): { seed: number; rounds?: number } {
  const reader = new Reader();
  const read = reader.values({ seed: SEED, rounds: whole(1, Number.MAX_SAFE_INTEGER) }, { ...settings }, []);
  reader.finish();
  return { seed: setup.seed ?? drawSeed(), ...read };
}

function published(report: EngineReport, source: Source): Report {
  sources.set(report as Report, source);
  return report as Report;
}

/** Reads YAML or JSON, as text or bytes, or the same as an object. `lang` is that of its errors and labels. */
export function loadEncounter(
  source: string | Uint8Array | object,
  options: { lang?: Language; file?: string } = {},
): Encounter {
  const { lang: language = 'en', file } = options;
  const speaker = new Speaker(language);
  const isText = typeof source === 'string' || source instanceof Uint8Array;
  const read = explained(speaker, () =>
    isText ? parseEncounter(source, file) : { ...readEncounter(source), locate: undefined },
  );
  const { ruleset, name } = read.encounter;
  const encounter = {
    ruleset,
    name,
    warnings: warningsOf(read.encounter).map((warning) => speaker.problem(warning)),
  };
  sources.set(encounter, { setup: read.encounter, language, locate: read.locate });
  return encounter;
}

/** Referees the fight to its end, or for some rounds. Scripts and tactics make every decision. */
export function runFight(encounter: Encounter, options: { seed?: number; rounds?: number } = {}): Report {
  return onEncounter(encounter, (source) => {
    const { seed, rounds } = readSettings(options, source.setup);
    return published(runUnattended(rulesetOf(encounter.ruleset), source.setup, seed, rounds), source);
  });
}

/** The exact chances of one attack, with melee as if within reach. */
export function attackOdds(encounter: Encounter, query: OddsQuery): QuotedOdds {
  const { setup, language } = sourceOf(encounter);
  return explained(new Speaker(language, setup.ruleset), () => quoteOdds(setup, query));
}

/** A report's events in words, each with its arithmetic and its rule. */
export function narrate(report: Report, lang?: Language): Line[] {
  const { setup, language } = sourceOf(report);
  const events = report.events as readonly Logged[];
  return tellAll(Speaker.of(lang ?? language, replay(rulesetOf(setup.ruleset), setup, events)), events);
}

function publicFight(engine: Engine, source: Source): Fight {
  const { ruleset } = engine;
  const speaker = () => Speaker.of(source.language, engine.state);
  const guarded = <T>(act: () => T) => explained(speaker(), act);
  return {
    get decision() {
      const { decision } = engine;
      return decision && { ...decision, question: describeDecision(speaker(), decision) };
    },
    get canUndo() {
      return engine.canUndo;
    },
    get canRedo() {
      return engine.canRedo;
    },
    options: (scope) =>
      engine.options(scope).map(({ order, refusal, warning, odds, chance }) => {
        const fault = refusal ?? warning;
        const label = describeOrder(speaker(), engine.decision?.by ?? '', order);
        return { order, label, legal: !refusal, reason: fault && speaker().problem(fault), odds, chance };
      }),
    suggestion: () => guarded(() => engine.suggestion()),
    answer: (id, order) =>
      guarded(() => engine.answer(id, readOrder(ruleset, engine.state, engine.decision?.by, order))),
    advance: (rounds) => explained(speaker(), () => engine.advance(rounds), source.locate),
    rule: (ruling) => guarded(() => engine.rule(readRuling(ruleset, engine.state, ruling))),
    undo: () => guarded(() => engine.undo()),
    redo: () => guarded(() => engine.redo()),
    report: () => published(reportOf(ruleset, engine.state, engine.seed, [...engine.events]), source),
    save: () => saveText(engine),
  };
}

/** Starts a fight that stops at each decision. */
export function startFight(encounter: Encounter, options: { seed?: number } = {}): Fight {
  return onEncounter(encounter, (source) => {
    const { seed } = readSettings(options, source.setup);
    return publicFight(Engine.start(rulesetOf(encounter.ruleset), source.setup, seed), source);
  });
}

/** Resumes a save. */
export function openFight(save: string | Uint8Array, options: { lang?: Language } = {}): Fight {
  const { lang: language = 'en' } = options;
  const engine = explained(new Speaker(language), () => openSave(save));
  return publicFight(engine, { setup: engine.encounter, language });
}
