import { defaultExclude, defineConfig } from 'vitest/config';
// The workers inherit it.
import './src/testing/loopback-only.mjs';

// A file's name says which project runs it. Any other name is quick, so no test is left out.
const BUILT = ['src/**/*.built.test.ts'];
const SLOW = ['src/**/*.slow.test.ts'];

const noImportOfDist = {
  name: 'no-import-of-dist',
  enforce: 'pre',
  resolveId(source) {
    if (/^(\.+\/)+dist\/|^asalto(\/|$)/.test(source))
      throw new Error(`This test imports ${source}, which is built: name its file *.built.test.ts.`);
  },
};

const withoutBuild = (name, include, others) => ({
  extends: true,
  plugins: [noImportOfDist],
  test: {
    name,
    include,
    exclude: [...defaultExclude, ...others],
    setupFiles: 'src/testing/without-build.ts',
  },
});

export default defineConfig({
  test: {
    testTimeout: 300_000,
    hookTimeout: 300_000,
    isolate: false,
    maxWorkers: '100%',
    projects: [
      withoutBuild('quick', ['src/**/*.test.ts'], [...BUILT, ...SLOW]),
      withoutBuild('slow', SLOW, BUILT),
      { extends: true, test: { name: 'built', include: BUILT, globalSetup: 'src/testing/fresh-build.ts' } },
    ],
  },
});
