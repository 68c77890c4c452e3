import { RULESET_IDS, rulesetOf } from '../../games/index.js';
import { choice, required, text } from '../../schema/fields.js';
import { refuse } from '../../schema/problem.js';
import type { Phrase } from '../../text/language.js';
import { numberLocale } from '../locale.js';
import { JSON_HELP, type Register, readFlags } from '../program.js';
import { deliver, OUTPUT_HELP, type OutputFlags } from './output.js';

const RULESET_HELP: Phrase = [
  `el juego: ${RULESET_IDS.join(' o ')}`,
  `the game: ${RULESET_IDS.join(' or ')}`,
];
const FLAGS = { ruleset: required(choice(RULESET_IDS)), team: text(), sheet: text() };

export const registerImport: Register = (program) => {
  const { language } = program.speaker;
  program
    .command(
      'import',
      ['convierte una hoja de cálculo en un encuentro', 'turn a spreadsheet into an encounter'],
      {
        '<roster>': [
          'los combatientes o una lista de equipo, en CSV, TSV o xlsx',
          'the combatants or a list of gear, as CSV, TSV or xlsx',
        ],
        '--ruleset <id>': RULESET_HELP,
        '--campaign <file>': [
          'la lee con el catálogo y las reglas de esta campaña',
          "read it with this campaign's catalogue and rules",
        ],
        '--team <name>': ['el bando de las filas que no lo digan', 'the team of the rows that name none'],
        '--sheet <name>': ['qué hoja del libro', 'which sheet of the workbook'],
        ...OUTPUT_HELP,
        '--json': JSON_HELP,
      },
    )
    .action(async (file: string, flags: OutputFlags & { campaign?: string }) => {
      const options = flags.campaign
        ? readFlags({ ...FLAGS, ruleset: choice(RULESET_IDS) }, flags)
        : readFlags(FLAGS, flags);
      const { importSpreadsheet } = await import('../spreadsheets.js');
      await importSpreadsheet(language, file, { ...flags, ...options });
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
      const { ruleset } = readFlags(FLAGS, flags);
      if (/\.(xlsx?|ods)$/i.test(flags.out ?? '')) refuse('template-is-csv', {}, ['--out']);
      const { rosterTemplate } = await import('../../formats/roster/write.js');
      deliver(program.speaker, rosterTemplate(rulesetOf(ruleset), language, numberLocale()), flags);
    });
};
