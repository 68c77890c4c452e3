import type { Terms } from '../game-text.js';

export const MAP_TERMS: Terms = {
  keys: {
    map: ['Mapa', 'Map', 'plano'],
    file: ['Archivo', 'File', 'fichero'],
    metresPerSquare: ['Metros por casilla', 'Metres a square', 'metersPerSquare'],
    size: ['Tamaño', 'Size', 'medidas'],
    image: ['Imagen', 'Picture'],
    walls: ['Muros', 'Walls', 'paredes'],
    doors: ['Puertas', 'Doors'],
    door: ['Puerta', 'Door'],
    windows: ['Ventanas', 'Windows'],
    cover: ['Cobertura', 'Cover', 'coberturas'],
    areas: ['Zonas', 'Areas', 'áreas'],
    labels: ['Rótulos', 'Labels', 'etiquetas'],
    line: ['Línea', 'Line'],
    open: ['Abierta', 'Open', 'abierto'],
    locked: ['Con llave', 'Locked', 'bloqueada', 'cerrada con llave'],
    outline: ['Contorno', 'Outline'],
    height: ['Altura', 'Height'],
    wallHeight: ['Altura de los muros', 'Wall height', 'altura de muros', 'altura muros'],
    fog: ['Niebla', 'Fog', 'niebla de guerra'],
    spread: ['Repartir copias', 'Spread copies', 'repartir'],
    waits: ['Espera', 'Waits'],
    portrait: ['Retrato', 'Portrait'],
  },
  values: {
    impassable: ['Infranqueable', 'Impassable', 'intransitable'],
    raised: ['Elevada', 'Raised', 'elevado'],
  },
  orders: {
    door: ['Abrir o cerrar una puerta', 'Open or shut a door', 'puerta'],
  },
  rulings: {
    door: ['Abrir, cerrar o bloquear una puerta', 'Open, shut or lock a door', 'puerta'],
    map: ['Redibujar el mapa', 'Redraw the map', 'mapa'],
  },
  help: {
    size: ['Ancho y alto, en metros.', 'Width and height, in metres.'],
    cover: [
      'En un mapa, cuánto más difícil es un disparo a quien está a cubierto.',
      'On a map, how much harder it is to shoot someone behind cover.',
    ],
    wallHeight: ['En blanco, nada pasa sobre un muro.', 'Left blank, nothing passes over a wall.'],
    fog: [
      'Los jugadores solo saben de los enemigos que su bando ve.',
      'Players know only of the enemies that their team sees.',
    ],
    waits: [
      'Su táctica pasa hasta que ve a un enemigo o recibe daño.',
      'Its tactic passes until it has seen an enemy or been hurt.',
    ],
  },
};
