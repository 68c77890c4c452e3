export const TERMINAL_PROBLEMS = {
  'needs-terminal': [
    '«play» pregunta por menús y necesita una terminal. Sin ella, usa «run», o juega por mensajes (mira «asalto --help»).',
    '"play" asks by menus and needs a terminal. Without one, use "run", or play by post (see "asalto --help").',
  ],
  'save-changed': [
    'Otro comando ha cambiado la partida entretanto, así que esto no se ha guardado. Mira cómo está ahora, y repítelo si hace falta.',
    'Another command has changed the save meanwhile, so this has not been stored. See how it stands now, and repeat it if need be.',
  ],
  'output-unwritable': [
    'No se ha podido escribir la salida ({reason}). Libera espacio o envíala a otro sitio.',
    'The output could not be written ({reason}). Free some space, or send it elsewhere.',
  ],
  'not-a-save': [
    'No es una partida guardada. Empieza una con «asalto post start».',
    'This is not a save. Start one with "asalto post start".',
  ],
  'spare-word': [
    'Sobra «{value}». Escríbelo como clave=valor, y entre comillas si lleva espacios.',
    '"{value}" is one word too many. Write it as key=value, and in quotes if it has spaces.',
  ],
  'two-ranges': ['Usa --round o --new, no ambos.', 'Use --round or --new, not both.'],
  'two-versions': [
    '--master muestra todos los secretos, así que no va con --players ni con --party. Quita una de las dos.',
    '--master shows every secret, so it does not go with --players or --party. Drop one of the two.',
  ],
  'server-silent': [
    'Otro Asalto tiene estos datos, y no ha dado el enlace. Ciérralo, o espera a que acabe, y repite.',
    'Another Asalto has this data, and did not give the link. Close it, or wait for it to finish, and try again.',
  ],
  'port-busy': [
    'El puerto {port} está ocupado. Cierra el programa que lo usa, o elige otro con --port (0 toma uno libre).',
    'Port {port} is busy. Close the program that uses it, or choose another with --port (0 takes any free one).',
  ],
  'port-refused': [
    'No se puede usar el puerto {port} ({reason}). Elige otro con --port.',
    'Port {port} cannot be used ({reason}). Choose another with --port.',
  ],
  'bad-host': [
    'Este ordenador no tiene esa dirección. Usa 127.0.0.1, o 0.0.0.0 para toda la red.',
    'This computer does not have that address. Use 127.0.0.1, or 0.0.0.0 for the whole network.',
  ],
  'bad-public-url': [
    'Escribe una dirección completa y sin ruta, como https://mesa.example.org.',
    'Write a whole address with no path, such as https://table.example.org.',
  ],
  'bad-relay': [
    'Escribe la dirección WebSocket del repetidor, como wss://example.org/mqtt, o la que muestra «asalto relay».',
    'Write the relay\'s WebSocket address, such as wss://example.org/mqtt, or the one that "asalto relay" prints.',
  ],
  'relay-not-secure': [
    'Una página https no puede conectar con {value} sin cifrar. Usa wss://, o la página del propio repetidor.',
    "An https page cannot connect to {value} unencrypted. Use wss://, or the relay's own page.",
  ],
  'relay-count': ['Pon de 1 a {max} repetidores.', 'Give from 1 to {max} relays.'],
  'bad-site': [
    'Escribe la dirección completa de la página, como https://example.org/asalto/.',
    "Write the page's whole address, such as https://example.org/asalto/.",
  ],
  'address-of-nobody': [
    'Nadie llega a {value}. Escribe la dirección de ese ordenador en la red.',
    "Nobody can reach {value}. Write that computer's address on the network.",
  ],
  'page-missing': [
    'Falta la página de la mesa. Ejecuta «npm run build».',
    'The table\'s page is missing. Run "npm run build".',
  ],
} as const;
