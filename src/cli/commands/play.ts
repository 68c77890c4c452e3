import { FILE_HELP, type Register, SEED_HELP } from '../program.js';

export const registerPlay: Register = (program) => {
  program
    .command(
      'play',
      ['juega un combate por menús, o continúa uno guardado', 'play a fight by menus, or resume a saved one'],
      {
        '<file>': [`${FILE_HELP[0]}, o una partida guardada`, `${FILE_HELP[1]}, or a save`],
        '--seed <n>': SEED_HELP,
        '--auto <teams>': [
          'bandos que juegan las tácticas, separados por comas',
          'teams that the tactics play, separated by commas',
        ],
        '--dice <app|real>': ['quién tira por las personas', 'who rolls for the people'],
        '--save <file>': ['dónde guardar tras cada paso', 'where to save after each step'],
      },
    )
    .action(async (file: string, options: object) => {
      const { play } = await import('../play/session.js');
      await play(program.speaker, file, options);
    });
};
