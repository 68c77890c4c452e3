import { freshBuild } from '../../src/testing/fresh-build.js';

/** Playwright's global set-up, which runs before the tests that import from dist are loaded. */
export default () => freshBuild();
