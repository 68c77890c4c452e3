import type { Phrase } from '../text/language.js';

export interface ExampleText {
  /** Its Spanish name on the command line. */
  readonly alias: string;
  readonly summary: Phrase;
  /** One of the games' own worked examples, with every roll scripted. */
  readonly worked?: true;
  /** The English for the names and teams in its file. */
  readonly english: Readonly<Record<string, string>>;
}

export const EXAMPLES: Readonly<Record<string, ExampleText>> = {
  corvette: {
    alias: 'corbeta',
    summary: [
      'Cuatro corsarios abordan una nave, puerta a puerta y sin saber qué hay detrás.',
      'Four corsairs board a ship, door by door, never knowing what is behind.',
    ],
    english: {
      'Al abordaje de la Albatros': 'Boarding the Albatross',
      Albatros: 'Albatross',
      Corsarios: 'Corsairs',
      Capitana: 'Captain',
      Contramaestre: 'Bosun',
      Artillero: 'Gunner',
      Mecánica: 'Mechanic',
      Centinela: 'Sentry',
      Estibador: 'Stevedore',
      Maquinista: 'Stoker',
      Cocinera: 'Cook',
      Piloto: 'Pilot',
      Comandante: 'Commander',
      Esclusa: 'Airlock',
      Máquinas: 'Engines',
      Popa: 'Stern',
      Bodega: 'Hold',
      Despensa: 'Pantry',
      Comedor: 'Mess',
      Puente: 'Bridge',
      Armería: 'Armoury',
      Literas: 'Bunks',
      Camarote: 'Cabin',
    },
  },
  bridge: {
    alias: 'puente',
    summary: [
      'Un río, un solo puente, y un arquero en la atalaya de la otra orilla.',
      'A river, a single bridge, and an archer on the watchtower of the far bank.',
    ],
    english: {
      'El puente del portazgo': 'The toll bridge',
      Escolta: 'Escort',
      Salteadores: 'Brigands',
      Caballera: 'Knight',
      Sargento: 'Sergeant',
      Piquero: 'Pikeman',
      Arquera: 'Archer',
      Vigía: 'Lookout',
      Orco: 'Orc',
      Bandido: 'Bandit',
      Cabecilla: 'Ringleader',
      Portazgo: 'Toll house',
      'Río Bermejo': 'Red River',
      Atalaya: 'Watchtower',
      Ruinas: 'Ruins',
    },
  },
  boarding: {
    alias: 'abordaje',
    summary: [
      'Cuatro tripulantes reciben a ocho saqueadores en la bodega.',
      'Four of the crew meet eight raiders in the hold.',
    ],
    english: {
      'Abordaje en la bodega': 'Boarders in the hold',
      Tripulación: 'Crew',
      Saqueadores: 'Raiders',
      Saqueador: 'Raider',
      Capitana: 'Captain',
      Artillero: 'Gunner',
      Mecánica: 'Mechanic',
      Contramaestre: 'Bosun',
    },
  },
  hulk: {
    alias: 'pecio',
    summary: [
      'Armaduras modernas en un pecio, y algo que acecha sin ser visto.',
      'Modern armour in a hulk, and something that stalks unseen.',
    ],
    english: {
      'Lo que duerme en el pecio': 'What sleeps in the hulk',
      Expedición: 'Expedition',
      Nido: 'Nest',
      Cazapecios: 'Hulk hunter',
      Guardia: 'Guard',
      Infante: 'Trooper',
      Estibador: 'Stevedore',
      Acechador: 'Stalker',
      Reina: 'Queen',
    },
  },
  'lost-colony': {
    alias: 'colonia',
    summary: [
      'Fusiles contra arcos y espadas, a campo abierto.',
      'Rifles against bows and swords, in the open.',
    ],
    english: {
      'La colonia perdida': 'The lost colony',
      Exploradores: 'Scouts',
      Nativos: 'Natives',
      Pistolera: 'Gunslinger',
      Soldado: 'Soldier',
      Cazador: 'Hunter',
      Guerrero: 'Warrior',
    },
  },
  cantina: {
    alias: 'cantina',
    summary: ['Una pelea a tres bandas, sin mapa.', 'A three-way brawl, with no map.'],
    english: {
      'Bronca en la cantina': 'Brawl in the cantina',
      Forasteros: 'Strangers',
      Mineros: 'Miners',
      Contrabando: 'Smugglers',
      Duelista: 'Duellist',
      Escolta: 'Escort',
      Minero: 'Miner',
      Contrabandista: 'Smuggler',
    },
  },
  ambush: {
    alias: 'emboscada',
    summary: [
      'Caballería contra orcos y jinetes de lobo: galope y embestidas.',
      'Cavalry against orcs and wolf riders: gallops and charges.',
    ],
    english: {
      'Emboscada en el vado': 'Ambush at the ford',
      Escolta: 'Escort',
      Horda: 'Horde',
      Caballera: 'Knight',
      Batidor: 'Outrider',
      Guardia: 'Guard',
      Orco: 'Orc',
      'Jinete de lobo': 'Wolf rider',
      Arquero: 'Archer',
    },
  },
  eyrie: {
    alias: 'nido',
    summary: [
      'Un grifo, un dragón y arpías: picados, presas y caídas.',
      'A griffin, a wyvern and harpies: dives, holds and falls.',
    ],
    english: {
      'El nido del dragón': "The wyvern's eyrie",
      Guardianes: 'Wardens',
      Nido: 'Eyrie',
      'Jinete de grifo': 'Griffin rider',
      Arquera: 'Archer',
      Guardia: 'Guard',
      'Jinete de dragón': 'Wyvern rider',
      Arpía: 'Harpy',
    },
  },
  dogfight: {
    alias: 'cazas',
    summary: [
      'Dos biplanos contra una cañonera y su escolta de mochilas cohete.',
      'Two biplanes against a gunship and its jetpack escort.',
    ],
    english: {
      'Duelo sobre las nubes': 'Dogfight above the clouds',
      Escuadrilla: 'Squadron',
      Piratas: 'Pirates',
      Líder: 'Leader',
      Escolta: 'Wingman',
      Cañonera: 'Gunship',
      'Soldado cohete': 'Rocket trooper',
    },
  },
  joust: {
    alias: 'justa',
    summary: [
      'Dos caballeros iguales: uno maniobra y el otro solo golpea.',
      'Two equal knights: one manoeuvres, the other only strikes.',
    ],
    english: {
      'La justa': 'The joust',
      Azules: 'Blues',
      Rojos: 'Reds',
      'Caballera azul': 'Blue knight',
      'Caballero rojo': 'Red knight',
    },
  },
  delay: {
    alias: 'retraso',
    worked: true,
    summary: [
      'Con 3 acciones, retrasar la del segundo 4 deja 5, 8 y 12.',
      'With 3 actions, delaying that of second 4 leaves 5, 8 and 12.',
    ],
    english: { 'Un retraso': 'A delay', Ágil: 'Nimble', Testigo: 'Witness' },
  },
  'delay-cascade': {
    alias: 'cascada',
    worked: true,
    summary: [
      'Con 12 acciones, un retraso las empuja todas y se pierde una.',
      'With 12 actions, one delay pushes them all and one is lost.',
    ],
    english: { 'Un retraso en cascada': 'A cascading delay', Veloz: 'Swift', Testigo: 'Witness' },
  },
  duel: {
    alias: 'duelo',
    worked: true,
    summary: [
      'La detención de la página: márgenes +3, −3, +8 y +5.',
      "The page's parry: margins of +3, −3, +8 and +5.",
    ],
    english: { 'El duelo': 'The duel', Uno: 'One', Dos: 'Two' },
  },
  initiative: {
    alias: 'iniciativa',
    worked: true,
    summary: [
      'Un empate en la iniciativa: el orden es C, A, B.',
      'A tie in initiative: the order is C, A, B.',
    ],
    english: { 'Empate en la iniciativa': 'A tie in initiative', uno: 'one', dos: 'two', tres: 'three' },
  },
};
