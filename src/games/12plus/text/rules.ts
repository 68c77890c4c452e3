import type { Rule } from '../../../text/game-text.js';
import type { Phrases } from '../../../text/language.js';

export const TWELVE_PLUS_RULES: readonly Rule[] = [
  {
    id: 'P0',
    title: ['La ficha', 'The sheet'],
    parts: [
      [
        'inferred',
        'Los atributos de una persona van de 2 a 12; bestias y máquinas pueden superarlo. Una prueba es 1d12 + habilidad contra una dificultad: 4 es fácil, y 20 dificilísimo. Viene de dos páginas del mismo blog: la de habilidades y la de atributos (http://vestigiosrpg.blogspot.com/2013/07/sistema-12plus-atributos.html).',
        "A person's attributes run from 2 to 12; beasts and machines may go higher. A check is 1d12 + skill against a difficulty: 4 is easy, and 20 extremely hard. This comes from two pages of the same blog: the one on skills, and the one on attributes (http://vestigiosrpg.blogspot.com/2013/07/sistema-12plus-atributos.html).",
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
        'Quien llega tarde tira, se coloca tras los de su mismo total y actúa cuando llegue ese puesto. Si alguien solo empata con enemigos que no ve, Asalto tira su desempate aunque use dados reales.',
        'A latecomer rolls, goes after those with the same total, and acts when that place comes up. For someone who ties only with unseen enemies, Asalto rolls the tie-break, even with real dice.',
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
        'source',
        'Atropellar y Ataque en Picada llevan dos turnos. La montura que atropella empieza por retroceder; quien pica gana altura antes de bajar.',
        'Trample and Dive take two turns. A trampling mount begins by backing up; a diver gains height before it comes down.',
      ],
      [
        'default',
        'En el primer turno se nombra el objetivo; en el segundo se tira, sin nueva orden. La montura retrocede en línea recta hasta quedar a su velocidad en tierra del objetivo (si comparten punto, hacia +x; sin mapa, no se aparta). Quien pica sube en vertical hasta 10 m sobre el objetivo (`diveHeight`), sin pasar de su velocidad de vuelo, y no puede elegir a quien ni así quedaría por debajo. El que ya está a esa distancia o altura no se mueve.',
        'The first turn names the target; the second rolls, with no new order. The mount backs in a straight line until the target is its ground speed away (from a shared point, toward +x; with no map, it stays). A diver rises vertically to 10 m over the target (`diveHeight`), by no more than its flying speed, and cannot choose one that even this would not leave below it. Whoever already has that distance or height does not move.',
      ],
      [
        'default',
        'La distancia se mide primero desde donde empieza; en el segundo turno, desde ahí o desde donde esté, lo que quede más cerca, y ya da igual quién esté más alto. Si el objetivo ha caído o está lejos, se elige otro. Si no hay otro, o si quien la prepara ha sido agarrado o ha cambiado de modo, la maniobra se pierde sin penalización y ese turno queda libre.',
        'Distance is first measured from where it starts; in the second turn, from there or from where it stands, whichever is nearer, and who is higher no longer counts. If the target is out or too far, another is picked. With no other, or if its owner has been grabbed or held or has changed mode, the manoeuvre is lost with no penalty and that turn is free.',
      ],
      [
        'default',
        'Con `windUpMoves: false` nadie retrocede ni sube, y ni la picada ni el Agarre de Montura miran quién está más alto. Así continúan los combates guardados antes de que existiera esa regla de la casa.',
        'With `windUpMoves: false` nobody backs up or climbs, and neither a Dive nor a Mount Grab asks who is higher. Fights saved before that house rule existed go on that way.',
      ],
    ],
  },
  {
    id: 'P8',
    title: ['Agarrar / Empujar', 'Grab / Push'],
    parts: [
      [
        'source',
        'Agarrado o empujado, el rival no ataca en el turno siguiente; quien falla lleva −4 a su defensa.',
        'Grabbed or pushed, the opponent makes no attack in the next turn; a miss costs −4 to defence.',
      ],
      [
        'default',
        'Se tira la habilidad de agarrar (por omisión, la Potencia), al alcance y sin daño. En su siguiente turno la víctima no tira para acertar ni prepara nada que lleve a ello; puede moverse y defenderse. Un empujón, además, aleja 2 m en línea recta (`pushDistance`; si comparten punto, hacia +x) a quien esté a pie y no sea presa de una montura; sin mapa, deja a quien empuja carrera para embestirle. Nada de esto sirve contra una aeronave.',
        'It rolls the grab skill (Potencia unless given), within reach and for no damage. On its next turn the victim neither rolls to hit nor winds up anything that would; it may move and defend. A push also sends one who is on foot, and not held by a mount, 2 m straight back (`pushDistance`; from a shared point, toward +x); with no map, it leaves the pusher a run-up for a Charge. Neither works on an aircraft.',
      ],
    ],
  },
  {
    id: 'P9',
    title: ['Acometidas', 'Rushes'],
    parts: [
      [
        'source',
        'El Agarre de Montura se hace en picada, y la picada de una aeronave es una ráfaga. A una montura sin ataque solo le falta el Ataque de Montura.',
        "A Mount Grab is made in a swoop, and an aircraft's Dive is a burst of fire. A mount with no attack lacks only Mount Attack.",
      ],
      [
        'inferred',
        'Atropellar llega hasta 4 veces la velocidad en tierra: la página dice «a toda velocidad», igual que en el Galope.',
        'Trample reaches 4 times the ground speed: the page says "a toda velocidad", as it does of a Gallop.',
      ],
      [
        'default',
        'Embestida, Ataque en Picada y Agarre de Montura llegan hasta el doble de la velocidad; Saltar de la Montura, hasta la velocidad. Acierte o no, la acometida acaba en el punto más cercano al alcance del objetivo: en el suelo al embestir o atropellar, y al menos a 1 m de altura al picar o agarrar. Una aeronave no se acerca: le basta el alcance de su arma, y baja a la altura de la que partió, o solo hasta la del objetivo si es mayor. Una montura no agarra a quien esté más alto que ella. La Embestida pide carrera: el objetivo ha de estar fuera de alcance o, sin mapa, no haber cruzado golpes con quien embiste desde que este se movió.',
        "Charge, Dive and Mount Grab reach up to twice the speed; Leap from the Mount, up to the speed. Hit or miss, a rush ends at the nearest point within reach of the target: on the ground for a Charge or a Trample, and at least 1 m up for a Dive or a Mount Grab. An aircraft does not close in: its weapon's range is enough, and it comes down to the altitude that it left, or only as far as the target's if that is higher. A mount cannot grab someone higher than itself. A Charge needs a run-up: the target is beyond reach or, with no map, has traded no melee attack with the charger since the charger last moved.",
      ],
      [
        'default',
        'La página no dice con qué arma: que Embestida, Ataque al Galope y Saltar de la Montura pidan una cuerpo a cuerpo es un límite nuestro. Quien vuela por sí mismo pica con cualquiera de las suyas. Al atropellar o picar en montura se dobla el ataque de la montura o un arma cuerpo a cuerpo del jinete, a elegir (`ridersDouble`); si no se elige, el de la montura. Si esta no tiene ataque se dobla siempre el arma del jinete, y agarra tirando su Potencia en vez de la habilidad del ataque. El Agarre de Montura no hace daño.',
        "The page names no weapon: that a Charge, a Galloping Attack and a Leap from the Mount need a melee one is a limit of ours. One who flies unaided dives with any weapon of its own. A Trample or a mounted Dive doubles the mount's attack or a melee weapon of the rider's, as chosen (`ridersDouble`); with no choice, the mount's. A mount with no attack always has its rider's weapon doubled, and grabs with its Potencia in place of an attack's skill. A Mount Grab does no damage.",
      ],
    ],
  },
  {
    id: 'P10',
    title: ['Galope', 'Gallop'],
    parts: [
      [
        'source',
        'El galope es 4 veces la velocidad en tierra. Para alcanzarlo, la tabla de la página da 2 turnos y su texto, uno. Al galope solo se ataca a quien esté en la trayectoria, y después se puede seguir o frenar.',
        "A gallop is 4 times the ground speed. To reach it, the page's table gives 2 turns and its text one. A galloper strikes only someone on its path, and may then ride on or stop.",
      ],
      [
        'default',
        'Es una sola orden de dos turnos (`gallopTurns`), y en cada uno la montura corre hasta el doble de su velocidad. Después, cada turno recorre una línea recta de 1 a 4 veces su velocidad, girando 90° como mucho respecto a la anterior o a la carrera inicial; esa línea es todo su movimiento. El Ataque al Galope alcanza a quien quede al alcance de ella, pero no al mismo dos turnos seguidos (`gallopRepeats`), y suma la velocidad redondeada. Solo ese ataque o un movimiento así mantienen el galope; un Agarrar / Empujar no corta la carrera inicial. Sin mapa, todos los que están en el suelo quedan en la trayectoria.',
        'It is one order of two turns (`gallopTurns`), and in each the mount runs up to twice its speed. After that, each turn it rides a straight line of 1 to 4 times its speed, turning at most 90° from the last line or from the run-up; that line is its whole move. A Galloping Attack strikes someone within reach of it, but not the same one two turns running (`gallopRepeats`), and adds the speed rounded. Only that attack, or such a move, keeps the gallop; a Grab / Push does not stop the run-up. With no map, everyone on the ground is on the path.',
      ],
    ],
  },
  {
    id: 'P11',
    title: ['Saltos y caídas', 'Leaps and falls'],
    parts: [
      [
        'default',
        'Tras saltar, el jinete queda a pie, así que su objetivo ha de estar al alcance desde el suelo, y la montura se queda donde estaba; quien vuela y salta de una montura en vuelo sigue en el aire. La tirada de Saltar pide 12 (`jumpDifficulty`). Una caída hace 1d6, más 1d6 por cada 5 m completos, hasta 10d6, sin protección; a quien sigue en el aire, 1d6.',
        'After a leap the rider is on foot, so its target must be within reach of the ground, and the mount stays where it was; one who flies and leaps from a flying mount stays in the air. The Saltar check needs 12 (`jumpDifficulty`). A fall does 1d6, plus 1d6 for each full 5 m, up to 10d6, past any protection; to one who stays in the air, 1d6.',
      ],
    ],
  },
  {
    id: 'P12',
    title: ['Presa de una montura', 'Held by a mount'],
    parts: [
      [
        'source',
        'La presa no puede escapar, pero mantenerla pide cada turno una tirada enfrentada de 1d12 + Potencia entre ella y la montura.',
        'The victim cannot get away, but keeping it takes an opposed 1d12 + Potencia between it and the mount each turn.',
      ],
      [
        'default',
        'La víctima viaja con la montura, cuenta como a pie y solo puede atacar, defenderse o pasar; si iba montada, pierde la silla. Al empezar cada turno, el jinete la suelta o tira 1d12 + Potencia contra ella, y el empate mantiene el agarre. Eso no gasta el turno, pero la montura no puede atacar, atropellar, picar, agarrar ni correr mientras sujete. El agarre acaba también si cae cualquiera de los tres o el jinete deja la montura. Quien no vuela cae al quedar libre, con daño desde más de 2 m. No se agarra una aeronave ni a quien ya es presa de otra montura.',
        'The victim travels with the mount, counts as on foot, and may only attack, defend or pass; a rider is pulled from the saddle. As each turn begins, the holder lets go or rolls 1d12 + Potencia against it, and a tie keeps the hold. That does not use the turn, but the mount cannot attack, trample, dive, grab or run while holding. The hold also ends if any of the three goes out or the rider leaves the mount. One who cannot fly drops when freed, taking damage from above 2 m. Neither an aircraft nor someone already held can be seized.',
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
  {
    id: 'P14',
    title: ['Correr', 'Run'],
    parts: [
      [
        'default',
        'La página da la velocidad para 6 de los 12 segundos del turno; quien dedica el turno entero a moverse recorre hasta el doble. Correr termina un galope y da carrera para embestir. No es una de las 22 maniobras.',
        "The page gives the speed for 6 of the turn's 12 seconds; one who spends the whole turn moving covers up to twice as much. A run ends a gallop, and gives the run-up for a Charge. It is not one of the 22 manoeuvres.",
      ],
    ],
  },
  {
    id: 'G12',
    title: ['Monturas sin jinete', 'Riderless mounts'],
    parts: [
      [
        'default',
        'Con `mountsFightOn`, la montura con ataque cuyo jinete queda fuera sigue como un combatiente más (♞), en el puesto de su jinete. Solo se mueve y hace su Ataque de Montura, y su táctica va a por el enemigo más cercano. Si el jinete se retira montado, se va con él; si vuelve al combate, ella lo espera donde esté, con sus heridas.',
        'With `mountsFightOn`, a mount that has an attack and whose rider is out goes on as one more combatant (♞), in its rider’s place in the order. It only moves and makes its Mount Attack, and its tactic goes for the nearest enemy. A rider who withdraws in the saddle takes it along; if the rider comes back into the fight, it waits wherever it is, with its wounds.',
      ],
    ],
  },
];

export const RULE_NOTES: Phrases = {
  A3: [
    'Un ataque se tira con su `skill`; si no la da, con Potencia, o con Reflejos si tiene alcance. Como Atacar, deja moverse, y no lo puede hacer quien está agarrado ni un piloto, ni sin alcance quien vuela por sí mismo. Lo que no es un ataque se puede usar siempre. La curación puede apuntarse a una montura o aeronave.',
    'An attack rolls its `skill`; with none, Potencia, or Reflejos if it has a range. Like Attack it allows a move, and is barred to the grabbed, to a pilot, and with no range to one who is aerial. What is no attack can always be used. Healing may be aimed at a mount or an aircraft.',
  ],
  A6: [
    'Los dados y la escala son los de P0. Saltar es el `jump` de la ficha.',
    "The dice and the scale are those of P0. Saltar is the sheet's `jump`.",
  ],
  A4: [
    'Con el turno pierde la maniobra empezada, el galope y a quien tenga sujeto, pero no cae de la silla ni del aire.',
    'With a turn go a manoeuvre begun, a gallop and whoever it holds, but it falls neither from the saddle nor from the air.',
  ],
  A5: [
    'Un golpe a la montura o a la aeronave no deja ninguno.',
    'A hit on a mount or an aircraft leaves none.',
  ],
  C6: [
    'La acción que gasta «Otra cosa» es un ataque.',
    'The action that "Something else" spends is an attack.',
  ],
  C9: ['Una aeronave nunca lo sufre.', 'An aircraft never suffers it.'],
  G3: [
    'También lo son las caídas (`falls`), hasta dónde llega cada acometida (`rushes`), la línea de un galope (`gallopLine`), la carrera (`runLength`) y el vuelo más bajo (`lowestFlight`).',
    'So are falls (`falls`), how far each rush goes (`rushes`), the line of a gallop (`gallopLine`), running (`runLength`) and the lowest flight (`lowestFlight`).',
  ],
  G4: [
    'El ataque de una montura usa las características de la montura.',
    "A mount's attack uses the mount's statistics.",
  ],
  G7: ['La acción que cuesta recargar es un ataque.', 'The action that reloading costs is an attack.'],
  G8: ['El aturdimiento no hace nada a monturas y aeronaves.', 'Stun does nothing to mounts and aircraft.'],
  G9: [
    'Una explosión alcanza al jinete y no a su montura, salvo que se apunte a ella.',
    'A blast reaches a rider and not the mount, unless it is aimed at the mount.',
  ],
  G10: [
    'Para la moral de un piloto cuentan también los puntos de vida de su aeronave.',
    "For a pilot's morale, its aircraft's hit points count too.",
  ],
  B3: [
    'Una acometida o una línea de galope necesita una recta despejada; un empujón o el retroceso para atropellar se paran a 0,25 m del obstáculo.',
    'A rush or a galloping line needs a clear straight line; a push, or backing up to trample, stops 0.25 m short of an obstacle.',
  ],
  B4: ['La acción que gasta una puerta es un ataque.', 'The action that a door takes is an attack.'],
};
