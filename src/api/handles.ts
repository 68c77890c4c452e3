import type { Report as EngineReport } from '../engine/core/report.js';
import type { Fight as Engine } from '../engine/history/fight.js';
import type { Encounter as Setup } from '../engine/sheets/encounter.js';
import { type EncounterFile, SEED } from '../formats/encounters/encounter-file.js';
import { Reader } from '../formats/reading/reader.js';
import { speakerFor } from '../games/texts.js';
import { secretSeed } from '../host/ids.js';
import { whole } from '../schema/fields.js';
import type { Carried } from '../schema/pictures.js';
import type { Problem as Fault } from '../schema/problem.js';
import type { Language } from '../text/language.js';
import { explained } from './errors.js';
import type { Encounter, Fight, Report } from './types.js';

/** What stands behind an encounter, a fight or a report that the library hands out, kept out of its public shape. */
export interface Source {
  readonly setup: Setup;
  /** Of an encounter only. */
  readonly file?: EncounterFile;
  /** Those that its text carries, for the saves of its fights. */
  readonly pictures?: Carried;
  /** Of a fight only. */
  readonly engine?: Engine;
  /** Of a fight's report only. */
  readonly names?: Engine['names'];
  readonly language: Language;
  readonly locate?: (fault: Fault) => Fault;
}

/** Beside them rather than in them, so that a report is exactly the JSON of `run --json`. */
export const sources = new WeakMap<Encounter | Report | Fight, Source>();

export function sourceOf(owner: Encounter | Report | Fight): Source {
  const source = sources.get(owner);
  if (!source) throw new TypeError('Expected an encounter, a fight or a report made by this library');
  return source;
}

export function onEncounter<T>(encounter: Encounter, act: (source: Source) => T): T {
  const source = sourceOf(encounter);
  return explained(speakerFor(source.language, encounter.ruleset), () => act(source), source.locate);
}

export function readSettings(settings: object, setup: Setup): { seed: number; rounds?: number } {
  const read = new Reader().all({ seed: SEED, rounds: whole(1, Number.MAX_SAFE_INTEGER) }, { ...settings });
  return { seed: setup.seed ?? secretSeed(), ...read };
}

export function published(report: EngineReport, source: Source): Report {
  sources.set(report as Report, source);
  return report as Report;
}
