import { extname } from 'node:path';
import { type ReadEncounter, readEncounter } from '../../formats/encounters/encounter-file.js';
import { fileOf } from '../../formats/encounters/encounter-of-save.js';
import { fileText } from '../../formats/encounters/file-text.js';
import { picturesYaml } from '../../formats/pictures/carried.js';
import { looksLikeSave, openSave } from '../../formats/saves/save.js';
import { rulesetFor } from '../../games/index.js';
import { choice } from '../../schema/fields.js';
import type { Carried } from '../../schema/pictures.js';
import { inFile } from '../../schema/problem.js';
import type { Language, Phrase } from '../../text/language.js';
import { parseEncounterFile, readSource } from '../files.js';
import { numberLocale } from '../locale.js';
import type { LogFlags } from '../post/log.js';
import { FILE_HELP, JSON_HELP, type Register, readFlags, SEED_HELP } from '../program.js';
import { deliver, OUTPUT_HELP, type OutputFlags } from './output.js';
import { DECLARATIONS_HELP } from './post.js';

const FORMATS = ['csv', 'html', 'yaml'];
const SOURCE_HELP: Phrase = [`una partida guardada, o ${FILE_HELP[0]}`, `a save, or ${FILE_HELP[1]}`];

function encounterIn(file: string, language: Language): ReadEncounter & { carried(): Carried } {
  const source = readSource(file, language);
  if (!looksLikeSave(source)) return parseEncounterFile(source, file);
  return inFile(file, () => {
    const fight = openSave(source);
    return { ...readEncounter(fileOf(fight.encounter)), carried: () => fight.pictures };
  });
}

export const registerExport: Register = (program) => {
  const { speaker } = program;
  program
    .command(
      'log',
      [
        'el relato de un combate para los jugadores, en Discord o un foro',
        "a fight's log for the players, on Discord or a forum",
      ],
      {
        '<file>': SOURCE_HELP,
        '--format <markdown|plain|bbcode>': [
          'markdown (por omisión) se parte en mensajes de Discord; plain es para WhatsApp o Telegram',
          'markdown (the default) is split into Discord messages; plain is for WhatsApp or Telegram',
        ],
        '--master': [
          'la versión del máster, con todos los secretos',
          "the game master's version, with every secret",
        ],
        '--players': [
          'solo lo que saben los jugadores (por omisión)',
          'only what the players know (the default)',
        ],
        '--party <names>': [
          'lo mismo, diciendo qué bandos o combatientes llevan (por omisión, el bando que dice el combate)',
          'the same, naming the teams or combatants that they play (default: the team that the fight states)',
        ],
        '--round <n>': ['solo ese asalto', 'only that round'],
        '--new': [
          'solo lo ocurrido desde el último --new, y lo anota en la partida',
          'only what has happened since the last --new, which it notes in the save',
        ],
        '--peek': ['como --new, sin anotarlo', 'as --new, without noting it'],
        '--declarations': DECLARATIONS_HELP,
        '--seed <n>': SEED_HELP,
        ...OUTPUT_HELP,
        '--json': JSON_HELP,
      },
    )
    .action(async (file: string, flags: LogFlags) =>
      (await import('../post/log.js')).exportLog(speaker, file, flags),
    );

  program
    .command(
      'export',
      [
        'un encuentro como hoja de cálculo o página para imprimir',
        'an encounter as a spreadsheet or a page to print',
      ],
      {
        '<file>': SOURCE_HELP,
        '--format <csv|html|yaml>': [
          'por omisión, la extensión de --out, o csv',
          'default: the extension of --out, or csv',
        ],
        ...OUTPUT_HELP,
        '--json': JSON_HELP,
      },
    )
    .action(async (file: string, flags: OutputFlags & { format?: string }) => {
      const asked =
        flags.format ??
        (extname(flags.out ?? '')
          .slice(1)
          .replace(/^yml$/i, 'yaml') ||
          'csv');
      const { format } = readFlags({ format: choice(FORMATS) }, { format: asked });
      const read = encounterIn(file, speaker.language);
      if (format === 'yaml')
        return deliver(speaker, fileText(read.file) + picturesYaml(read.carried()), flags);
      if (format === 'html') {
        const { printablePage } = await import('../../formats/exports/printable.js');
        return deliver(speaker, printablePage(read, speaker.language), flags);
      }
      const { rosterCsv } = await import('../../formats/roster/write.js');
      deliver(
        speaker,
        rosterCsv(
          rulesetFor(read.file),
          read.file.combatants,
          speaker.language,
          numberLocale(),
          read.encounter.rules,
        ),
        flags,
      );
    });
};
