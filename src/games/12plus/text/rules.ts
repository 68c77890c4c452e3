import type { Rule } from '../../../text/game-text.js';

export const TWELVE_PLUS_RULES: readonly Rule[] = [
  {
    id: 'P0',
    title: ['La ficha', 'The sheet'],
    parts: [
      [
        'inferred',
        'Los atributos de una persona van de 2 a 12; bestias y máquinas pueden superarlo. Una prueba es 1d12 + habilidad contra una dificultad.',
        "A person's attributes run from 2 to 12; beasts and machines may go higher. A check is 1d12 + skill against a difficulty.",
      ],
      [
        'default',
        'Si la ficha no los da: defensa 6 + Reflejos, puntos de vida 3 × Constitución, velocidad 6, y habilidad igual a la Potencia cuerpo a cuerpo o a los Reflejos a distancia. Una montura o aeronave tiene 20 puntos de vida y defensa 10; una montura, Potencia 8, que es también la habilidad de su ataque.',
        'Unless the sheet gives them: defence 6 + Reflejos, hit points 3 × Constitución, speed 6, and a skill equal to Potencia in melee or Reflejos at range. A mount or aircraft has 20 hit points and defence 10; a mount has Potencia 8, which is also the skill of its attack.',
      ],
    ],
  },
  {
    id: 'P1',
    title: ['Iniciativa', 'Initiative'],
    parts: [
      [
        'source',
        'Al empezar, todos tiran 1d12 + Reflejos y actúan de mayor a menor durante todo el combate. Los empatados repiten la tirada, solo para ordenarse entre ellos.',
        'At the start everyone rolls 1d12 + Reflejos, and they act from highest to lowest for the whole fight. Those who tie roll again, only to order themselves.',
      ],
      [
        'default',
        'Quien llega tarde tira, se coloca tras los de su mismo total y actúa cuando llegue ese puesto.',
        'A latecomer rolls, goes after those with the same total, and acts when that place comes up.',
      ],
    ],
  },
  {
    id: 'P2',
    title: ['El turno', 'The turn'],
    parts: [
      [
        'source',
        'Tiene ataque (3 s), defensa (3 s) y movimiento (6 s). Una maniobra de ataque o de defensa deja un movimiento, antes o después; una de un turno o más, ninguno.',
        'It has an attack (3 s), a defence (3 s) and a move (6 s). A manoeuvre that takes the attack or the defence leaves one move, before or after; one that takes a turn or more leaves none.',
      ],
    ],
  },
  {
    id: 'P3',
    title: ['El modo', 'The mode'],
    parts: [
      [
        'source',
        'Se combate a pie, en montura terrestre (también una voladora posada), en el aire por medios propios, en montura aérea o en aeronave.',
        "One fights on foot, on a ground mount (a flying one that has landed too), in the air by one's own means, on a flying mount, or in an aircraft.",
      ],
      [
        'default',
        'El modo se mira después del movimiento previo. Jinetes y pilotos van a la velocidad de lo que los lleva; un movimiento que empieza o acaba en el aire usa la de vuelo. Montar teniendo la montura al alcance, o desmontar en el suelo, gasta el movimiento. Siempre se puede solo moverse, o pasar.',
        'The mode is judged after a move made first. Riders and pilots go at the speed of what carries them; a move that starts or ends in the air uses the flying speed. Mounting within reach, or dismounting on the ground, takes the move. A turn may always be a move alone, or a pass.',
      ],
    ],
  },
  {
    id: 'P4',
    title: ['Ataque', 'Attack'],
    parts: [
      [
        'inferred',
        'El margen es 1d12 + habilidad − la defensa del objetivo con sus modificadores.',
        "The margin is 1d12 + skill − the target's defence with its modifiers.",
      ],
      [
        'default',
        'Acierta con 0 o más (`tieHits`). Hay que tener al objetivo al alcance del arma.',
        "It hits at 0 or more (`tieHits`). The target must be within the weapon's reach or range.",
      ],
    ],
  },
  {
    id: 'P5',
    title: ['Maniobras', 'Manoeuvres'],
    parts: [
      [
        'source',
        'Cada modo tiene las suyas, 22 en total: son las de la tabla.',
        'Each mode has its own, 22 in all: those of the table.',
      ],
    ],
  },
  {
    id: 'P6',
    title: ['Cuánto duran +2, −4 y −6', 'How long +2, −4 and −6 last'],
    parts: [
      [
        'default',
        'Hasta que empieza el siguiente turno de quien los lleva, de modo que cada rival los encuentra una vez. Cubren también su montura o aeronave.',
        "Until their bearer's next turn begins, so each opponent meets them once. They cover its mount or aircraft too.",
      ],
    ],
  },
  {
    id: 'P7',
    title: ['Maniobras de dos turnos', 'Manoeuvres of two turns'],
    parts: [
      [
        'default',
        'En el primero se nombra un objetivo válido y no se cambia de sitio; en el segundo se tira, sin nueva orden. Si el objetivo ha caído o está lejos, se elige otro. Si no hay otro, o si quien la prepara ha sido agarrado o ha cambiado de modo, la maniobra se pierde sin penalización y ese turno queda libre.',
        'In the first a legal target is named and the position stays; in the second comes the roll, with no new order. If the target is out or too far, another is picked. With no other, or if its owner has been grabbed or held or has changed mode, the manoeuvre is lost with no penalty and that turn is free.',
      ],
    ],
  },
  {
    id: 'P8',
    title: ['Agarrar / Empujar', 'Grab / Push'],
    parts: [
      [
        'default',
        'Se tira la habilidad de agarrar (por omisión, la Potencia), al alcance y sin daño. En su siguiente turno la víctima no tira para acertar ni prepara nada que lleve a ello; puede moverse y defenderse.',
        'It rolls the grab skill (Potencia unless given), within reach and for no damage. On its next turn the victim neither rolls to hit nor winds up anything that would; it may move and defend.',
      ],
    ],
  },
  {
    id: 'P9',
    title: ['Acometidas', 'Rushes'],
    parts: [
      [
        'default',
        'Embestida, Atropellar, Ataque en Picada y Agarre de Montura llegan hasta el doble de la velocidad; Saltar de la Montura, hasta la velocidad. Acierten o no, acaban en el punto más cercano al alcance del objetivo: en el suelo las dos primeras, y al menos a 1 m de altura las dos siguientes. Una aeronave pica sin moverse, al alcance de su arma. La Embestida pide carrera: el objetivo ha de estar fuera de alcance o, sin mapa, no haber cruzado golpes con quien embiste desde que este se movió. Al atropellar, y al picar en montura, golpea la montura.',
        "Charge, Trample, Dive and Mount Grab reach up to twice the speed; Leap from the Mount, up to the speed. Hit or miss, they end at the nearest point within reach of the target: on the ground for the first two, and at least 1 m up for the next two. An aircraft dives without moving, within its weapon's range. A Charge needs a run-up: the target is beyond reach or, with no map, has traded no melee attack with the charger since the charger last moved. In a Trample, and in a mounted Dive, it is the mount that strikes.",
      ],
    ],
  },
  {
    id: 'P10',
    title: ['Galope', 'Gallop'],
    parts: [
      [
        'default',
        'Es una sola orden de dos turnos (`gallopTurns`), y en cada uno la montura corre hasta el doble de su velocidad. Después, cada turno recorre una línea recta de 1 a 4 veces su velocidad, girando 90° como mucho respecto a la anterior o a la carrera inicial. El Ataque al Galope alcanza a quien quede al alcance de esa línea, pero no al mismo dos turnos seguidos. Solo ese ataque o un movimiento así mantienen el galope; un Agarrar / Empujar no corta la carrera inicial. Sin mapa, todos los que están en el suelo quedan en la trayectoria.',
        'It is one order of two turns (`gallopTurns`), and in each the mount runs up to twice its speed. After that, each turn it rides a straight line of 1 to 4 times its speed, turning at most 90° from the last line or from the run-up. A Galloping Attack strikes someone within reach of that line, but not the same one two turns running. Only that attack, or such a move, keeps the gallop; a Grab / Push does not stop the run-up. With no map, everyone on the ground is on the path.',
      ],
    ],
  },
  {
    id: 'P11',
    title: ['Saltos y caídas', 'Leaps and falls'],
    parts: [
      [
        'default',
        'Tras saltar, el jinete queda a pie y la montura se queda donde estaba; quien vuela y salta de una montura en vuelo sigue en el aire. La tirada de Saltar pide 12 (`jumpDifficulty`). Una caída hace 1d6, más 1d6 por cada 5 m completos, hasta 10d6, sin protección; a quien sigue en el aire, 1d6.',
        'After a leap the rider is on foot and the mount stays where it was; one who flies and leaps from a flying mount stays in the air. The Saltar check needs 12 (`jumpDifficulty`). A fall does 1d6, plus 1d6 for each full 5 m, up to 10d6, past any protection; to one who stays in the air, 1d6.',
      ],
    ],
  },
  {
    id: 'P12',
    title: ['Presa de una montura', 'Held by a mount'],
    parts: [
      [
        'default',
        'La víctima viaja con la montura, cuenta como a pie y solo puede atacar, defenderse o pasar; si iba montada, pierde la silla. Al empezar cada turno, el jinete la suelta o tira 1d12 + Potencia contra ella, y el empate mantiene el agarre. Eso no gasta el turno, pero la montura no puede atacar mientras sujete. El agarre acaba también si cae cualquiera de los tres o el jinete deja la montura. Quien no vuela cae al quedar libre, con daño desde más de 2 m. No se agarra una aeronave ni a quien ya es presa de otra montura.',
        'The victim travels with the mount, counts as on foot, and may only attack, defend or pass; a rider is pulled from the saddle. As each turn begins, the holder lets go or rolls 1d12 + Potencia against it, and a tie keeps the hold. That does not use the turn, but the mount cannot attack while holding. The hold also ends if any of the three goes out or the rider leaves the mount. One who cannot fly drops when freed, taking damage from above 2 m. Neither an aircraft nor someone already held can be seized.',
      ],
    ],
  },
  {
    id: 'P13',
    title: ['Monturas y aeronaves como objetivo', 'Mounts and aircraft as targets'],
    parts: [
      [
        'default',
        'Se puede apuntar a la montura en vez de al jinete; si llega a 0, el jinete sufre una caída salvo que vuele. Atacar a un piloto es siempre atacar su aeronave, y si esta llega a 0 el piloto queda fuera de combate.',
        'An attack may aim at the mount instead of the rider; at 0 hit points the rider takes a fall unless it flies. An attack on a pilot always strikes the aircraft, and when that reaches 0 the pilot is out.',
      ],
    ],
  },
];
