/** The library's public face. Whatever is exported here keeps working in every later release, so it is small. */
import { drawSeed } from './dice/random.js';
import type { Encounter as Setup } from './engine/encounter.js';
import type { Logged } from './engine/events.js';
import { required, whole } from './engine/fields.js';
import { type Awaited, Fight as Engine } from './engine/fight.js';
import type { Option as EngineOption, OptionScope, Order } from './engine/orders.js';
import { type Problem as Fault, InputError } from './engine/problem.js';
import { replay } from './engine/replay.js';
import type { Ruleset, Ruling } from './engine/ruleset.js';
import { type Report as EngineReport, reportOf, runUnattended } from './engine/run.js';
import { readOrder, readRuling } from './formats/commands.js';
import { type EncounterFile, readEncounter, SEED } from './formats/encounter-file.js';
import { parseEncounter } from './formats/encounter-text.js';
import { type OddsQuery, type QuotedOdds, quoteOdds } from './formats/odds-query.js';
import { isData, Reader } from './formats/reader.js';
import { openSave, saveText } from './formats/save.js';
import { warningsOf } from './formats/warnings.js';
import { type Advice, advise as rankOptions } from './lab/advise.js';
import { type Balance, balance as findBalance, type Goal, SHARE } from './lab/balance.js';
import { simulatedFight } from './lab/replay.js';
import { simulate as playMany, type Simulation } from './lab/simulate.js';
import { type Sweep, sweep as sweepValues, type Variation } from './lab/sweep.js';
import { DEFAULT_FIGHTS, FIGHTS, type Runner, type Settings } from './lab/trials.js';
import { rulesetOf } from './rulesets/index.js';
import type { Language } from './text/language.js';
import { type Line, tellAll } from './text/narrate.js';
import { describeDecision, describeOrder } from './text/orders.js';
import { Speaker } from './text/speaker.js';

export type {
  Advice,
  Balance,
  Language,
  Line,
  OddsQuery,
  Order,
  QuotedOdds as Odds,
  Ruling,
  Simulation,
  Sweep,
};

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
  /** Of an encounter only. */
  readonly file?: EncounterFile;
  /** Of a fight only. */
  readonly engine?: Engine;
  readonly language: Language;
  readonly locate?: (fault: Fault) => Fault;
}

const sources = new WeakMap<Encounter | Report | Fight, Source>();

function sourceOf(owner: Encounter | Report | Fight): Source {
  const source = sources.get(owner);
  if (!source) throw new TypeError('Expected an encounter, a fight or a report made by this library');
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
  sources.set(encounter, { setup: read.encounter, file: read.file, language, locate: read.locate });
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

/** Options and suggestions leave some keys undefined, even on an order that takes no such key. */
const withoutBlanks = (order: unknown) =>
  isData(order)
    ? Object.fromEntries(Object.entries(order).filter(([, value]) => value !== undefined))
    : order;

function publicFight(engine: Engine, source: Source): Fight {
  const { ruleset } = engine;
  const speaker = () => Speaker.of(source.language, engine.state);
  const guarded = <T>(act: () => T) => explained(speaker(), act);
  const fight: Fight = {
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
      guarded(() =>
        engine.answer(id, readOrder(ruleset, engine.state, engine.decision?.by, withoutBlanks(order))),
      ),
    advance: (rounds) => explained(speaker(), () => engine.advance(rounds), source.locate),
    rule: (ruling) => guarded(() => engine.rule(readRuling(ruleset, engine.state, ruling))),
    undo: () => guarded(() => engine.undo()),
    redo: () => guarded(() => engine.redo()),
    report: () => published(reportOf(ruleset, engine.state, engine.seed, [...engine.events]), source),
    save: () => saveText(engine),
  };
  sources.set(fight, { ...source, engine });
  return fight;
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

export interface LabOptions extends Partial<Omit<Settings, 'runner'>> {
  /** From `startWorkers` in `asalto/workers`. Without them, the fights are played on this thread. */
  readonly workers?: Runner;
}

async function inLab<T>(
  subject: Encounter | Fight,
  { workers: runner, signal, onProgress, ...options }: LabOptions,
  fights: number,
  work: (ruleset: Ruleset, source: Source, settings: Settings) => Promise<T>,
): Promise<T> {
  const source = sourceOf(subject);
  const { setup, language } = source;
  try {
    const reader = new Reader();
    const read = reader.values({ seed: SEED, fights: FIGHTS, chance: SHARE, tolerance: SHARE }, options, []);
    reader.finish();
    const settings = { fights, seed: setup.seed ?? drawSeed(), ...read, runner, signal, onProgress };
    return await work(rulesetOf(setup.ruleset), source, settings);
  } catch (error) {
    return explained(new Speaker(language, setup.ruleset), () => {
      throw error;
    });
  }
}

function partOf<T>(part: T | undefined, expected: string): T {
  if (!part) throw new TypeError(`Expected ${expected} made by this library`);
  return part;
}

/** Plays an encounter many times, or a fight from where it stands. The tactics decide; scripts are ignored. */
export function simulate(subject: Encounter | Fight, options: LabOptions = {}): Promise<Simulation> {
  return inLab(subject, options, DEFAULT_FIGHTS.simulate, (ruleset, { setup, engine }, settings) =>
    playMany(ruleset, engine ? { state: structuredClone(engine.state) } : { encounter: setup }, settings),
  );
}

/** Fight number `fight` of the simulation with that seed, as an encounter for `runFight` or `startFight`. */
export function simulatedEncounter(
  encounter: Encounter,
  options: { seed: number; fight: number },
): Encounter {
  return onEncounter(encounter, ({ file, language }) => {
    const reader = new Reader();
    const { seed, fight } = reader.values(
      { seed: required(SEED), fight: required(FIGHTS) },
      { ...options },
      [],
    );
    reader.finish();
    return loadEncounter(simulatedFight(partOf(file, 'an encounter'), Number(seed), Number(fight)), {
      lang: language,
    });
  });
}

/** Each team's chance at each value of one statistic, count or house rule. */
export function sweep(encounter: Encounter, options: Variation & LabOptions): Promise<Sweep> {
  return inLab(encounter, options, DEFAULT_FIGHTS.sweep, (ruleset, { file }, settings) =>
    sweepValues(ruleset, partOf(file, 'an encounter'), options, settings),
  );
}

/** The value that gives a team a certain chance, if any does. */
export function balance(encounter: Encounter, options: Goal & LabOptions): Promise<Balance> {
  return inLab(encounter, options, DEFAULT_FIGHTS.balance, (ruleset, { file }, settings) =>
    findBalance(ruleset, partOf(file, 'an encounter'), options, settings),
  );
}

/** The options of the awaited decision, ranked by playing each out. The fight and its dice are left as they are. */
export function advise(fight: Fight, options: LabOptions = {}): Promise<Advice> {
  return inLab(fight, options, DEFAULT_FIGHTS.advise, (ruleset, { engine }, settings) => {
    const { state, decision } = partOf(engine, 'a fight');
    return rankOptions(ruleset, structuredClone(state), decision, settings);
  });
}
