import type { Phrase, Phrases } from '../../text/language.js';
import type { PostFlags, StepName } from '../post/steps.js';
import { FILE_HELP, JSON_HELP, Program, type Register, SEED_HELP } from '../program.js';
import { FORCE_HELP } from './output.js';

const SAVE: Phrases = { '<save>': ['la partida guardada', 'the save'] };

export const DECLARATIONS_HELP: Phrase = ['cuenta también las declaraciones', 'tell the declarations too'];

const REVISION: Phrases = {
  '--revision <n>': [
    'no hace nada si el combate ha cambiado desde esa revisión de «past»',
    'do nothing if the fight has changed since that revision of "past"',
  ],
};

const STEPS: Record<StepName, [Phrase, Phrases]> = {
  show: [['cómo va, y quién debe responder qué', 'how it stands, and who must answer what'], {}],
  answer: [
    ['responde y sigue hasta la próxima decisión', 'answer, and play on to the next decision'],
    {
      '<words...>': [
        'una orden (atacar orco-1 arma=arco), sí o no, la suma de los dados, o auto',
        'an order (attack orc-1 weapon=bow), yes or no, the sum of the dice, or auto',
      ],
      '--decision <n>': [
        'rechaza la respuesta si ya no se espera esa decisión',
        'refuse the answer if that decision is no longer awaited',
      ],
    },
  ],
  plan: [
    [
      'toma las órdenes de varios por adelantado, y juega hasta donde se pueda',
      'take orders ahead for several combatants, and play as far as they go',
    ],
    {
      '[lines...]': [
        'una por combatiente o grupo: "Ana: atacar orco 1; recargar"',
        'one for each combatant or group: "Ana: attack orc 1; reload"',
      ],
      '--from <file>': ['lee las líneas de un archivo', 'read the lines from a file'],
    },
  ],
  rule: [
    ['aplica una decisión del máster', "apply a game master's ruling"],
    { '<words...>': ['por ejemplo: dañar ana,bea 2d6', 'for example: damage ana,bea 2d6'] },
  ],
  standing: [
    [
      'deja dicho si alguien detiene o mantiene un agarre',
      'leave a standing instruction for parries or holds',
    ],
    {
      '<who>': ['combatientes, separados por comas', 'combatants, separated by commas'],
      '<instruction>': ['siempre, nunca o preguntar', 'always, never or ask'],
    },
  ],
  players: [
    ['dice cuál es el bando de los jugadores', "say which team is the players'"],
    { '<teams...>': ['uno, o varios si se enfrentan entre sí', 'one, or several if they fight each other'] },
  ],
  correct: [
    [
      'da otro resultado a una tirada pasada y vuelve a jugar desde ahí',
      'give a past roll another total, and play again from there',
    ],
    {
      '<roll>': ['su número, según «past»', 'its number, as "past" gives it'],
      '<total>': ['la suma correcta de los dados', 'the right sum of the dice'],
      '--preview': ['solo dice qué cambiaría', 'only say what would change'],
      ...REVISION,
    },
  ],
  back: [
    [
      'vuelve a una línea, y guarda lo posterior en una copia',
      'go back to a line, keeping what came after in a copy',
    ],
    { '<line>': ['su número, según «past»', 'its number, as "past" gives it'], ...REVISION },
  ],
  undo: [['deshace lo último que hizo una persona', 'take back the last thing that a person did'], {}],
  redo: [['rehace lo deshecho', 'redo what was undone'], {}],
};

export const registerPost: Register = (program) => {
  const { language } = program.speaker;
  const post = new Program(program.speaker);
  post.root
    .name('post')
    .description(
      program.speaker.say([
        'juega por foro: un paso cada vez, sin preguntas',
        'play by post: a step at a time, with no prompts',
      ]),
    );
  program.root.addCommand(post.root);
  post
    .command(
      'start',
      ['juega hasta que una persona deba decidir, y guarda', 'play until a person must decide, and save'],
      {
        '<file>': FILE_HELP,
        '<save>': ['dónde guardar la partida', 'where to save the fight'],
        '--people <names>': [
          'bandos o combatientes que llevan personas, separados por comas (por omisión, lo que diga el archivo)',
          'teams or combatants that people play, separated by commas (default: as the file says)',
        ],
        '--dice <app|real>': ['quién tira por las personas', 'who rolls for the people'],
        '--seed <n>': SEED_HELP,
        '--force': FORCE_HELP,
        '--declarations': DECLARATIONS_HELP,
        '--json': JSON_HELP,
      },
    )
    .action(async (file: string, save: string, flags: PostFlags) => {
      await (await import('../post/steps.js')).start(language, file, save, flags);
    });
  post
    .command(
      'past',
      ['el registro, con sus líneas y tiradas numeradas', 'the log, with its lines and rolls numbered'],
      {
        ...SAVE,
        '--round <n>': ['solo ese asalto', 'only that round'],
        '--json': JSON_HELP,
      },
    )
    .action(async (save: string, flags: PostFlags) =>
      (await import('../post/past.js')).printPast(language, save, flags),
    );
  for (const [name, [description, parameters]] of Object.entries(STEPS)) {
    const command = post.command(name, description, {
      ...SAVE,
      ...parameters,
      '--declarations': DECLARATIONS_HELP,
      '--json': JSON_HELP,
    });
    command.action(async (save: string) => {
      await (await import('../post/steps.js')).step(
        language,
        name as StepName,
        save,
        command.args.slice(1),
        command.opts(),
      );
    });
  }
};
