import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const READY = fileURLToPath(new URL('../../scripts/ready.mjs', import.meta.url));

export function freshBuild(...flags: string[]): void {
  // Vitest's own value would put React's development build in the page.
  const env = { ...process.env, NODE_ENV: 'production' };
  execFileSync(process.execPath, [READY, ...flags], { stdio: 'inherit', env });
}

/** Vitest's global set-up for the tests that need dist. In watch mode it acts again before each run of one. */
export function setup(project) {
  freshBuild();
  project.onTestsRerun((files) => {
    try {
      if (files.some((file) => file.project === project)) freshBuild();
    } catch {
      // The build has said why and has thrown the old dist away, so the tests fail and the watch goes on.
    }
  });
}
