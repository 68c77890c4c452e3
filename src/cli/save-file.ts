import { existsSync } from 'node:fs';
import { lock } from 'proper-lockfile';
import type { Fight } from '../engine/history/fight.js';

import type { FightWrite, FightWriter } from '../host/storage/store.js';
import { InputError, inFile, problem, refuse } from '../schema/problem.js';
import { writeWhole } from './disk.js';
import { parseSave, readText } from './files.js';

/** It is held only to check and write. One left by a killed process goes stale within the retries. */
const LOCK = { realpath: false, stale: 5000 };
const RETRIES = { retries: 70, factor: 1, minTimeout: 100 };

/** Only another holder is worth waiting for: the library would retry any error, a missing folder too. */
const lockFile = (path: string) =>
  lock(path, LOCK).catch((error) =>
    error.code === 'ELOCKED' ? lock(path, { ...LOCK, retries: RETRIES }) : Promise.reject(error),
  );

/** One fight's store, as a file that other commands may be using too: a write over anyone else's is refused. */
export class SaveFile implements FightWriter {
  constructor(
    readonly path: string,
    /** The text that the fight was opened from. Without it, the file is to be a new one, unless `replaces`. */
    private seen?: string,
    private readonly replaces = false,
  ) {}

  /** The fight as the file now has it. */
  open(): Fight {
    const text = readText(this.path);
    const fight = parseSave(text, this.path, 'not-a-save');
    this.seen = text;
    return fight;
  }

  async writeFight({ save }: Pick<FightWrite, 'save'>): Promise<void> {
    const { path } = this;
    const text = `${JSON.stringify(save)}\n`;
    const release = await lockFile(path).catch(({ code }) => {
      throw new InputError([{ ...problem('file-unwritable', { reason: String(code) }), file: path }]);
    });
    try {
      if (!this.replaces && existsSync(path) && readText(path) !== this.seen)
        inFile(path, () => refuse('save-changed'));
      writeWhole(path, text);
      this.seen = text;
    } finally {
      await release();
    }
  }
}
