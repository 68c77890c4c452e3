import { replay } from '../engine/core/replay.js';
import { runUnattended } from '../engine/core/run.js';
import { type OddsQuery, type QuotedOdds, quoteOdds } from '../formats/commands/odds-query.js';
import { readEncounter } from '../formats/encounters/encounter-file.js';
import { parseEncounter } from '../formats/encounters/encounter-text.js';
import { warningsOf } from '../formats/encounters/warnings.js';
import { withoutPictures } from '../formats/pictures/carried.js';
import { fightText } from '../formats/reading/fight-text.js';
import { rulesetOf } from '../games/index.js';
import { speakerFor } from '../games/texts.js';
import { inFile } from '../schema/problem.js';
import type { Language } from '../text/language.js';
import { type Line, tellAll } from '../text/narrate.js';
import { explained } from './errors.js';
import { onEncounter, published, readSettings, sourceOf, sources } from './handles.js';
import type { Encounter, Report } from './types.js';

/** Reads YAML or JSON, as text or bytes, or the same as an object. `lang` is that of its errors and labels. */
export function loadEncounter(
  source: string | Uint8Array | object,
  options: { lang?: Language; file?: string } = {},
): Encounter {
  const { lang: language = 'en', file } = options;
  const speaker = speakerFor(language);
  const read = explained(speaker, () => {
    const given = source instanceof Uint8Array ? inFile(file, () => fightText(source)) : source;
    return typeof given === 'string'
      ? { ...parseEncounter(given, file), pictures: withoutPictures(given).pictures }
      : { ...readEncounter(given), locate: undefined, pictures: undefined };
  });
  const { ruleset, name } = read.encounter;
  const encounter = {
    ruleset,
    name,
    warnings: warningsOf(read.encounter).map((warning) => speaker.problem(warning)),
  };
  const { encounter: setup, ...rest } = read;
  sources.set(encounter, { setup, ...rest, language });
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
  return explained(speakerFor(language, setup.ruleset), () => quoteOdds(setup, query));
}

/** A report's events in words, each with its arithmetic and its rule. */
export function narrate(report: Report, lang?: Language): Line[] {
  const { setup, language, names } = sourceOf(report);
  const { events } = report;
  const state = replay(rulesetOf(setup.ruleset), setup, events);
  return tellAll(speakerFor(lang ?? language, names?.shownIn(state) ?? state), events);
}
