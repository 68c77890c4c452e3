import { reportOf } from '../engine/core/report.js';
import { Fight as Engine } from '../engine/history/fight.js';
import { CONTINUE } from '../engine/history/play.js';
import { PLAYERS } from '../engine/scenes/players.js';
import { readFields, readOrder, readRuling } from '../formats/commands/commands.js';
import { readPlan } from '../formats/commands/plans.js';
import { fightText } from '../formats/reading/fight-text.js';
import { openSave, saveText } from '../formats/saves/save.js';
import { rulesetOf } from '../games/index.js';
import { speakerFor } from '../games/texts.js';
import { followPlan } from '../host/plans/following.js';
import { makePlans } from '../host/plans/making.js';
import { playAutomatic, suggestionIn } from '../host/plans/suggestions.js';
import { required } from '../schema/fields.js';
import type { Language } from '../text/language.js';
import { describeDecision, describeOrder } from '../text/orders/describe.js';
import { publicCorrection, readCorrection } from './corrections.js';
import { explained } from './errors.js';
import { onEncounter, published, readSettings, type Source, sources } from './handles.js';
import type { Encounter, Fight } from './types.js';

function advance(engine: Engine, rounds = engine.state.rules.maxRounds): void {
  const lastRound = engine.state.round + rounds;
  do engine.advance(lastRound - engine.state.round, () => playAutomatic(engine));
  while (engine.state.round < lastRound && followPlan(engine));
}

function publicFight(engine: Engine, source: Source): Fight {
  const { ruleset } = engine;
  const speaker = () => speakerFor(source.language, engine.state);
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
    get players() {
      return [...engine.players];
    },
    setPlayers: (...players) =>
      guarded(() => engine.setPlayers(readFields({ players: required(PLAYERS) }, { players }).players)),
    options: (scope) =>
      engine.options(scope).map(({ order, refusal, warning, odds, healing, caught, chance }) => {
        const fault = refusal ?? warning;
        const label = describeOrder(speaker(), engine.decision?.by ?? '', order);
        return {
          order,
          label,
          legal: !refusal,
          reason: fault && speaker().problem(fault),
          odds,
          healing,
          caught,
          chance,
        };
      }),
    suggestion: () => guarded(() => suggestionIn(engine)),
    answer: (id, order) =>
      guarded(() => engine.answer(id, readOrder(ruleset, engine.state, engine.decision?.by, order))),
    get plans() {
      const told = engine.plans.all.map(([id, { stopped, ...plan }]) => {
        const why = stopped && { stopped: { code: stopped.code, message: speaker().problem(stopped) } };
        return [id, { ...structuredClone(plan), ...why }];
      });
      return Object.fromEntries(told);
    },
    plan: (combatant, orders, options) =>
      guarded(() => makePlans(engine, [readPlan(engine.state, { ...options, combatant, orders })])),
    advance: (rounds) => explained(speaker(), () => advance(engine, rounds), source.locate),
    rule: (ruling) =>
      guarded(() => {
        const { decision, state } = engine;
        if (decision?.kind === 'ruling' && ruling?.do === CONTINUE.do) engine.answer(decision.id, CONTINUE);
        else engine.rule(readRuling(ruleset, state, ruling));
      }),
    rolls: () => engine.rolls(),
    preview: (id, total) =>
      guarded(() => publicCorrection(speaker(), engine.preview(...readCorrection(id, total)))),
    correct: (id, total) =>
      guarded(() => publicCorrection(speaker(), engine.correct(...readCorrection(id, total)))),
    undo: () => guarded(() => engine.undo()),
    redo: () => guarded(() => engine.redo()),
    report: () =>
      published(reportOf(ruleset, engine.state, engine.seed, [...engine.events]), {
        ...source,
        names: engine.names,
      }),
    save: () => saveText(engine),
  };
  sources.set(fight, { ...source, engine });
  return fight;
}

/** Starts a fight that stops at each decision. */
export function startFight(encounter: Encounter, options: { seed?: number } = {}): Fight {
  return onEncounter(encounter, (source) => {
    const { seed } = readSettings(options, source.setup);
    return publicFight(
      Engine.start(rulesetOf(encounter.ruleset), source.setup, seed, source.pictures),
      source,
    );
  });
}

/** Resumes a save. */
export function openFight(save: string | Uint8Array, options: { lang?: Language } = {}): Fight {
  const { lang: language = 'en' } = options;
  const engine = explained(speakerFor(language), () =>
    openSave(typeof save === 'string' ? save : fightText(save)),
  );
  return publicFight(engine, { setup: engine.encounter, language });
}
