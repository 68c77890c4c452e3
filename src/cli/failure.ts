import { CommanderError } from 'commander';
import { InputError } from '../schema/problem.js';
import type { Phrases } from '../text/language.js';
import type { Speaker } from '../text/speaker.js';
import { printJson, warn } from './terminal.js';

const BAD_INPUT = 2;
const OUR_FAULT = 1;

const USAGE_FAULTS: Phrases = {
  'commander.unknownCommand': ['No existe la orden «{word}».', 'There is no command "{word}".'],
  'commander.unknownOption': ['No existe la opción «{word}».', 'There is no option "{word}".'],
  'commander.missingArgument': ['Falta el argumento <{word}>.', 'The argument <{word}> is missing.'],
  'commander.optionMissingArgument': [
    'A la opción «{word}» le falta su valor.',
    'The option "{word}" lacks its value.',
  ],
  'commander.excessArguments': [
    'Sobran argumentos; un nombre con espacios va entre comillas.',
    'There are too many arguments; put a name with spaces in quotes.',
  ],
};

function describeUsage(speaker: Speaker, { code, message }: CommanderError): string {
  const word = /'([^']*)'/.exec(message)?.[1];
  const suggestion = /Did you mean (?:one of )?(.*)\?/.exec(message)?.[1];
  return [
    speaker.sayUnchecked(USAGE_FAULTS[code] ?? ['Uso incorrecto.', 'Wrong usage.'], { word }),
    suggestion &&
      speaker.say(['¿Querías decir «{suggestion}»?', 'Did you mean "{suggestion}"?'], { suggestion }),
    speaker.say(['Consulta «asalto --help».', 'See "asalto --help".']),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Says what went wrong, with no stack trace, and returns the exit status. */
export function reportFailure(speaker: Speaker, error: unknown, json: boolean): number {
  if (error instanceof CommanderError && (error.exitCode === 0 || error.code === 'commander.help')) {
    return error.exitCode === 0 ? 0 : BAD_INPUT;
  }
  if (error instanceof InputError) {
    for (const problem of error.problems) warn(speaker.placedProblem(problem), 'red');
    const problems = error.problems.map(({ params, ...place }) => ({
      ...place,
      message: speaker.problem({ ...place, params }),
    }));
    if (json) printJson({ ok: false, problems });
    return BAD_INPUT;
  }
  const isUsage = error instanceof CommanderError;
  const message = isUsage
    ? describeUsage(speaker, error)
    : speaker.say(['Fallo de Asalto, no tuyo: {reason}', "Asalto's fault, not yours: {reason}"], {
        reason: String(error),
      });
  warn(message, 'red');
  if (json) printJson({ ok: false, problems: [{ code: isUsage ? 'usage' : 'internal', message }] });
  return isUsage ? BAD_INPUT : OUR_FAULT;
}
