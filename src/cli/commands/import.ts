import { encounterYaml } from '../../formats/encounters/encounter-text.js';
import { RULESET_IDS, rulesetOf } from '../../games/index.js';
import { speakerFor } from '../../games/texts.js';
import { choice, required, text } from '../../schema/fields.js';
import { InputError, type Problem, refuse } from '../../schema/problem.js';
import type { Phrase } from '../../text/language.js';
import { readBytes } from '../disk.js';
import { numberLocale } from '../locale.js';
import { JSON_HELP, type Register, readFlags } from '../program.js';
import { printJson, warn } from '../terminal.js';
import { deliver, OUTPUT_HELP, type OutputFlags } from './output.js';

const RULESET_HELP: Phrase = [
  `el juego: ${RULESET_IDS.join(' o ')}`,
  `the game: ${RULESET_IDS.join(' or ')}`,
];
const FLAGS = { ruleset: required(choice(RULESET_IDS)), team: text(), sheet: text() };

interface ImportFlags {
  readonly ruleset: string;
  readonly team?: string;
  readonly sheet?: string;
}

export const registerImport: Register = (program) => {
  const { language } = program.speaker;
  program
    .command(
      'import',
      ['convierte una hoja de cálculo en un encuentro', 'turn a spreadsheet into an encounter'],
      {
        '<roster>': ['los combatientes, en CSV, TSV o xlsx', 'the combatants, as CSV, TSV or xlsx'],
        '--ruleset <id>': RULESET_HELP,
        '--team <name>': ['el bando de las filas que no lo digan', 'the team of the rows that name none'],
        '--sheet <name>': ['qué hoja del libro', 'which sheet of the workbook'],
        ...OUTPUT_HELP,
        '--json': JSON_HELP,
      },
    )
    .action(async (file: string, flags: OutputFlags) => {
      const { ruleset, ...options } = readFlags<ImportFlags>(FLAGS, flags);
      const { MAX_ROSTER_BYTES, readRoster } = await import('../../formats/roster/read.js');
      const { inSheetWords } = await import('../../formats/roster/places.js');
      const speaker = speakerFor(language, ruleset);
      const worded = (fault: Problem) => ({ file, ...inSheetWords(speaker, fault) });
      const source = readBytes(file, MAX_ROSTER_BYTES);
      const roster = await readRoster(rulesetOf(ruleset), source, options).catch((error) => {
        if (!(error instanceof InputError)) throw error;
        // A program wants the row and the column as numbers.
        throw new InputError(
          error.problems.map((fault) => (flags.json ? { file, ...fault } : worded(fault))),
        );
      });
      for (const warning of roster.warnings) warn(speaker.placedProblem(worded(warning)));
      if (flags.json && flags.out === undefined) return printJson(roster.file);
      const asJson = flags.json || flags.out?.toLowerCase().endsWith('.json');
      deliver(
        speaker,
        asJson ? `${JSON.stringify(roster.file, null, 2)}\n` : encounterYaml(roster.file),
        flags,
      );
    });

  program
    .command(
      'template',
      ['una hoja de cálculo para rellenar e importar', 'a spreadsheet to fill in and import'],
      {
        '--ruleset <id>': RULESET_HELP,
        ...OUTPUT_HELP,
        '--json': JSON_HELP,
      },
    )
    .action(async (flags: OutputFlags) => {
      const { ruleset } = readFlags<ImportFlags>(FLAGS, flags);
      if (/\.(xlsx?|ods)$/i.test(flags.out ?? '')) refuse('template-is-csv', {}, ['--out']);
      const { rosterTemplate } = await import('../../formats/roster/write.js');
      deliver(program.speaker, rosterTemplate(rulesetOf(ruleset), language, numberLocale()), flags);
    });
};
