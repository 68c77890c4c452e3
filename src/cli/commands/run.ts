import { drawSeed } from '../../dice/random.js';
import { runUnattended } from '../../engine/core/run.js';
import { SEED } from '../../formats/encounters/encounter-file.js';
import { rulesetOf } from '../../games/index.js';
import { whole } from '../../schema/fields.js';
import { withEachProblem } from '../../schema/problem.js';
import { loadEncounterFile } from '../files.js';
import { printRun } from '../narration.js';
import { FILE_HELP, JSON_HELP, type Register, readFlags, SEED_HELP } from '../program.js';
import { printJson, warn } from '../terminal.js';

export const registerRun: Register = (program) => {
  const { speaker } = program;
  program
    .command('run', ['arbitra un combate entero y lo narra', 'referee a whole fight and narrate it'], {
      '<file>': FILE_HELP,
      '--seed <n>': SEED_HELP,
      '--rounds <n>': ['se detiene tras estos asaltos', 'stop after this many rounds'],
      '--json': JSON_HELP,
    })
    .action((file: string, options: { json?: boolean }) => {
      const flags = readFlags({ seed: SEED, rounds: whole(1, 1_000_000) }, options);
      const { encounter, locate, warnings } = loadEncounterFile(file, speaker.language);
      for (const warning of warnings()) warn(speaker.problem(warning));
      const seed = flags.seed ?? encounter.seed ?? drawSeed();
      const report = withEachProblem(locate, () =>
        runUnattended(rulesetOf(encounter.ruleset), encounter, seed, flags.rounds),
      );
      if (options.json) printJson(report);
      else printRun(speaker, encounter, report);
    });
};
