import { Observable, remembered } from '../../data/observable.js';
import type { BrowserDatabase } from './database.js';

declare global {
  interface Window {
    showDirectoryPicker?(options: typeof WRITING): Promise<FileSystemDirectoryHandle>;
  }
  interface FileSystemFileHandle {
    queryPermission(options: typeof WRITING): Promise<PermissionState>;
    requestPermission(options: typeof WRITING): Promise<PermissionState>;
  }
}

const WRITING = { mode: 'readwrite' } as const;
const LEAST_WAIT_MS = 3000;
/** A large backup is written less often: one of 30 MB, once a minute. */
const BYTES_A_MS = 500;

/** When a backup was last taken in this browser, in milliseconds since 1970; empty if never. */
export const lastBackup = remembered<string>('backup', '');
/** It counts from when it was begun, since it may lack what is played while it is being made. */
export const noteBackup = (begun = Date.now()): void => lastBackup.set(String(begun));

/** When something was last stored in this browser, likewise. */
export const lastChange = remembered<string>('changed', '');

/** Under a name that nothing in the folder has. */
async function newFileIn(folder: FileSystemDirectoryHandle): Promise<FileSystemFileHandle> {
  const stem = `asalto-auto-${new Date().toISOString().slice(0, 10)}`;
  for (let number = 1; ; number++) {
    const name = `${stem}${number > 1 ? `-${number}` : ''}.zip`;
    const isFree = await folder.getFileHandle(name).then(
      () => false,
      (error) => error?.name === 'NotFoundError' || Promise.reject(error),
    );
    if (isFree) return folder.getFileHandle(name, { create: true });
  }
}

type TakeBackup = () => Promise<AsyncIterable<Uint8Array<ArrayBuffer>>>;

interface FileStatus {
  readonly name: string;
  /** `waiting`: a browser that has been closed wants to be told again that the file may be written. */
  readonly is: 'kept' | 'waiting' | 'failed';
}

/** A backup that is written again after each change, to a file of its own in a folder that the user chose. */
export class BackupFile {
  static readonly isPossible = 'showDirectoryPicker' in window;
  readonly status = new Observable<FileStatus | undefined>(undefined);
  private handle: FileSystemFileHandle | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private wait = LEAST_WAIT_MS;
  private written = Promise.resolve();

  static async open(database: BrowserDatabase, take: TakeBackup): Promise<BackupFile> {
    const file = new BackupFile(database, take);
    file.handle = await database.read((all) => all.objectStore('files').get('backup'));
    // The last window may have closed before it wrote its last change.
    void file.write();
    return file;
  }

  private constructor(
    private readonly database: BrowserDatabase,
    private readonly take: TakeBackup,
  ) {}

  async choose(): Promise<void> {
    // A folder, since the browser's dialog for saving empties the file that is chosen, which may be an earlier backup.
    const folder = await window.showDirectoryPicker?.(WRITING).catch((error) => {
      if (error?.name !== 'AbortError') throw error;
    });
    if (!folder) return;
    const handle = await newFileIn(folder);
    await this.database.write((all) => all.objectStore('files').put(handle, 'backup'));
    this.handle = handle;
    await this.write();
  }

  async resume(): Promise<void> {
    await this.handle?.requestPermission(WRITING);
    await this.write();
  }

  async forget(): Promise<void> {
    await this.database.write((all) => all.objectStore('files').delete('backup'));
    this.close();
  }

  noteChange(): void {
    lastChange.set(String(Date.now()));
    if (this.handle) this.timer ??= setTimeout(() => this.write(), this.wait);
  }

  close(): void {
    this.handle = undefined;
    this.status.set(undefined);
  }

  private write(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.written = this.written.then(async () => {
      const { handle } = this;
      if (!handle) return;
      const is = await this.writeTo(handle).catch(() => 'failed' as const);
      if (this.handle === handle) this.status.set({ name: handle.name, is });
    });
    return this.written;
  }

  private async writeTo(handle: FileSystemFileHandle): Promise<FileStatus['is']> {
    if ((await handle.queryPermission(WRITING)) !== 'granted') return 'waiting';
    const begun = Date.now();
    const chunks = await this.take();
    // The browser writes beside the file, and replaces it only on `close`.
    const stream = await handle.createWritable();
    let size = 0;
    try {
      for await (const chunk of chunks) {
        await stream.write(chunk);
        size += chunk.length;
      }
    } catch (error) {
      await stream.abort();
      throw error;
    }
    await stream.close();
    this.wait = Math.max(LEAST_WAIT_MS, size / BYTES_A_MS);
    noteBackup(begun);
    return 'kept';
  }
}
