import { JSON_HELP, type Register } from '../program.js';
import { paint, print, printJson } from '../terminal.js';
import { DATA_HELP, existingDataFolder } from './data-folder.js';
import { DEFAULT_PORT, NEW_LINK } from './serve.js';

interface Flags {
  readonly data?: string;
  readonly new?: boolean;
  readonly json?: boolean;
}

export const registerLink: Register = (program) => {
  const { speaker } = program;
  program
    .command(
      'link',
      ['muestra el enlace del máster, o lo cambia', "show the game master's link, or replace it"],
      {
        '--new': [
          'lo cambia por otro, y desconecta a quien use el anterior',
          'replace it, and disconnect whoever is using the old one',
        ],
        ...DATA_HELP,
        '--json': JSON_HELP,
      },
    )
    .action(async (flags: Flags) => {
      const { masterLinkOf } = await import('../../server/access/master-link.js');
      const folder = existingDataFolder(flags.data);
      const link = await masterLinkOf(folder, { replace: flags.new === true, portIfStopped: DEFAULT_PORT });
      if (flags.json) printJson({ ok: true, link });
      else print(...(flags.new ? [speaker.say(NEW_LINK)] : []), paint('cyan', link));
    });
};
