import { teamsAmong } from '../../engine/core/state.js';
import { unfinishedIn } from '../../formats/campaigns/campaign-file.js';
import { isCampaignText } from '../../formats/encounters/encounter-text.js';
import { garbledNames } from '../../formats/reading/garbled.js';
import { speakerFor } from '../../games/texts.js';
import type { Speaker } from '../../text/speaker.js';
import { parseCampaignFile, parseEncounterFile, readSource } from '../files.js';
import { FILE_HELP, JSON_HELP, type Register } from '../program.js';
import { paint, print, printJson, warn } from '../terminal.js';

function checkCampaign(speaker: Speaker, file: string, source: string, json?: boolean): void {
  const campaign = parseCampaignFile(source, file);
  const { ruleset, catalogue = {}, party = [], encounters = [] } = campaign;
  const warnings = [...unfinishedIn(campaign), ...garbledNames(campaign)].map((warning) =>
    speakerFor(speaker.language, ruleset).placedProblem(warning),
  );
  const counts = {
    items: Object.values(catalogue).flat().length,
    party: party.length,
    encounters: encounters.length,
  };
  if (json)
    return printJson({
      ok: true,
      campaign: true,
      ruleset,
      ...counts,
      ...(warnings.length > 0 && { warnings }),
    });
  const summary = speaker.say(
    [
      '{file} es una campaña válida: {game}, {party} en el grupo, {items} en el catálogo y {encounters} {encounters|encuentro|encuentros}.',
      '{file} is a valid campaign: {game}, {party} in the party, {items} in the catalogue and {encounters} {encounters|encounter|encounters}.',
    ],
    { file, game: speaker.title(ruleset), ...counts },
  );
  print(paint('green', summary));
  for (const warning of warnings) warn(warning);
}

export const registerCheck: Register = (program) => {
  const { speaker } = program;
  program
    .command('check', ['comprueba un encuentro o una campaña', 'validate an encounter or a campaign'], {
      '<file>': FILE_HELP,
      '--json': JSON_HELP,
    })
    .action((file: string, { json }: { json?: boolean }) => {
      const source = readSource(file, speaker.language);
      if (!/#\d+$/.test(file) && isCampaignText(source, file))
        return checkCampaign(speaker, file, source, json);
      const read = parseEncounterFile(source, file);
      const { ruleset, entrants } = read.encounter;
      const teams = teamsAmong(entrants);
      const warnings = read.warnings().map((warning) => speaker.problem(warning));
      if (json) return printJson({ ok: true, ruleset, combatants: entrants.length, teams, warnings });
      const summary = speaker.say(
        [
          '{file} es válido: {game}, {count} {count|combatiente|combatientes} ({teams}).',
          '{file} is valid: {game}, {count} {count|combatant|combatants} ({teams}).',
        ],
        { file, game: speaker.title(ruleset), count: entrants.length, teams },
      );
      print(paint('green', summary));
      for (const warning of warnings) warn(warning);
    });
};
