import { Command, Help } from 'commander';
import { Reader } from '../formats/reading/reader.js';
import type { Fields, Values } from '../schema/fields.js';
import type { Phrase, Phrases } from '../text/language.js';
import type { Speaker } from '../text/speaker.js';

/** Adds commands to the program. Heavy modules are imported inside each action, so that `run` starts at once. */
export type Register = (program: Program) => void;

const HELP_TITLES: Phrases = {
  'Usage:': ['Uso:', 'Usage:'],
  'Arguments:': ['Argumentos:', 'Arguments:'],
  'Options:': ['Opciones:', 'Options:'],
  'Global Options:': ['Opciones comunes:', 'Common options:'],
  'Commands:': ['Órdenes:', 'Commands:'],
};

const PLACEHOLDERS: Readonly<Record<string, string>> = {
  options: 'opciones',
  command: 'orden',
  file: 'archivo',
  save: 'partida',
  roster: 'hoja',
  dir: 'carpeta',
  name: 'nombre',
  names: 'nombres',
  team: 'bando',
  teams: 'bandos',
  who: 'quién',
  'who.field': 'quién.dato',
  words: 'palabras',
  lines: 'líneas',
  instruction: 'instrucción',
  list: 'lista',
  percent: 'porcentaje',
  points: 'puntos',
  roll: 'tirada',
  line: 'línea',
};

export const FILE_HELP: Phrase = [
  'un encuentro (YAML o JSON) o el nombre de un ejemplo',
  "an encounter (YAML or JSON) or an example's name",
];
export const JSON_HELP: Phrase = [
  'imprime un documento JSON y nada más',
  'print one JSON document and nothing else',
];
export const SEED_HELP: Phrase = ['semilla de los dados', 'seed of the dice'];

/** Commander, speaking the user's language. */
export class Program {
  readonly root = new Command('asalto');

  constructor(readonly speaker: Speaker) {
    const translated = (usage: string) =>
      speaker.language === 'es'
        ? usage.replace(/(?<=[<[])[\w.]+?(?=(\.\.\.)?[>\]])/g, (word) => PLACEHOLDERS[word] ?? word)
        : usage;
    this.root
      .exitOverride()
      .configureOutput({ outputError: () => {} })
      .configureHelp({
        showGlobalOptions: true,
        styleTitle: (title) => speaker.say(HELP_TITLES[title] ?? [title, title]),
        commandUsage: (command) => translated(new Help().commandUsage(command)),
        subcommandTerm: (command) => translated(new Help().subcommandTerm(command).replace(' [options]', '')),
        optionTerm: ({ flags }) => translated(flags),
        argumentTerm: (argument) => translated(`<${argument.name()}>`).slice(1, -1),
      })
      .helpOption('-h, --help', speaker.say(['muestra esta ayuda', 'show this help']))
      .helpCommand('help [command]', speaker.say(['muestra la ayuda de una orden', "show a command's help"]));
  }

  /** A command with its arguments and options, each with its help: `{ '<file>': …, '--seed <n>': … }`. */
  command(name: string, description: Phrase, parameters: Phrases): Command {
    const command = this.root.command(name).description(this.speaker.say(description));
    for (const [flags, help] of Object.entries(parameters)) {
      if (flags.startsWith('-')) command.option(flags, this.speaker.say(help));
      else command.argument(flags, this.speaker.say(help));
    }
    return command;
  }
}

/** Validates the values of options, reporting every fault at once under its flag. */
export function readFlags<F extends Fields>(fields: F, given: object): Values<F> {
  const reader = new Reader();
  const values = Object.entries(fields).flatMap(([key, field]) => {
    const flag = `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
    const value = (given as Record<string, unknown>)[key];
    if (value !== undefined) return [[key, reader.read(field, value, [flag])]];
    return field.required ? (reader.fail('missing', { key: flag }, []) ?? []) : [];
  });
  reader.finish();
  return Object.fromEntries(values);
}
