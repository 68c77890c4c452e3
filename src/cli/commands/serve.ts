import { resolve } from 'node:path';
import { Fight } from '../../engine/history/fight.js';
import { whole } from '../../schema/fields.js';
import { refuse } from '../../schema/problem.js';
import type { RunningServer } from '../../server/index.js';
import type { Phrase } from '../../text/language.js';
import type { Speaker } from '../../text/speaker.js';
import { parseSaveOrEncounter, readSource } from '../files.js';
import { type Register, readFlags } from '../program.js';
import { paint, print, safe, warn } from '../terminal.js';

export const DEFAULT_PORT = 4612;

export const NEW_LINK: Phrase = [
  'El enlace anterior del máster ya no vale. Este es el nuevo:',
  "The game master's old link no longer works. This is the new one:",
];

interface Flags {
  readonly data?: string;
  readonly lan?: boolean;
  readonly publicUrl?: string;
  readonly open: boolean;
}

function readOrigin(written: string): string {
  const url = URL.canParse(written) ? new URL(written) : undefined;
  const isBare = url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`;
  return isBare ? url.origin : refuse('bad-public-url', {}, ['--public-url']);
}

async function fightIn(file: string, { language }: Speaker): Promise<Fight> {
  const read = parseSaveOrEncounter(readSource(file, language), file);
  if (read instanceof Fight) return read;
  const { fightFrom } = await import('../../host/fights/tables.js');
  const fight = fightFrom(read.file);
  fight.pictures = read.carried();
  return fight;
}

function welcome(speaker: Speaker, { link, addresses }: RunningServer, folder: string): void {
  const players = speaker.say(
    addresses.length > 0
      ? [
          'Los jugadores entran por {addresses}; invítalos desde el combate.',
          'Players come in by {addresses}; invite them from the fight.',
        ]
      : [
          'Solo este ordenador puede entrar. Para jugar con móviles, abre la red en «Invitar a los jugadores», o añade --lan.',
          'Only this computer can come in. To play with phones, switch the network on in "Invite the players", or add --lan.',
        ],
    { addresses },
  );
  print(
    speaker.say([
      'La mesa está lista. Este enlace es solo del máster:',
      "The table is ready. This link is the game master's alone:",
    ]),
    `\n  ${paint('cyan', link)}\n`,
    safe(players),
    paint('dim', speaker.say(['Los datos se guardan en {folder}', 'Data is kept in {folder}'], { folder })),
    paint('dim', speaker.say(['Ctrl+C cierra la mesa.', 'Ctrl+C closes the table.'])),
  );
}

export const registerServe: Register = (program) => {
  const { speaker } = program;
  program
    .command('serve', ['abre la mesa en el navegador', 'open the table in the browser'], {
      '[file]': [
        'un encuentro, una partida guardada o un ejemplo',
        "an encounter, a save or an example's name",
      ],
      '--port <n>': [
        `puerto (${DEFAULT_PORT} por omisión; 0 toma uno libre)`,
        `port (default ${DEFAULT_PORT}; 0 takes any free one)`,
      ],
      '--data <dir>': ['carpeta de los datos', 'folder for the data'],
      '--lan': ['deja entrar a los jugadores de tu red', 'let in players on your network'],
      '--public-url <url>': ['dirección de tu proxy inverso', 'the address of your reverse proxy'],
      '--no-open': ['no abre el navegador', 'do not open the browser'],
    })
    .action(async (file: string | undefined, flags: Flags) => {
      const { port = DEFAULT_PORT } = readFlags({ port: whole(0, 65_535) }, flags);
      const publicUrl = flags.publicUrl === undefined ? undefined : readOrigin(flags.publicUrl);
      const fight = file === undefined ? undefined : await fightIn(file, speaker);
      const { startServer } = await import('../../server/index.js');
      const { defaultDataFolder } = await import('../../server/storage/data-folder.js');
      const folder = resolve(flags.data ?? defaultDataFolder());
      const onFault = (error: unknown) =>
        warn(String((error instanceof Error && error.stack) || error), 'red');
      const onNewLink = (link: string) => print(`\n${speaker.say(NEW_LINK)}`, `\n  ${paint('cyan', link)}\n`);
      const server = await startServer({
        folder,
        port,
        lan: flags.lan,
        publicUrl,
        fight,
        onFault,
        onNewLink,
      });
      for (const signal of ['SIGINT', 'SIGTERM'])
        process.once(signal, () => {
          server.close();
          process.exit(0);
        });
      welcome(speaker, server, folder);
      if (!flags.open) return;
      const { default: open } = await import('open');
      // With no browser to open, the printed link is enough.
      await open(server.link).then(
        (browser) => browser.on('error', () => {}),
        () => {},
      );
    });
};
