import { whole } from '../../schema/fields.js';
import { type Register, readFlags } from '../program.js';
import { paint, print, safe } from '../terminal.js';

const DEFAULT_PORT = 4613;
const HERE = '127.0.0.1';

export const registerRelay: Register = (program) => {
  const { speaker } = program;
  program
    .command('relay', ['abre un repetidor propio para las salas', 'run a relay of your own for rooms'], {
      '--port <n>': [
        `puerto (${DEFAULT_PORT} por omisión; 0 toma uno libre)`,
        `port (default ${DEFAULT_PORT}; 0 takes any free one)`,
      ],
      '--host <ip>': [
        `dirección en la que escucha (${HERE} por omisión; 0.0.0.0 es toda la red)`,
        `address to listen on (default ${HERE}; 0.0.0.0 is the whole network)`,
      ],
    })
    .action(async (flags: { readonly host?: string }) => {
      const { port = DEFAULT_PORT } = readFlags({ port: whole(0, 65_535) }, flags);
      // An empty host would mean the whole network.
      const host = flags.host?.replace(/^\[(.*)\]$/, '$1') || HERE;
      const { startRelay } = await import('../../server/relay/relay.js');
      const { addressesOf } = await import('../../server/access/access.js');
      const relay = await startRelay({ port, host });
      for (const signal of ['SIGINT', 'SIGTERM'])
        process.once(signal, () => relay.close().then(() => process.exit(0)));
      const address = `http://${host.includes(':') ? `[${host}]` : host}:${relay.port}`;
      const onTheNetwork = addressesOf({ lan: host === '0.0.0.0' || host === '::' }, relay.port);
      const reach = speaker.say(
        host === HERE
          ? [
              'Solo este ordenador llega a él. Para los móviles, ponle delante un proxy con TLS, o añade --host 0.0.0.0.',
              'Only this computer can reach it. For phones, put a TLS proxy in front, or add --host 0.0.0.0.',
            ]
          : [
              'En «Invitar a los jugadores», pon {addresses} como repetidor y como página de los jugadores.',
              'In "Invite the players", give {addresses} as the relay and as the players\' page.',
            ],
        { addresses: onTheNetwork[0] ?? address },
      );
      print(
        speaker.say([
          'El repetidor está listo. Sirve aquí la página de los jugadores, y MQTT en /mqtt:',
          "The relay is ready. It serves the players' page here, and MQTT at /mqtt:",
        ]),
        `\n  ${paint('cyan', safe(address))}\n`,
        safe(reach),
        paint('dim', speaker.say(['Ctrl+C lo cierra.', 'Ctrl+C closes it.'])),
      );
    });
};
