import type { ExampleText } from './example-encounters.js';

export const EXAMPLE_CAMPAIGNS: Readonly<Record<string, ExampleText>> = {
  frontier: {
    alias: 'frontera',
    summary: [
      'Tres tripulantes con la munición contada, contra el sindicato del puerto.',
      'A crew of three, counting their shots, against the dockside syndicate.',
    ],
    english: {
      'La frontera': 'The frontier',
      'Pistola Gauss': 'Gauss pistol',
      'Porra eléctrica': 'Shock baton',
      Cuero: 'Leather',
      Matón: 'Thug',
      Deslumbrado: 'Dazzled',
      Tripulación: 'Crew',
      Sindicato: 'Syndicate',
      Capataz: 'Foreman',
      Pistolera: 'Gunslinger',
      'Peaje en el muelle': 'A toll on the dock',
      'El almacén': 'The warehouse',
      'Carrera hasta la nave': 'Run for the ship',
    },
  },
  marches: {
    alias: 'marca',
    summary: [
      'Una compañía sigue a unos cuatreros hasta el paso de montaña.',
      'A company follows reavers up to the mountain pass.',
    ],
    english: {
      'La marca del norte': 'The northern marches',
      Alabarda: 'Halberd',
      'Poni de montaña': 'Hill pony',
      Cuatrero: 'Reaver',
      Cuatreros: 'Reavers',
      'En el barro': 'Mired',
      Compañía: 'Company',
      Jinete: 'Rider',
      Ogro: 'Ogre',
      'El campamento': 'The camp',
      'Aguantar en el vado': 'Hold the ford',
      'El señor del paso': 'The lord of the pass',
    },
  },
};
