export const MAP_PROBLEMS = {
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
  'ground-unseen': [
    'Nadie de tu bando ha visto aún ese sitio. Acércate, o abre la puerta, para verlo.',
    'Nobody on your team has seen that place yet. Go nearer, or open the door, to see it.',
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
  'unknown-door': ['No se encuentra {door} en el mapa.', 'Cannot find {door} on the map.'],
  'door-out-of-reach': ['Desde ahí no se alcanza {door}.', 'From there, {door} is not within reach.'],
  'door-locked': ['No se puede abrir {door}: está cerrada con llave.', 'Cannot open {door}: it is locked.'],
  'door-unchanged': [
    'Di si la puerta queda abierta o cerrada, o con llave o sin ella.',
    'Say whether the door is to be open or shut, or locked or unlocked.',
  ],
  'redraw-strands': [
    'Con ese mapa, {target} quedaría fuera o en una zona infranqueable. Muévelo antes.',
    'That map would leave {target} outside it or in an impassable area. Move them first.',
  ],
  'map-resized': [
    'El mapa ha cambiado de tamaño mientras dibujabas, y estos trazos caerían fuera de sitio. Deshaz ese cambio y vuelve a aplicarlos, o cancela y dibuja sobre el mapa nuevo.',
    'The map changed size while you were drawing, so these strokes would land out of place. Undo that change and apply them again, or cancel and draw on the new map.',
  ],
  'is-a-map': [
    'Es un mapa o una imagen. Abre un encuentro y suéltalo en su pestaña «Mapa».',
    'That is a map or a picture. Open an encounter and drop it on its "Map" tab.',
  ],
  'map-too-large': [
    'Pasa de {max} MB. Exporta el mapa con menos píxeles por casilla, o en WebP o JPEG.',
    'It is over {max} MB. Export the map with fewer pixels a square, or as WebP or JPEG.',
  ],
  'map-not-vtt': [
    'No es un mapa Universal VTT. Expórtalo como .dd2vtt, .df2vtt o .uvtt.',
    'It is not a Universal VTT map. Export it as .dd2vtt, .df2vtt or .uvtt.',
  ],
  'map-cut-short': [
    'El mapa está incompleto: el archivo se acaba a medias. Descárgalo o expórtalo de nuevo.',
    'The map is incomplete: the file ends part way. Download or export it again.',
  ],
  'map-not-json': [
    'El mapa está dañado: su JSON no se puede leer ({reason}). Expórtalo de nuevo.',
    'The map is damaged: its JSON cannot be read ({reason}). Export it again.',
  ],
  'map-needs-point': [
    'El mapa está dañado: «{field}» debería ser un punto, con números en «x» e «y». Expórtalo de nuevo.',
    'The map is damaged: "{field}" should be a point, with numbers for "x" and "y". Export it again.',
  ],
  'map-needs-list': [
    'El mapa está dañado: «{field}» debería ser una lista. Expórtalo de nuevo.',
    'The map is damaged: "{field}" should be a list. Export it again.',
  ],
  'map-size': [
    'El mapa mediría {width} × {height} m, y cada lado debe medir de {min} a {max} m. Revisa los metros por casilla, o expórtalo de nuevo.',
    'The map would be {width} × {height} m, and each side must be {min} to {max} m. Check the metres a square, or export it again.',
  ],
  'map-too-many-segments': [
    'El mapa tiene más de {max} tramos de muro, aun simplificado. Exporta solo una parte, o quita los contornos de los objetos.',
    'The map has more than {max} wall segments, even when simplified. Export only a part, or leave out the outlines of objects.',
  ],
  'map-picture-damaged': [
    'La imagen que trae el mapa está dañada: «image» no es base64. Expórtalo de nuevo.',
    'The picture inside the map is damaged: "image" is not base64. Export it again.',
  ],
  'map-picture-apart': [
    'El archivo del mapa no trae su imagen, solo su nombre: «{picture}». Los muros y las puertas sí han entrado. Añade esa imagen al mapa.',
    'The map file does not hold its picture, only its name: "{picture}". The walls and doors came in. Add that picture to the map.',
  ],
  'map-walls-outside': [
    'Todos los muros del archivo quedan fuera de su imagen, así que el mapa no tiene ninguno. Expórtalo de nuevo entero, sin recortar, o dibújalos.',
    "All the file's walls lie outside its picture, so the map has none. Export it again whole, without cropping, or draw them.",
  ],
  'carried-picture-damaged': [
    'Una de las imágenes que lleva el archivo está dañada o incompleta. Descárgalo de nuevo, o quita «pictures» para abrirlo sin ellas.',
    'One of the pictures that the file carries is damaged or incomplete. Download it again, or take "pictures" out to open it without them.',
  ],
  'pictures-need-https': [
    'El navegador solo deja guardar imágenes en una dirección https. Abre Asalto desde una, o desde el archivo asalto.html.',
    'The browser lets pictures be kept only at an https address. Open Asalto from one, or from the file asalto.html.',
  ],
  'picture-too-large': [
    'La imagen pasa de {max} MB. Guárdala más pequeña, o en WebP o JPEG.',
    'The picture is over {max} MB. Save it smaller, or as WebP or JPEG.',
  ],
  'picture-kind': [
    'La imagen no es PNG, JPEG ni WebP, o está dañada. Guárdala en uno de esos formatos.',
    'The picture is not a PNG, JPEG or WebP, or is damaged. Save it in one of those formats.',
  ],
  'picture-too-wide': [
    'La imagen mide {width} × {height} píxeles, y el límite es de {max} por lado. Guárdala más pequeña.',
    'The picture is {width} × {height} pixels, and the limit is {max} a side. Save it smaller.',
  ],
  'at-missing': [
    'Falta la posición. En un mapa todos llevan «`at`»: pónsela, o quítasela a los demás.',
    'The position is missing. On a map everyone has an "`at`": add it, or take it from the others.',
  ],
  'no-map': ['Este combate no tiene mapa. Quita la posición.', 'This fight has no map. Remove the position.'],
  'distance-on-map': [
    'En un mapa la distancia sale de las posiciones. Quita «`distance`».',
    'On a map the distance comes from the positions. Remove "`distance`".',
  ],
} as const;
