import { Fight } from '../../engine/history/fight.js';
import { whole } from '../../schema/fields.js';
import { refuse } from '../../schema/problem.js';
import type { RunningServer } from '../../server/index.js';
import type { Phrase } from '../../text/language.js';
import type { Speaker } from '../../text/speaker.js';
import { parseSaveOrEncounter, readSource } from '../files.js';
import { type Register, readFlags } from '../program.js';
import { paint, print, safe, warn } from '../terminal.js';
import { dataFolder } from './data-folder.js';

export const DEFAULT_PORT = 4612;

/** For the room's last messages to leave, so that the phones know at once. */
const GOODBYE_MS = 200;

export const NEW_LINK: Phrase = [
  'El enlace anterior del máster ya no vale. Este es el nuevo:',
  "The game master's old link no longer works. This is the new one:",
];

interface Flags {
  readonly data?: string;
  readonly lan?: boolean;
  readonly publicUrl?: string;
  readonly relay?: readonly string[];
  readonly site?: string;
  readonly open: boolean;
}

function readOrigin(written: string): string {
  const url = URL.canParse(written) ? new URL(written) : undefined;
  const isBare = url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`;
  return isBare ? url.origin : refuse('bad-public-url', {}, ['--public-url']);
}

async function readRoom({ relay, site: written }: Flags) {
  const { readRelays, readSite } = await import('../../host/room/addresses.js');
  const { PUBLISHED_SITE } = await import('../../mqtt/index.js');
  // A relay that is named by its web address is an `asalto relay`, which serves the page.
  const given =
    written ?? relay?.find((address) => /^https?:\/\/[^@]+$/i.test(address))?.replace(/mqtt\/?$/, '');
  const site =
    given === undefined ? PUBLISHED_SITE : readSite(given, [written === undefined ? '--relay' : '--site']);
  return { site, relays: relay && readRelays(relay, site, ['--relay']) };
}

async function fightIn(file: string, { language }: Speaker): Promise<Fight> {
  const read = parseSaveOrEncounter(readSource(file, language), file);
  if (read instanceof Fight) return read;
  const { fightFrom } = await import('../../host/fights/tables.js');
  const fight = fightFrom(read.file);
  fight.pictures = read.carried();
  return fight;
}

function howPlayersJoin(speaker: Speaker, { addresses, room }: RunningServer): string[] {
  const [link] = room.links;
  const lacksPage = room.isOpen && !room.isLocal && !room.site;
  const lines = [
    lacksPage &&
      speaker.say([
        'Para entrar por un repetidor, los móviles necesitan una página. Añade --site con la dirección de un «asalto relay» o del sitio de Asalto.',
        'To come in through a relay, phones need a page. Add --site with the address of an "asalto relay" or of Asalto\'s site.',
      ]),
    link &&
      `${speaker.say([
        'La sala está abierta. Este enlace es para todos los jugadores:',
        'The room is open. This link is for all the players:',
      ])}\n\n  ${paint('cyan', safe(link))}\n`,
  ].filter((line) => typeof line === 'string');
  if (lines.length > 0) return lines;
  const words = speaker.say(
    addresses.length > 0
      ? [
          'Los jugadores entran por {addresses}; invítalos desde el combate.',
          'Players come in by {addresses}; invite them from the fight.',
        ]
      : [
          'Solo este ordenador puede entrar. Para jugar con móviles, pulsa «Invitar a los jugadores» en un combate.',
          'Only this computer can come in. To play with phones, press "Invite the players" in a fight.',
        ],
    { addresses },
  );
  return [safe(words)];
}

function welcome(speaker: Speaker, server: RunningServer, folder: string): void {
  print(
    speaker.say([
      'La mesa está lista. Este enlace es solo del máster:',
      "The table is ready. This link is the game master's alone:",
    ]),
    `\n  ${paint('cyan', server.link)}\n`,
    ...howPlayersJoin(speaker, server),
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
      '--site <url>': ['dirección de la página de los jugadores', "the address of the players' page"],
    })
    .option(
      '--relay <url>',
      speaker.say([
        'abre la sala por este repetidor; se puede dar varias veces',
        'open the room through this relay; may be given several times',
      ]),
      (address, earlier: readonly string[] = []) => [...earlier, address],
    )
    .action(async (file: string | undefined, flags: Flags) => {
      const { port = DEFAULT_PORT } = readFlags({ port: whole(0, 65_535) }, flags);
      const publicUrl = flags.publicUrl === undefined ? undefined : readOrigin(flags.publicUrl);
      const room = await readRoom(flags);
      const fight = file === undefined ? undefined : await fightIn(file, speaker);
      const { startServer } = await import('../../server/index.js');
      const folder = dataFolder(flags.data);
      const onFault = (error: unknown) =>
        warn(String((error instanceof Error && error.stack) || error), 'red');
      const onNewLink = (link: string) => print(`\n${speaker.say(NEW_LINK)}`, `\n  ${paint('cyan', link)}\n`);
      const server = await startServer({
        folder,
        port,
        lan: flags.lan,
        publicUrl,
        ...room,
        fight,
        onFault,
        onNewLink,
      });
      for (const signal of ['SIGINT', 'SIGTERM'])
        process.once(signal, () => {
          const { isOpen } = server.room;
          server.close();
          if (isOpen) setTimeout(() => process.exit(0), GOODBYE_MS);
          else process.exit(0);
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
