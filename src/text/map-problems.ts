import type { CodesOf, Phrases } from './language.js';

export const MAP_PROBLEMS = {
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
} as const satisfies Phrases;

declare module '../schema/problem.js' {
  interface SharedProblems extends CodesOf<typeof MAP_PROBLEMS> {}
}
