import { keysOf } from '../../schema/fields.js';
import type { Phrase, Phrases } from '../../text/language.js';
import { FILE_HELP, JSON_HELP, type Register, SEED_HELP } from '../program.js';
import { FORCE_HELP } from './output.js';

const common = (fights: Phrase): Phrases => ({
  '--fights <n>': fights,
  '--seed <n>': SEED_HELP,
  '--workers <n>': [
    'hilos de cálculo (por omisión, uno por núcleo)',
    'threads to use (default: one for each core)',
  ],
  '--json': JSON_HELP,
});

const VARIATION: Phrases = {
  '<file>': FILE_HELP,
  '--vary <who.field>': [
    'qué variar, de un combatiente, un bando o las reglas: orc.count, Horda.hp, houseRules.reach',
    'what to vary, of a combatant, a team or the rules: orc.count, Horde.hp, houseRules.reach',
  ],
  '--values <list>': [
    'valores que probar: 1..6, 10..40:5 o smart,aggressive (por omisión, los cercanos al actual)',
    'values to try: 1..6, 10..40:5 or smart,aggressive (default: those around the present one)',
  ],
  '--team <team>': [
    'el bando cuya probabilidad importa (por omisión, el primero)',
    'the team whose chance matters (default: the first)',
  ],
  '--csv <file>': [
    'escribe los resultados en un CSV; «-» los imprime',
    'write the results to a CSV file; "-" prints them',
  ],
  '--apply <value>': [
    'no juega: escribe el encuentro con el valor de una fila',
    'play nothing, and write the encounter with the value of one row',
  ],
  '-o, --out <file>': ['con --apply, a este archivo', 'with --apply, to this file'],
  '--force': FORCE_HELP,
};
const PER_VALUE = common(['combates por valor (por omisión, 2000)', 'fights for each value (default: 2000)']);

const COMMANDS = {
  simulate: [
    [
      'juega muchos combates y da la probabilidad de cada bando',
      "play many fights and give each team's chance",
    ],
    {
      '<file>': [
        'un encuentro, un ejemplo o una partida guardada',
        'an encounter, an example or a saved fight',
      ],
      ...common(['cuántos combates (por omisión, 10000)', 'how many fights (default: 10000)']),
      '--replay <n>': ['narra el combate número n de esa semilla', 'narrate fight number n of that seed'],
      '--save <file>': [
        'con --replay, lo guarda para abrirlo con «play» o en la mesa',
        'with --replay, save it to open with "play" or at the table',
      ],
      '--force': FORCE_HELP,
    },
  ],
  sweep: [
    [
      'varía un dato y muestra cómo cambia la probabilidad de ganar',
      'vary one figure and show how the chance of winning changes',
    ],
    { ...VARIATION, ...PER_VALUE },
  ],
  balance: [
    [
      'busca los enemigos, o el valor de --vary, que dan a un bando cierta probabilidad',
      'find the enemies, or the value of --vary, that give a team a certain chance',
    ],
    {
      ...VARIATION,
      '--team <team>': [
        'el bando cuya probabilidad importa (por omisión, el de los jugadores; con --vary, el primero)',
        "the team whose chance matters (default: the players'; with --vary, the first)",
      ],
      '-o, --out <file>': [
        'escribe aquí el encuentro que más se acerca, o el de --apply',
        'write here the encounter that comes nearest, or that of --apply',
      ],
      '--chance <percent>': [
        'la probabilidad buscada, de 0 a 100 (por omisión, 50)',
        'the chance wanted, from 0 to 100 (default: 50)',
      ],
      '--tolerance <points>': [
        'a cuántos puntos puede quedarse (por omisión, 5)',
        'by how many points it may miss (default: 5)',
      ],
      ...PER_VALUE,
    },
  ],
  advise: [
    [
      'ordena las opciones de la decisión pendiente jugando cada una',
      'rank the options of the awaited decision by playing each out',
    ],
    {
      '<save>': ['una partida guardada', 'a saved fight'],
      ...common(['combates por opción (por omisión, 1000)', 'fights for each option (default: 1000)']),
    },
  ],
  review: [
    [
      'cuenta la crónica de un combate: sus giros, la suerte y las decisiones caras',
      'tell the story of a fight: its turning points, luck and costly decisions',
    ],
    {
      '<save>': ['una partida guardada', 'a saved fight'],
      '--team <team>': [
        'el bando cuya probabilidad se sigue (por omisión, el de los jugadores)',
        "the team whose chance is followed (default: the players')",
      ],
      ...common([
        'combates para la curva (por omisión, de 3000 a 30000)',
        'fights for the curve (default: 3000 to 30000)',
      ]),
    },
  ],
} satisfies Record<string, [Phrase, Phrases]>;

const LOADERS = {
  simulate: async () => (await import('../lab/simulate.js')).simulate,
  sweep: async () => (await import('../lab/experiments.js')).sweep,
  balance: async () => (await import('../lab/experiments.js')).balance,
  advise: async () => (await import('../lab/advise.js')).advise,
  review: async () => (await import('../lab/review.js')).review,
};

export const registerLab: Register = (program) => {
  for (const name of keysOf(COMMANDS)) {
    const [description, parameters] = COMMANDS[name];
    program.command(name, description, parameters).action(async (file: string, flags: object) => {
      const run = await LOADERS[name]();
      await run(program.speaker.language, file, flags);
    });
  }
};
