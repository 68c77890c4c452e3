/** `asalto import`: a roster becomes an encounter, and a list of gear a catalogue. */

import { dirname, relative } from 'node:path';
import { byReference } from '../formats/campaigns/references.js';
import type { CampaignSetting } from '../formats/campaigns/setting.js';
import { finishedPart } from '../formats/campaigns/unfinished.js';
import { fileText } from '../formats/encounters/file-text.js';
import { readGearList } from '../formats/roster/gear-list.js';
import { inSheetWords } from '../formats/roster/places.js';
import { MAX_ROSTER_BYTES, readRoster, sectionMeant } from '../formats/roster/read.js';
import { speakerFor } from '../games/texts.js';
import { rewriting } from '../host/faults.js';
import { InputError, inFile, type Problem, refuse } from '../schema/problem.js';
import type { Language } from '../text/language.js';
import { deliver, type OutputFlags } from './commands/output.js';
import { readBytes } from './disk.js';
import { parseCampaignFile, readText } from './files.js';
import { printJson, warn } from './terminal.js';

interface ImportOptions extends OutputFlags {
  readonly ruleset?: string;
  readonly campaign?: string;
  readonly team?: string;
  readonly sheet?: string;
}

function settingOf({ campaign, ruleset: ours }: ImportOptions): CampaignSetting {
  const file = campaign ? parseCampaignFile(readText(campaign), campaign) : { ruleset: ours ?? '' };
  if (ours && ours !== file.ruleset)
    refuse('campaign-other-game', { theirs: file.ruleset, ours }, ['--ruleset']);
  return inFile(campaign, () => finishedPart(file).setting);
}

/** In a campaign, the encounter names it and its gear, and so follows it. */
async function encounterFrom(
  source: Uint8Array,
  { ruleset, rules }: CampaignSetting,
  options: ImportOptions,
) {
  const { file, warnings } = await readRoster(ruleset, source, { ...options, rules });
  if (!options.campaign) return { made: file, warnings };
  const { combatants, ...header } = file;
  const campaign = relative(dirname(options.out ?? '.'), options.campaign).replaceAll('\\', '/');
  const lines = combatants.map((line) => byReference(ruleset.sheetFields, line));
  return { made: { ...header, campaign, combatants: lines }, warnings };
}

async function converted(source: Uint8Array, setting: CampaignSetting, options: ImportOptions) {
  try {
    return await encounterFrom(source, setting, options);
  } catch (error) {
    const section = error instanceof InputError && sectionMeant(error.problems);
    if (!section) throw error;
    const { items, warnings } = await readGearList(setting.ruleset, section, source, options);
    return { made: { ruleset: setting.ruleset.id, catalogue: { [section]: items } }, warnings };
  }
}

export async function importSpreadsheet(
  language: Language,
  file: string,
  options: ImportOptions,
): Promise<void> {
  const { json, out } = options;
  const setting = settingOf(options);
  const speaker = speakerFor(language, setting.ruleset.id);
  const worded = (fault: Problem) => ({ file, ...inSheetWords(speaker, fault) });
  const { made, warnings } = await converted(readBytes(file, MAX_ROSTER_BYTES), setting, options).catch(
    // A program wants the row and the column as numbers.
    rewriting((fault) => (json ? { file, ...fault } : worded(fault))),
  );
  for (const warning of warnings) warn(speaker.placedProblem(worded(warning)));
  if (json && out === undefined) return printJson(made);
  const asJson = json || out?.toLowerCase().endsWith('.json');
  deliver(speaker, asJson ? `${JSON.stringify(made, null, 2)}\n` : fileText(made), options);
}
