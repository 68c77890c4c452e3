import { runUnattended } from '../../engine/core/run.js';
import { Fight } from '../../engine/history/fight.js';
import { readEncounter } from '../../formats/encounters/encounter-file.js';
import { saveText } from '../../formats/saves/save.js';
import { rulesetOf } from '../../games/index.js';
import { speakerFor } from '../../games/texts.js';

import { simulate as playMany } from '../../lab/simulate.js';
import { simulatedName } from '../../lab/text/wording.js';
import { simulatedFight } from '../../lab/trials/simulated-fight.js';
import { DEFAULT_FIGHTS, FIGHTS } from '../../lab/trials/trials.js';
import { inFile, refuse } from '../../schema/problem.js';
import type { Language } from '../../text/language.js';

import type { Speaker } from '../../text/speaker.js';
import { refuseToReplace } from '../commands/output.js';
import { writeWhole } from '../disk.js';
import { type EncounterOnDisk, parseSaveOrEncounter, readSource } from '../files.js';
import { printRun } from '../narration.js';
import { readFlags } from '../program.js';
import { print, printJson, safe, warn } from '../terminal.js';
import { printSimulation } from './reports.js';
import { inSession, RUN_FIELDS } from './session.js';

/** As typed; those that are not plain text go through `readFlags`. */
interface Given {
  readonly json?: boolean;
  readonly save?: string;
  readonly force?: boolean;
}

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
