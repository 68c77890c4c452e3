import type { Backup } from '../../../host/storage/backup.js';
import { Observable, remembered } from '../../data/observable.js';
import type { BrowserDatabase } from './database.js';

declare global {
  interface Window {
    showSaveFilePicker?(options: { suggestedName: string }): Promise<FileSystemFileHandle>;
  }
  interface FileSystemFileHandle {
    queryPermission(options: typeof WRITING): Promise<PermissionState>;
    requestPermission(options: typeof WRITING): Promise<PermissionState>;
  }
}

const WRITING = { mode: 'readwrite' } as const;
const LEAST_WAIT_MS = 3000;
/** A large backup is written less often: one of 30 MB, once a minute. */
const CHARACTERS_A_MS = 500;

/** When a backup was last taken in this browser, in milliseconds since 1970; empty if never. */
export const lastBackup = remembered<string>('backup', '');
export const noteBackup = (): void => lastBackup.set(String(Date.now()));

interface FileStatus {
  readonly name: string;
  /** `waiting`: a browser that has been closed wants to be told again that the file may be written. */
  readonly is: 'kept' | 'waiting' | 'failed';
}

/** A backup that is written again after each change, to a file that the user chose. */
export class BackupFile {
  static readonly isPossible = 'showSaveFilePicker' in window;
  readonly status = new Observable<FileStatus | undefined>(undefined);
  private handle: FileSystemFileHandle | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private wait = LEAST_WAIT_MS;
  private written = Promise.resolve();

  static async open(database: BrowserDatabase, take: () => Promise<Backup>): Promise<BackupFile> {
    const file = new BackupFile(database, take);
    file.handle = await database.read((all) => all.objectStore('files').get('backup'));
    // The last window may have closed before it wrote its last change.
    void file.write();
    return file;
  }

  private constructor(
    private readonly database: BrowserDatabase,
    private readonly take: () => Promise<Backup>,
  ) {}

  async choose(): Promise<void> {
    // A new name each time, since choosing a file empties it, and an older backup may be all that is left.
    const suggestedName = `asalto-auto-${new Date().toISOString().slice(0, 16).replace(/[T:]/g, '-')}.json`;
    const handle = await window.showSaveFilePicker?.({ suggestedName }).catch((error) => {
      if (error?.name !== 'AbortError') throw error;
    });
    if (!handle) return;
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
    const text = JSON.stringify(await this.take());
    // The browser writes beside the file, and replaces it only on `close`.
    const stream = await handle.createWritable();
    await stream.write(text);
    await stream.close();
    this.wait = Math.max(LEAST_WAIT_MS, text.length / CHARACTERS_A_MS);
    noteBackup();
    return 'kept';
  }
}
