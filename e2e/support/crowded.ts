/** Two fights of five against eight, with long names: what every layout has to hold. */

import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

const corvette = parse(readFileSync(new URL('../../examples/corvette.yaml', import.meta.url), 'utf8'));

const hero = (id, name, from, at, more?) => ({
  id,
  name,
  from,
  team: 'Héroes',
  control: 'person',
  at,
  ...more,
});
const enemy = (from, at, more?) => ({ from, team: 'Enemigos', at, ...more });

/** In the corvette's hold, under fog. Two of the enemies start out of sight. */
export const boarding = {
  ruleset: 'espacio-salvaje',
  name: 'Asalto a la bodega de la Albatros',
  seed: 3,
  map: corvette.map,
  combatants: [
    hero('captain', 'Capitana Ximena Valcárcel', 'corsair', [15.5, 10]),
    hero('hunter', 'Cazapecios Baltasar', 'hulk-hunter', [14, 13]),
    hero('gunslinger', 'Pistolero de Nueva Cádiz', 'gunslinger', [16, 7]),
    hero('guard', 'Guardia planetaria Leonor', 'planetary-guard', [13.5, 9]),
    hero('stevedore', 'Estibador Bartolomé', 'stevedore', [18.5, 10.5]),
    enemy('man-at-arms', [30, 13], { name: 'Hombre de armas de la Albatros 1' }),
    enemy('man-at-arms', [20, 10.5], { name: 'Hombre de armas de la Albatros 2' }),
    enemy('man-at-arms', [21, 10], { name: 'Hombre de armas de la Albatros 3' }),
    enemy('man-at-arms', [21, 11.2], { name: 'Hombre de armas de la Albatros 4' }),
    enemy('spacer', [36, 11], { name: 'Tripulante de cubierta' }),
    enemy('spacer', [23, 13.5], { name: 'Tripulante de cubierta' }),
    enemy('spacer', [24, 10], { name: 'Tripulante de cubierta' }),
    enemy('spacer', [22, 7], { name: 'Tripulante de cubierta' }),
  ],
};

/** Riders and flyers on open ground. */
export const melee = {
  ruleset: '12plus',
  name: 'Batalla sobre el vado',
  seed: 3,
  combatants: [
    hero('knight', 'Caballero de la Orden del Alba', 'knight', [0, 0]),
    hero('griffin', 'Jinete de grifo Aldara', 'griffin-rider', [2, 6], { altitude: 8 }),
    hero('archer', 'Arquera a caballo Sancha', 'horse-archer', [-8, -4]),
    hero('guard', 'Guardia del puente Nuño', 'guard', [1, -2]),
    hero('pilot', 'Piloto de caza Urraca', 'fighter-pilot', [-30, 15], { altitude: 40 }),
    enemy('wolf-rider', [2, 0], { name: 'Jinete de lobo de las estepas' }),
    enemy('wolf-rider', [2.5, -1.5], { name: 'Jinete de lobo de las estepas' }),
    enemy('wolf-rider', [9, -5], { name: 'Jinete de lobo de las estepas' }),
    enemy('wyvern-rider', [5, 7], { name: 'Jinete de dragón del Nido', altitude: 12 }),
    enemy('harpy', [3, 5], { name: 'Arpía', altitude: 9 }),
    enemy('harpy', [8, 9], { name: 'Arpía', altitude: 14 }),
    enemy('ogre', [1, 1.5], { name: 'Ogro' }),
    enemy('gunship-pilot', [45, -10], { name: 'Piloto de cañonera pirata', altitude: 30 }),
  ],
};
