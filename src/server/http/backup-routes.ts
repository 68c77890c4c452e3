import { open, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Hono } from 'hono';
import { streamOf } from '../../host/backups/large-file.js';
import type { Host } from '../../host/host.js';
import { newId } from '../../host/ids.js';
import { refuse } from '../../schema/problem.js';
import { largeFileAt } from '../storage/large-file.js';
import type { Env } from './app.js';
import { languageAsked } from './failures.js';

export function addBackupRoutes(app: Hono<Env>, { backups }: Host, folder: string): void {
  app.get('/api/backup', (c) =>
    c.body(streamOf(backups.take()), 200, {
      'Content-Type': 'application/zip',
      'Content-Disposition': 'attachment; filename="asalto-backup.zip"',
    }),
  );
  // A zip is read from its end, so it waits on the disk: in the data folder, since the temporary one may be memory.
  app.post('/api/backup', async (c) => {
    const file = join(folder, `upload-${newId()}.tmp`);
    const unwritable = ({ code }: { code?: string }) =>
      refuse('data-unwritable', { file, reason: code ?? '' });
    const handle = await open(file, 'wx+', 0o600).catch(unwritable);
    try {
      // It lasts while it is open, so not even a kill leaves it behind.
      await rm(file);
      await writeFile(handle, c.env.incoming.iterator({ destroyOnReturn: false })).catch(unwritable);
      const language = languageAsked(c.req.query('lang') ?? c.req.header('Accept-Language'));
      return c.json(await backups.restore(await largeFileAt(handle), language));
    } finally {
      await handle.close();
    }
  });
}
