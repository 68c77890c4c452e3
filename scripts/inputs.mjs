import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { root } from './tools.mjs';

const FOLDERS = ['src', 'examples', 'scripts'];
const SETTINGS = ['package.json', 'package-lock.json', 'tsconfig.json', 'vite.config.js'];
const TESTS = /^src\/testing\/|\.test\.ts(\.snap)?$/;

/** Where the players' page is published. The server and the one file, which phones cannot load, send them there. */
export function publishedSite() {
  const { ASALTO_SITE = '' } = process.env;
  if (!ASALTO_SITE) return '';
  if (!/^https?:\/\/[^#?]+$/.test(ASALTO_SITE))
    throw new Error('ASALTO_SITE must be a whole address, such as https://example.org/asalto/');
  return new URL(ASALTO_SITE.replace(/(?<!\/|\.html)$/, '/')).href;
}

/** Sums up the name and content of every file that goes into dist. Dates would miss a file that is deleted or renamed. */
export function digestOfInputs(project = root) {
  const files = FOLDERS.flatMap((folder) =>
    readdirSync(join(project, folder), { recursive: true }).map(
      (file) => `${folder}/${file.replaceAll(sep, '/')}`,
    ),
  ).filter((file) => !TESTS.test(file) && statSync(join(project, file), { throwIfNoEntry: false })?.isFile());
  const digest = createHash('sha256').update(publishedSite());
  for (const file of [...SETTINGS, ...files.sort()])
    digest.update(`\0${file}\0`).update(readFileSync(join(project, file)));
  return digest.digest('hex');
}
