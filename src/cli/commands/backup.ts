import { open } from 'node:fs/promises';

import type { LargeFile } from '../../host/backups/large-file.js';
import { rewriting } from '../../host/faults.js';
import type { Host } from '../../host/host.js';
import { problem } from '../../schema/problem.js';
import { largeFileAt } from '../../server/storage/large-file.js';

import { describeBackup, describeRestored, LEFT_OUT } from '../../text/storage/backup.js';
import { readBytes, writeWholeStream } from '../disk.js';
import { JSON_HELP, type Register } from '../program.js';
import { paint, print, printJson, warn } from '../terminal.js';
import { DATA_HELP, dataFolder, existingDataFolder } from './data-folder.js';
import { FORCE_HELP, refuseToReplace } from './output.js';

interface Flags {
  readonly data?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

const COMMON_HELP = { ...DATA_HELP, '--json': JSON_HELP };

async function withData<T>(folder: string, use: (host: Host) => Promise<T>): Promise<T> {
  const { openData } = await import('../../server/storage/open-data.js');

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

async function reading<T>(file: string, use: (backup: LargeFile) => Promise<T>): Promise<T> {
  // Refuses what is missing, or is a folder, as any other command does.
  readBytes(file, 0);
  const handle = await open(file);
  try {
    return await use(await largeFileAt(handle));
  } finally {
    await handle.close();
  }
}

export const registerBackup: Register = (program) => {
  const { speaker } = program;
  program
    .command(
      'backup',
      ['copia en un archivo todo lo de la mesa', "copy all of the table's data to one file"],
      {
        '<file>': ['el archivo .zip que se escribe', 'the .zip file to write'],
        '--force': FORCE_HELP,
        ...COMMON_HELP,
      },
    )
    .action(async (file: string, flags: Flags) => {
      refuseToReplace(file, flags.force);
      await withData(existingDataFolder(flags.data), (host) => writeWholeStream(file, host.backups.take()));
      const { contentsOf } = await import('../../host/backups/archive-index.js');
      const contents = await reading(file, contentsOf);
      const counts = { ...contents, damaged: contents.damaged.length };
      if (counts.damaged > 0) warn(speaker.say(LEFT_OUT, counts));
      if (flags.json) printJson({ ok: true, file, ...counts });
      else print(paint('green', describeBackup(speaker, file, counts)));
    });

  program
    .command(
      'restore',
      [
        'trae lo nuevo de una copia de seguridad, sin perder nada',
        'bring in what is new in a backup, losing nothing',
      ],
      {
        '<file>': ['la copia de seguridad', 'the backup'],
        ...COMMON_HELP,
      },
    )
    .action(async (file: string, flags: Flags) => {
      const counts = await reading(file, (backup) =>
        withData(dataFolder(flags.data), (host) =>
          host.backups.restore(backup, speaker.language).catch(rewriting((fault) => ({ file, ...fault }))),
        ),
      );
      if (flags.json) printJson({ ok: true, ...counts });
      else print(paint('green', describeRestored(speaker, counts).join('\n')));
    });
};
