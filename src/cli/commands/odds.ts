import { amended } from '../../engine/core/orders.js';
import { startState } from '../../engine/core/replay.js';
import type { State } from '../../engine/core/state.js';
import { readOrder } from '../../formats/commands/commands.js';
import { type OddsQuery, type QuotedOdds, quoteOdds } from '../../formats/commands/odds-query.js';
import { rulesetOf } from '../../games/index.js';
import { speakerFor } from '../../games/texts.js';
import { ID, metres, required } from '../../schema/fields.js';
import { withEachProblem } from '../../schema/problem.js';
import type { Phrase } from '../../text/language.js';
import { describeOrder } from '../../text/orders/describe.js';
import type { Speaker } from '../../text/speaker.js';
import { loadEncounterFile } from '../files.js';
import { FILE_HELP, JSON_HELP, type Register, readFlags } from '../program.js';
import { fit, paint, print, printJson } from '../terminal.js';

const FLAGS = {
  by: required(ID),

  weapon: ID,
  ability: ID,
  do: ID,
  aim: ID,
  distance: metres(),
};

const UP_TO_WOUNDS: Phrase = ['sin pasar de sus heridas', 'no more than its wounds'];

function printOdds(speaker: Speaker, state: State, odds: QuotedOdds, { aim, distance }: OddsQuery): void {
  const { by, target, weapon, ability, healing, hit, meanDamage, meanDamageOnHit, fell, parry, exact } = odds;
  const order = readOrder(rulesetOf(state.ruleset), state, by, {
    do: odds.do,
    target,
    ability,
    aim,
    distance,
  });
  const row = (label: Phrase, value: string, count = '') =>
    `  ${fit(speaker.say(label), 28)} ${value.padStart(8)}  ${paint('dim', count)}`.trimEnd();
  const harm = [
    row(['Daño medio por ataque', 'Mean damage per attack'], speaker.number(meanDamage)),
    row(['Daño medio si acierta', 'Mean damage of a hit'], speaker.number(meanDamageOnHit)),
    row(['Lo derriba de un ataque', 'Fells it in one attack'], speaker.chance(fell, 2)),
  ];
  print(
    paint('bold', `${speaker.name(by)}: ${describeOrder(speaker, by, amended(order, { weapon }))}`),
    row(['Acierta', 'Hits'], speaker.chance(hit, 2), exact.hit),
    ...(parry === undefined
      ? []
      : [row(['Una detención funciona', 'A parry works'], speaker.chance(parry, 2), exact.parry)]),
    ...(ability !== undefined && meanDamageOnHit === 0 ? [] : harm),
    ...(healing === undefined
      ? []
      : [row(['Curación media', 'Mean healing'], speaker.number(healing), speaker.say(UP_TO_WOUNDS))]),
  );
}

export const registerOdds: Register = (program) => {
  const { language } = program.speaker;
  program
    .command('odds', ['da las probabilidades exactas de un ataque', 'give the exact chances of one attack'], {
      '<file>': FILE_HELP,
      '--by <id>': ['quién ataca', 'who attacks'],
      '--target <id>': [
        'a quién; una capacidad, por omisión, a sí mismo',
        'whom; an ability is by default on oneself',
      ],
      '--weapon <id>': ['con qué arma', 'with which weapon'],
      '--ability <id>': ['o con qué capacidad', 'or with which ability'],
      '--do <id>': ['con qué maniobra', 'with which manoeuvre'],
      '--aim <mount>': ['apunta a la montura', 'aim at the mount'],
      '--distance <m>': ['metros de un disparo, sin mapa', 'metres of a shot, with no map'],
      '--json': JSON_HELP,
    })
    .action((file: string, options: { json?: boolean; ability?: string }) => {
      const query = readFlags({ ...FLAGS, target: options.ability ? ID : required(ID) }, options);
      const { encounter } = loadEncounterFile(file, language);
      const odds = withEachProblem(
        (fault) => ({ ...fault, path: fault.path?.slice(0, 1).map((key) => `--${key}`) }),
        () => quoteOdds(encounter, query),
      );
      if (options.json) return printJson(odds);
      const state = startState(rulesetOf(encounter.ruleset), encounter);
      printOdds(speakerFor(language, state), state, odds, query);
    });
};
