import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect } from 'vitest';
import { temporaryFolder } from './folder.js';

/** The built `asalto`, in English, in an empty folder that lasts for one test. */
export function commandLine() {
  const folder = temporaryFolder();
  const attempt = (words: string) =>
    spawnSync(process.execPath, [resolve('dist/cli/main.js'), ...words.split(' ')], {
      cwd: folder,
      encoding: 'utf8',
      env: { ...process.env, LC_ALL: 'en_GB' },
    });
  const run = (words: string) => {
    const { status, stdout, stderr } = attempt(words);
    expect(status, `${words}\n${stderr}`).toBe(0);
    return stdout;
  };
  return {
    run,
    json: (words: string) => JSON.parse(run(`${words} --json`)),
    /** What it says when it refuses. */
    refused(words: string) {
      const { status, stderr } = attempt(words);
      expect(status, words).toBe(2);
      return stderr;
    },
    read: (file: string) => readFileSync(join(folder, file), 'utf8'),
    write: (file: string, content: string | Uint8Array) => writeFileSync(join(folder, file), content),
  };
}
