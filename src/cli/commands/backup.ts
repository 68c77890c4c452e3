import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { decode } from '../../formats/reading/decode.js';
import { rewriting } from '../../host/faults.js';
import type { Host } from '../../host/host.js';
import { InputError, inFile, problem, refuse } from '../../schema/problem.js';
import type { Phrases } from '../../text/language.js';
import { countsOf, describeBackup, describeRestored, LEFT_OUT } from '../../text/storage/backup.js';
import { readBytes, writeWhole } from '../disk.js';
import { JSON_HELP, type Register } from '../program.js';
import { paint, print, printJson, warn } from '../terminal.js';
import { FORCE_HELP, refuseToReplace } from './output.js';

interface Flags {
  readonly data?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

/** Past this, Node cannot hold the text. */
const MAX_BACKUP_BYTES = 500 * 1024 * 1024;

const COMMON_HELP: Phrases = {
  '--data <dir>': ['carpeta de los datos, como en serve', 'folder of the data, as for serve'],
  '--json': JSON_HELP,
};

async function withData<T>({ data }: Flags, mustExist: boolean, use: (host: Host) => Promise<T>): Promise<T> {
  const { defaultDataFolder } = await import('../../server/storage/data-folder.js');
  const { DATABASE_FILE } = await import('../../server/storage/database.js');
  const { openData } = await import('../../server/storage/open-data.js');
  const folder = resolve(data ?? defaultDataFolder());
  if (mustExist && !existsSync(join(folder, DATABASE_FILE)))
    throw new InputError([{ ...problem('no-data'), file: folder }]);
  // The folder has one user at a time; while that is a table, its page does this job.
  const { host, close } = await openData(folder, {
    onFault: (error) => warn(String(error), 'red'),
    addresses: () => [],
  }).catch(
    rewriting((fault) =>
      fault.code === 'data-in-use' ? { ...fault, code: problem('table-open').code } : fault,
    ),
  );
  try {
    return await use(host);
  } finally {
    close();
  }
}

function readBackup(file: string): unknown {
  const bytes = readBytes(file, MAX_BACKUP_BYTES);
  try {
    return JSON.parse(decode(bytes));
  } catch {
    return inFile(file, () => refuse('not-a-backup'));
  }
}

export const registerBackup: Register = (program) => {
  const { speaker } = program;
  program
    .command(
      'backup',
      ['copia en un archivo todo lo de la mesa', "copy all of the table's data to one file"],
      {
        '<file>': ['el archivo que se escribe', 'the file to write'],
        '--force': FORCE_HELP,
        ...COMMON_HELP,
      },
    )
    .action(async (file: string, flags: Flags) => {
      refuseToReplace(file, flags.force);
      const { backupOf } = await import('../../host/storage/backup.js');
      const backup = await withData(flags, true, backupOf);
      writeWhole(file, `${JSON.stringify(backup)}\n`);
      const counts = countsOf(backup);
      if (counts.damaged > 0) warn(speaker.say(LEFT_OUT, counts));
      if (flags.json) printJson({ ok: true, file, ...counts });
      else print(paint('green', describeBackup(speaker, file, counts)));
    });

  program
    .command(
      'restore',
      ['añade lo de una copia de seguridad, sin pisar nada', 'add what a backup holds, overwriting nothing'],
      {
        '<file>': ['la copia de seguridad', 'the backup'],
        ...COMMON_HELP,
      },
    )
    .action(async (file: string, flags: Flags) => {
      const backup = readBackup(file);
      const { restoreBackup } = await import('../../host/storage/backup.js');
      const counts = await withData(flags, false, (host) =>
        restoreBackup(host, backup).catch(rewriting((fault) => ({ file, ...fault }))),
      );
      if (flags.json) printJson({ ok: true, ...counts });
      else print(paint('green', describeRestored(speaker, counts)));
    });
};
