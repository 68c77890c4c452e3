/** `sweep` and `balance`: an encounter played with something changed. */

import { playersOf } from '../../engine/scenes/players.js';
import type { EncounterFile } from '../../formats/encounters/encounter-file.js';
import { fileText } from '../../formats/encounters/file-text.js';
import { picturesYaml } from '../../formats/pictures/carried.js';
import { rulesetOf } from '../../games/index.js';
import { speakerFor } from '../../games/texts.js';
import { rewriting } from '../../host/faults.js';
import { balance as balanceValue, PERCENT } from '../../lab/balance/by-value.js';
import { balanceLineUp } from '../../lab/balance/line-up.js';
import { Opposition } from '../../lab/balance/opposition.js';
import { readTeam, resolveVariation } from '../../lab/knobs/variation.js';
import { encounterAtTyped, type Sweep, sweep as sweepValues } from '../../lab/sweep.js';
import { attemptsAsSweep, describeBalance, describeLineUpBalance } from '../../lab/text/balance.js';
import { sweepCsv } from '../../lab/text/sweep-csv.js';
import { DEFAULT_FIGHTS } from '../../lab/trials/trials.js';
import { required, text } from '../../schema/fields.js';
import { type Problem, refuse, withEachProblem } from '../../schema/problem.js';
import type { Language, Phrase } from '../../text/language.js';
import { deliver, type OutputFlags, refuseToReplace } from '../commands/output.js';
import { writeWhole } from '../disk.js';
import { loadEncounterFile } from '../files.js';
import { readFlags } from '../program.js';
import { paint, print, printJson, safe } from '../terminal.js';
import { printSweep } from './reports.js';
import { inSession, RUN_FIELDS } from './session.js';

/** As typed; those that are not plain text go through `readFlags`. */
interface Given extends OutputFlags {
  readonly csv?: string;
  readonly values?: string;
  readonly team?: string;
  readonly chance?: string;
  readonly apply?: string;
}

const VARY = text(400);
const KEEP_A_ROW: Phrase = [
  'Para quedarte con una fila, añade --apply VALOR --out ARCHIVO.',
  'To keep a row, add --apply VALUE --out FILE.',
];
const KEEP_THE_NEAREST: Phrase = [
  'Para quedarte con ese encuentro, añade esa semilla y --out ARCHIVO.',
  'To keep that encounter, add that seed and --out FILE.',
];

/** The lab names its settings as the library does; here they are flags. */
function asFlag(fault: Problem): Problem {
  const key = String(fault.path?.[0]);
  return /^(vary|values|team)$/.test(key) ? { ...fault, path: [`--${key}`] } : fault;
}

function open(language: Language, path: string, given: Given) {
  const { file, encounter, carried } = loadEncounterFile(path, language);
  const ruleset = rulesetOf(file.ruleset);
  const speaker = speakerFor(language, file.ruleset);
  const { json, csv, out, force } = given;
  for (const target of [csv, out]) if (target !== undefined && target !== '-') refuseToReplace(target, force);
  const planFor = (vary: string) => {
    const variation = { vary, values: given.values };
    const plan = withEachProblem(asFlag, () => resolveVariation(speaker, ruleset, file, variation));

    return { ...plan, team: readTeam(file, given.team, ['--team']) };
  };
  const keep = (varied: EncounterFile, flags: OutputFlags = given) => {
    if (json && out === undefined) printJson(varied);
    else deliver(speaker, fileText(varied) + picturesYaml(carried()), flags);
  };
  const show = (
    result: object,
    rows: Sweep,
    team: string,
    label: string,
    hint?: Phrase,
    verdict?: string,
  ) => {
    if (json) printJson(result);
    else if (csv === '-') print(...sweepCsv(speaker, rows, label).slice(1).trimEnd().split('\r\n').map(safe));
    else {
      printSweep(speaker, encounter.name ?? path, rows, team, label);
      if (verdict) print('', paint('bold', verdict));
      if (hint) print('', paint('dim', speaker.say(hint)));
    }
    // Last, so that a file that cannot be written does not cost the results.
    if (csv !== undefined && csv !== '-') writeWhole(csv, sweepCsv(speaker, rows, label));
  };
  return { ruleset, file, encounter, speaker, planFor, keep, show };
}

export async function sweep(language: Language, path: string, given: Given): Promise<void> {
  const { vary, ...flags } = readFlags({ ...RUN_FIELDS, vary: required(VARY) }, given);
  const { ruleset, file, speaker, planFor, keep, show } = open(language, path, given);
  const plan = planFor(vary);
  if (given.apply !== undefined)
    return keep(encounterAtTyped(ruleset, file, plan, given.apply, '--apply').file);
  if (given.out !== undefined) refuse('out-needs-apply', {}, ['--out']);
  const result = await inSession(
    speaker,
    { fights: DEFAULT_FIGHTS.sweep, seed: file.seed, ...flags },
    (settings) => sweepValues(ruleset, file, plan, settings).catch(rewriting(asFlag)),
  );
  show(result, result, plan.team, plan.label, KEEP_A_ROW);
}

export async function balance(language: Language, path: string, given: Given): Promise<void> {
  const fields = { ...RUN_FIELDS, vary: VARY, chance: PERCENT, tolerance: PERCENT };
  const typed = { ...given, chance: given.chance?.replace(/%$/, '').trimEnd() };
  const { vary, chance = 50, tolerance = 5, ...flags } = readFlags(fields, typed);
  // With a row to apply, nothing is searched for.
  if (given.apply !== undefined) return sweep(language, path, given);
  const { ruleset, file, encounter, speaker, planFor, keep, show } = open(language, path, given);
  const goal = { chance: chance / 100, tolerance: tolerance / 100 };
  const run = { fights: DEFAULT_FIGHTS.balance, seed: file.seed, ...flags };
  const isKept = given.out !== undefined;
  // The results have been printed already.
  const keepNearest = (nearest: { file: EncounterFile }) => keep(nearest.file, { ...given, json: false });
  if (vary !== undefined) {
    const plan = planFor(vary);
    const result = await inSession(speaker, run, (settings) =>
      balanceValue(ruleset, file, { ...plan, ...goal }, settings).catch(rewriting(asFlag)),
    );
    const verdict = describeBalance(speaker, result, plan.label);
    show(result, result, plan.team, plan.label, isKept ? undefined : KEEP_A_ROW, verdict);
    const value = result.value ?? result.closest;
    if (isKept && value !== null) keepNearest(encounterAtTyped(ruleset, file, plan, value, '--vary'));
    return;
  }
  if (given.values !== undefined) refuse('missing', { key: '--vary' });
  const result = await inSession(speaker, run, (settings) =>
    balanceLineUp(ruleset, file, playersOf(encounter), { ...goal, team: given.team }, settings).catch(
      rewriting(asFlag),
    ),
  );
  const { team, opposition, closest } = result;
  const hint = isKept ? undefined : KEEP_THE_NEAREST;
  show(
    result,
    attemptsAsSweep(speaker, result),
    team,
    opposition,
    hint,
    describeLineUpBalance(speaker, result),
  );
  if (isKept && closest) keepNearest(new Opposition(ruleset, file, opposition).at(closest));
}
