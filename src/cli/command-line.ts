import { readFileSync } from 'node:fs';
import { speakerFor } from '../games/texts.js';
import { choice } from '../schema/fields.js';
import { InputError, problem } from '../schema/problem.js';
import { LANGUAGES, type Language, languageOf } from '../text/language.js';
import { COMMANDS } from './commands/index.js';
import { reportFailure } from './failure.js';
import { Program, readFlags } from './program.js';

/** Read before the arguments are parsed, since the help and the parser's own errors need it. */
function chooseLanguage(args: readonly string[]): Language {
  const asked = /(?:^|\n)--lang[=\n](es|en)(?:\n|$)/i.exec(args.join('\n'))?.[1];
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return languageOf(
    asked ?? (LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale),
  );
}

const args = process.argv.slice(2);
const speaker = speakerFor(chooseLanguage(args));
process.stdout.on('error', ({ code }: NodeJS.ErrnoException) => {
  // `asalto run … | head` closes the pipe early, and that is no failure.
  const failure = new InputError([problem('output-unwritable', { reason: String(code) })]);
  process.exit(code === 'EPIPE' ? 0 : reportFailure(speaker, failure, false));
});
try {
  const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
  const program = new Program(speaker);
  program.root
    .description(
      speaker.say([
        'Árbitro de combate para Espacio Salvaje y Sistema 12Plus.',
        'Combat referee for Espacio Salvaje and Sistema 12Plus.',
      ]),
    )
    .version(version, '-V, --version', speaker.say(['muestra la versión', 'show the version']))
    .option(
      '--lang <es|en>',
      speaker.say(['idioma (por omisión, el del sistema)', "language (default: the system's)"]),
    )
    .hook('preAction', (root) => void readFlags({ lang: choice(LANGUAGES) }, root.opts()));
  for (const register of COMMANDS) register(program);
  await program.root.parseAsync(args.length > 0 ? args : ['--help'], { from: 'user' });
} catch (error) {
  process.exitCode = reportFailure(speaker, error, args.includes('--json'));
}
