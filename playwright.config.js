import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/browser.mjs';
import { THIS_MACHINE } from './src/testing/loopback-only.mjs';

// The browser can reach no other machine, by name or by number.
const LOOPBACK_ONLY = [
  '--no-proxy-server',
  `--host-resolver-rules=MAP * ~NOTFOUND${THIS_MACHINE.map((host) => `, EXCLUDE ${host}`).join('')}`,
];

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/build.ts',
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  workers: 2,
  reporter: 'list',
  projects: [
    { name: 'server', testIgnore: 'no-install.spec.ts', grepInvert: /@standalone/ },
    { name: 'editions', testMatch: 'editions.setup.ts' },
    {
      name: 'file',
      dependencies: ['editions'],
      grep: /@both|@standalone|no-install\.spec/,
      use: { edition: 'file' },
    },
  ],
  use: {
    locale: 'en-GB',
    colorScheme: 'dark',
    viewport: { width: 1366, height: 800 },
    actionTimeout: 30_000,
    launchOptions: { executablePath: findBrowser(), args: ['--disable-gpu', ...LOOPBACK_ONLY] },
  },
});
