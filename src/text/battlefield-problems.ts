import type { CodesOf, Phrases } from './language.js';

export const BATTLEFIELD_PROBLEMS = {
  'map-side': [
    'Cada lado del mapa debe medir de {min} a {max} m.',
    'Each side of the map must be {min} to {max} m.',
  ],
  'map-too-many-lines': [
    'El mapa tiene más de {max} tramos entre muros, puertas, ventanas, coberturas y zonas. Quita algunos.',
    'The map has more than {max} segments of walls, doors, windows, cover and areas. Take some out.',
  ],
  'map-few-points': [
    'Hacen falta al menos {min} puntos distintos, cada uno como [x, y].',
    'It needs at least {min} different points, each as [x, y].',
  ],
  'door-two-ends': [
    'Una puerta tiene solo dos puntos, sus extremos: [[10, 8], [10, 10]].',
    'A door has just two points, its ends: [[10, 8], [10, 10]].',
  ],
  'door-twice': [
    'Ya hay otra puerta «{id}». Dale a cada una su identificador.',
    'There is already a door "{id}". Give each its own id.',
  ],
  'area-height': [
    'Una zona elevada necesita su altura en metros, y una infranqueable no la lleva.',
    'A raised area needs its height in metres, and an impassable one takes none.',
  ],
  'scale-needs-file': [
    'Los metros por casilla solo sirven para un mapa leído de un archivo. Quítalos: todo lo demás va en metros.',
    'Metres a square are only for a map read from a file. Take them out: everything else is in metres.',
  ],
  'path-in-terminal': [
    'Solo la terminal abre un archivo por su ruta. Quita esta línea y añade el archivo en el editor.',
    'Only the terminal opens a file by its path. Take this line out and add the file in the editor.',
  ],
  'map-needs-at': [
    'Con un mapa, cada combatiente necesita su posición, como [4, 10].',
    'With a map, every combatant needs its position, such as [4, 10].',
  ],
  'off-the-map': [
    'Queda fuera del mapa, que mide {width} × {height} m.',
    'That is off the map, which is {width} × {height} m.',
  ],
  'in-impassable': [
    'Es una zona infranqueable: ahí solo se puede estar volando.',
    'That is an impassable area: only a flyer in the air can be there.',
  ],
  'no-way': ['No hay camino hasta ahí.', 'There is no way to get there.'],
  'behind-wall': ['Un muro tapa a {target}.', 'A wall hides {target}.'],
  'behind-door': ['Una puerta cerrada tapa a {target}.', 'A shut door hides {target}.'],
  'point-unseen': ['Un muro o una puerta cerrada tapa ese punto.', 'A wall or a shut door hides that point.'],
  'line-blocked': [
    'Hace falta una línea recta despejada, y algo la corta.',
    'It needs a clear straight line, and something is in the way.',
  ],
  'no-doors': ['En este combate no hay puertas.', 'There are no doors in this fight.'],
  'unknown-door': ['No hay ninguna puerta «{door}».', 'There is no door "{door}".'],
  'door-out-of-reach': ['La puerta «{door}» no está al alcance.', 'The door "{door}" is not within reach.'],
  'door-locked': ['La puerta «{door}» está cerrada con llave.', 'The door "{door}" is locked.'],
  'door-unchanged': [
    'Di si la puerta queda abierta o cerrada, o con llave o sin ella.',
    'Say whether the door is to be open or shut, or locked or unlocked.',
  ],
  'redraw-strands': [
    'Con ese mapa, {target} quedaría fuera o en una zona infranqueable. Muévelo antes.',
    'That map would leave {target} outside it or in an impassable area. Move them first.',
  ],
} as const satisfies Phrases;

declare module '../schema/problem.js' {
  interface SharedProblems extends CodesOf<typeof BATTLEFIELD_PROBLEMS> {}
}
