import type { FileHandle } from 'node:fs/promises';
import type { LargeFile } from '../../host/backups/large-file.js';

/** Not by Node's `openAsBlob`, which gets the size wrong past 4 GB. */
export async function largeFileAt(handle: FileHandle): Promise<LargeFile> {
  const { size } = await handle.stat();
  return {
    size,
    async read(start, end) {
      const bytes = new Uint8Array(Math.max(0, Math.min(end, size) - start));
      const { bytesRead } = await handle.read(bytes, 0, bytes.length, start);
      return bytes.subarray(0, bytesRead);
    },
  };
}
