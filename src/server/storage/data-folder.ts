import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';

export const DATABASE_FILE = 'asalto.db';

/** Where each system keeps a user's application data. */
export function defaultDataFolder({ platform, env } = process): string {
  if (platform === 'win32') return join(env.APPDATA || join(homedir(), 'AppData', 'Roaming'), 'Asalto');
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Asalto');
  // The XDG specification says to ignore a relative path, which would move the data with the working folder.
  const { XDG_DATA_HOME = '' } = env;
  return join(isAbsolute(XDG_DATA_HOME) ? XDG_DATA_HOME : join(homedir(), '.local', 'share'), 'asalto');
}

/** The running server's link, for a second one to point to. It is a courtesy, not the lock. */
const noteIn = (folder: string) => join(folder, 'running.txt');

export function leaveNote(folder: string, link: string | null): void {
  try {
    if (link) writeFileSync(noteIn(folder), link, { mode: 0o600 });
    else rmSync(noteIn(folder));
  } catch {
    // A full disk must not keep the stored fights from being read.
  }
}

export function readNote(folder: string): string {
  try {
    return readFileSync(noteIn(folder), 'utf8');
  } catch {
    return '';
  }
}
