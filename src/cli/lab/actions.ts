import { runUnattended } from '../../engine/core/run.js';
import { Fight } from '../../engine/history/fight.js';
import { readEncounter } from '../../formats/encounters/encounter-file.js';
import { fileText } from '../../formats/encounters/file-text.js';
import { picturesYaml } from '../../formats/pictures/carried.js';
import { looksLikeSave, openSave, saveText } from '../../formats/saves/save.js';
import { rulesetOf } from '../../games/index.js';
import { speakerFor } from '../../games/texts.js';
import { rewriting } from '../../host/faults.js';
import { suggestionIn } from '../../host/plans/suggestions.js';
import { advise as rank } from '../../lab/advise.js';
import { balance as findBalance, PERCENT } from '../../lab/balance.js';
import { readTeam, resolveVariation } from '../../lab/knobs/variation.js';
import { simulate as playMany } from '../../lab/simulate.js';
import { encounterAtTyped, type Sweep, sweep as sweepValues } from '../../lab/sweep.js';
import { sweepCsv } from '../../lab/text/sweep-csv.js';
import { describeBalance, simulatedName } from '../../lab/text/wording.js';
import { simulatedFight } from '../../lab/trials/simulated-fight.js';
import { DEFAULT_FIGHTS, FIGHTS } from '../../lab/trials/trials.js';
import { required, text } from '../../schema/fields.js';
import { inFile, type Problem, refuse, withEachProblem } from '../../schema/problem.js';
import type { Language } from '../../text/language.js';
import { describeOrder } from '../../text/orders/describe.js';
import type { Speaker } from '../../text/speaker.js';
import { deliver, refuseToReplace } from '../commands/output.js';
import { writeWhole } from '../disk.js';
import { type EncounterOnDisk, loadEncounterFile, parseSaveOrEncounter, readSource } from '../files.js';
import { printRun } from '../narration.js';
import { readFlags } from '../program.js';
import { paint, print, printJson, safe, warn } from '../terminal.js';
import { printAdvice, printHowToApply, printSimulation, printSweep } from './reports.js';
import { inSession, RUN_FIELDS } from './session.js';

/** As typed; those that are not plain text go through `readFlags`. */
interface Given {
  readonly json?: boolean;
  readonly save?: string;
  readonly csv?: string;
  readonly force?: boolean;
  readonly values?: string;
  readonly team?: string;
  readonly chance?: string;
  readonly apply?: string;
  readonly out?: string;
}

const VARY_FIELDS = { ...RUN_FIELDS, vary: required(text(400)) };

function replay(
  speaker: Speaker,
  { file, carried }: EncounterOnDisk,
  seed: number | undefined,
  number: number,
  { json, save, force }: Given,
): void {
  if (seed === undefined) refuse('replay-needs-seed', {}, ['--replay']);
  const fight = simulatedFight(file, seed, number);
  const { encounter } = readEncounter(fight);
  const ruleset = rulesetOf(encounter.ruleset);
  if (save !== undefined) {
    refuseToReplace(save, force);
    const name = simulatedName(speaker, encounter.name, number);
    writeWhole(save, saveText(Fight.start(ruleset, { ...encounter, name }, fight.seed, carried())));
  }
  const report = runUnattended(ruleset, encounter, fight.seed);
  if (json) return printJson(report);
  if (save === undefined) return printRun(speaker, encounter, report);
  const done = speaker.say(
    [
      'El combate {number} está en {save}, en su primera decisión. Ábrelo con «asalto play» o en la mesa, y las tácticas lo jugarán igual.',
      'Fight {number} is in {save}, at its first decision. Open it with "asalto play" or at the table, and the tactics will play it the same.',
    ],
    { number, save },
  );
  print(safe(done));
}

export async function simulate(language: Language, file: string, given: Given): Promise<void> {
  const flags = readFlags({ ...RUN_FIELDS, replay: FIGHTS }, given);
  if (given.save !== undefined && flags.replay === undefined) refuse('save-needs-replay', {}, ['--save']);
  const read = parseSaveOrEncounter(readSource(file, language), file);
  const { encounter } = read;
  const isSave = read instanceof Fight;
  const speaker = speakerFor(language, encounter.ruleset);
  if (flags.replay !== undefined) {
    if (isSave) refuse('replay-needs-encounter', {}, ['--replay']);
    return replay(speaker, read, flags.seed ?? encounter.seed, flags.replay, given);
  }
  if (isSave && !read.decision) inFile(file, () => refuse('fight-over'));
  for (const warning of isSave ? [] : read.warnings()) warn(speaker.problem(warning));
  const simulation = await inSession(
    speaker,
    { fights: DEFAULT_FIGHTS.simulate, seed: encounter.seed, ...flags },
    (settings) =>
      playMany(rulesetOf(encounter.ruleset), isSave ? { state: read.state } : { encounter }, settings),
  );
  if (given.json) printJson(simulation);
  else printSimulation(speaker, encounter.name ?? file, simulation, !isSave);
}

/** The lab names its settings as the library does; here they are flags. */
function asFlag(fault: Problem): Problem {
  const key = String(fault.path?.[0]);
  return /^(vary|values|team)$/.test(key) ? { ...fault, path: [`--${key}`] } : fault;
}

function openExperiment(language: Language, path: string, vary: string, given: Given) {
  const { file, encounter, carried } = loadEncounterFile(path, language);
  const ruleset = rulesetOf(file.ruleset);
  const speaker = speakerFor(language, file.ruleset);
  const team = readTeam(file, given.team, ['--team']);
  const plan = withEachProblem(asFlag, () =>
    resolveVariation(speaker, ruleset, file, { vary, values: given.values }),
  );
  if (given.out !== undefined && given.apply === undefined) refuse('out-needs-apply', {}, ['--out']);
  if (given.csv !== undefined && given.csv !== '-') refuseToReplace(given.csv, given.force);
  const apply = () => {
    const varied = encounterAtTyped(ruleset, file, plan, given.apply, '--apply').file;
    if (given.json && given.out === undefined) printJson(varied);
    else deliver(speaker, fileText(varied) + picturesYaml(carried()), given);
  };
  const show = (result: Sweep, verdict?: string) => {
    const { json, csv } = given;
    if (json) printJson(result);
    else if (csv === '-')
      print(...sweepCsv(speaker, result, plan.label).slice(1).trimEnd().split('\r\n').map(safe));
    else {
      printSweep(speaker, encounter.name ?? path, result, team, plan.label);
      if (verdict) print('', paint('bold', verdict));
      printHowToApply(speaker);
    }
    // Last, so that a file that cannot be written does not cost the results.
    if (csv !== undefined && csv !== '-') writeWhole(csv, sweepCsv(speaker, result, plan.label));
  };
  return { file, speaker, team, plan, apply, show, ruleset };
}

export async function sweep(language: Language, path: string, given: Given): Promise<void> {
  const { vary, ...flags } = readFlags(VARY_FIELDS, given);
  const { ruleset, file, speaker, plan, apply, show } = openExperiment(language, path, vary, given);
  if (given.apply !== undefined) return apply();
  const result = await inSession(
    speaker,
    { fights: DEFAULT_FIGHTS.sweep, seed: file.seed, ...flags },
    (settings) => sweepValues(ruleset, file, plan, settings).catch(rewriting(asFlag)),
  );
  show(result);
}

export async function balance(language: Language, path: string, given: Given): Promise<void> {
  const fields = { ...VARY_FIELDS, chance: PERCENT, tolerance: PERCENT };
  const typed = { ...given, chance: given.chance?.replace(/%$/, '').trimEnd() };
  const { vary, chance = 50, tolerance = 5, ...flags } = readFlags(fields, typed);
  const { ruleset, file, speaker, team, plan, apply, show } = openExperiment(language, path, vary, given);
  if (given.apply !== undefined) return apply();
  const goal = { ...plan, team, chance: chance / 100, tolerance: tolerance / 100 };
  const result = await inSession(
    speaker,
    { fights: DEFAULT_FIGHTS.balance, seed: file.seed, ...flags },
    (settings) => findBalance(ruleset, file, goal, settings).catch(rewriting(asFlag)),
  );
  show(result, describeBalance(speaker, result, plan.label));
}

export async function advise(language: Language, file: string, given: Given): Promise<void> {
  const flags = readFlags(RUN_FIELDS, given);
  const source = readSource(file, language);
  const fight = inFile(file, () => (looksLikeSave(source) ? openSave(source) : refuse('advice-needs-save')));
  const { ruleset, state, decision, players } = fight;
  const speaker = speakerFor(language, state);
  const advice = await inSession(speaker, { fights: DEFAULT_FIGHTS.advise, ...flags }, (settings, tell) =>
    rank(ruleset, state, decision, {
      ...settings,
      players,
      suggestion: decision && suggestionIn(fight),
      onRanking: ({ by, options: [first] }) =>
        first &&
        tell(
          speaker.say(['Por ahora: {order}', 'So far: {order}'], {
            order: describeOrder(speaker, by, first.order),
          }),
        ),
    }),
  );
  if (given.json) printJson(advice);
  else if (decision) printAdvice(speaker, decision, advice);
}
