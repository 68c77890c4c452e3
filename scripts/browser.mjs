import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];

/** An installed Chromium, Chrome or Edge; `CHROMIUM_PATH` names any other. Undefined leaves it to Playwright's own. */
export function findBrowser() {
  const {
    CHROMIUM_PATH,
    PATH = '',
    PROGRAMFILES = '',
    'PROGRAMFILES(X86)': olderPrograms = '',
  } = process.env;
  const candidates = [
    ...NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    join(PROGRAMFILES, 'Google', 'Chrome', 'Application', 'chrome.exe'),
    join(olderPrograms, 'Microsoft', 'Edge', 'Application', 'msedge.exe'),
  ];
  return CHROMIUM_PATH || candidates.find((path) => existsSync(path));
}
