import { teamsAmong } from '../../engine/state.js';
import { warningsOf } from '../../formats/warnings.js';
import { loadEncounterFile } from '../files.js';
import { FILE_HELP, JSON_HELP, type Register } from '../program.js';
import { paint, print, printJson, warn } from '../terminal.js';

export const registerCheck: Register = (program) => {
  const { speaker } = program;
  program
    .command('check', ['comprueba un encuentro', 'validate an encounter'], {
      '<file>': FILE_HELP,
      '--json': JSON_HELP,
    })
    .action((file: string, { json }: { json?: boolean }) => {
      const { encounter } = loadEncounterFile(file, speaker.language);
      const { ruleset, entrants } = encounter;
      const teams = teamsAmong(entrants);
      const warnings = warningsOf(encounter).map((warning) => speaker.problem(warning));
      if (json) return printJson({ ok: true, ruleset, combatants: entrants.length, teams, warnings });
      const summary = speaker.say(
        [
          '{file} es válido: {game}, {count} {count|combatiente|combatientes} ({teams}).',
          '{file} is valid: {game}, {count} {count|combatant|combatants} ({teams}).',
        ],
        { file, game: speaker.term('values', ruleset), count: entrants.length, teams },
      );
      print(paint('green', summary));
      for (const warning of warnings) warn(warning);
    });
};
