import { verb } from '../../../text/plans/chat-words.js';

export const TWELVE_PLUS_VERBS = [
  verb({ do: 'run' }, 'corro, corre, corren, runs'),
  verb({ do: 'total-defense' }, 'defender, defenderme, me defiendo, se defiende, se defienden, defend'),
  verb({ do: 'charge' }, 'embisto, embiste, embisten, cargar, cargo, carga, cargan, charges'),
  verb({ do: 'grab' }, 'agarro, agarra, grabs'),
  verb({ do: 'push' }, 'empujo, empuja, pushes'),
  verb({ do: 'gallop' }, 'galopo, galopa, gallops'),
  verb({ do: 'trample' }, 'atropello, atropella, tramples'),
];
