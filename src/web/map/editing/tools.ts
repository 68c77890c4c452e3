import {
  Blinds,
  BrickWall,
  DoorOpen,
  Fence,
  type LucideIcon,
  Mountain,
  MousePointer2,
  Ruler,
  Square,
  Type,
  Waves,
} from 'lucide-react';
import type { Phrase } from '../../../text/index.js';
import type { Tool } from './drawing.js';

interface ToolWords {
  readonly tool: Tool;
  readonly icon: LucideIcon;
  readonly name: Phrase;
  readonly hint: Phrase;
}

/** In the order of their number keys, from 1 to 0. */
export const TOOLS: readonly ToolWords[] = [
  {
    tool: 'select',
    icon: MousePointer2,
    name: ['Elegir', 'Select'],
    hint: [
      'Toca algo del dibujo para cambiarlo o borrarlo, y arrastra lo que quieras mover.',
      'Tap anything drawn to change or delete it, and drag whatever you want to move.',
    ],
  },
  {
    tool: 'wall',
    icon: BrickWall,
    name: ['Muro', 'Wall'],
    hint: [
      'Arrastra, o toca esquina a esquina y repite la última. Corta el paso y la vista.',
      'Drag, or tap corner by corner and the last one again. It stops movement and sight.',
    ],
  },
  {
    tool: 'room',
    icon: Square,
    name: ['Sala', 'Room'],
    hint: [
      'Arrastra de una esquina a la opuesta, o toca las dos.',
      'Drag from one corner to the opposite one, or tap both.',
    ],
  },
  {
    tool: 'door',
    icon: DoorOpen,
    name: ['Puerta', 'Door'],
    hint: [
      'Toca un muro para abrirle una puerta, o arrastra para darle su ancho.',
      'Tap a wall to cut a door in it, or drag to give it its width.',
    ],
  },
  {
    tool: 'window',
    icon: Blinds,
    name: ['Ventana', 'Window'],
    hint: [
      'Toca un muro, o arrastra. Corta el paso, pero no la vista ni los disparos.',
      'Tap a wall, or drag. It stops movement, but not sight or shots.',
    ],
  },
  {
    tool: 'cover',
    icon: Fence,
    name: ['Cobertura', 'Cover'],
    hint: [
      'Arrastra, o toca punto a punto. Cuesta más acertar a quien se arrima a ella.',
      'Drag, or tap point by point. Whoever is close behind it is harder to shoot.',
    ],
  },
  {
    tool: 'impassable',
    icon: Waves,
    name: ['Infranqueable', 'Impassable'],
    hint: [
      'Un río o un abismo, que solo se cruza volando. Arrastra, o toca su contorno.',
      'A river or a chasm, which only flyers cross. Drag, or tap its outline.',
    ],
  },
  {
    tool: 'raised',
    icon: Mountain,
    name: ['Elevada', 'Raised'],
    hint: [
      'Una torre o un risco, adonde no se sube andando. Arrastra, o toca su contorno.',
      'A tower or a crag, which nobody walks onto. Drag, or tap its outline.',
    ],
  },
  {
    tool: 'label',
    icon: Type,
    name: ['Rótulo', 'Label'],
    hint: [
      'Toca donde va, y escríbelo. Los jugadores también lo ven.',
      'Tap where it goes, and type it. Players see it too.',
    ],
  },
  {
    tool: 'scale',
    icon: Ruler,
    name: ['Escala', 'Scale'],
    hint: [
      'Marca los dos extremos de algo cuya medida sepas, como una puerta o diez casillas.',
      'Mark both ends of something whose length you know, such as a door or ten squares.',
    ],
  },
];
