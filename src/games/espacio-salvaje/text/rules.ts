import type { Rule } from '../../../text/game-text.js';
import type { Phrases } from '../../../text/language.js';

export const ESPACIO_SALVAJE_RULES: readonly Rule[] = [
  {
    id: 'E1',
    title: ['El asalto', 'The round'],
    parts: [
      [
        'source',
        'Un asalto dura 12 segundos. Según sus Acciones, cada cual tiene una acción en ciertos segundos, y nada pasa al asalto siguiente.',
        'A round (asalto) lasts 12 seconds. By its Acciones, each combatant has one action in certain seconds, and nothing carries over to the next round.',
      ],
      [
        'inferred',
        'La tabla está reconstruida: nuestra copia solo conserva cuántas marcas hay en cada segundo y tres ejemplos. Coincide con la de HERO System salvo en la fila de 7 (`chart`).',
        "The chart is rebuilt: our copy keeps only the number of marks in each second, and three examples. It matches HERO System's but for the row for 7 (`chart`).",
      ],
    ],
  },
  {
    id: 'E2',
    title: ['Declarar y resolver', 'Declaring and resolving'],
    parts: [
      [
        'source',
        'Los lentos declaran antes, para que los rápidos elijan con ventaja. Se resuelve al revés, empezando por los rápidos.',
        'The slow declare first, so that the fast choose knowing more. Resolution goes the other way, starting with the fast.',
      ],
      [
        'inferred',
        'Es más rápido quien tiene más Acciones. La página admite dos lecturas (`declaration`): declarar en cada segundo, o, más al pie de la letra, todo el asalto de una vez del segundo 12 al 1 (`round`).',
        'Faster means more Acciones. The page reads two ways (`declaration`): declaring in each second or, closer to its letter, the whole round at once from second 12 back to 1 (`round`).',
      ],
      [
        'default',
        'Si no se elige, se declara en cada segundo. Los iguales declaran en el orden de la lista. Al declarar todo el asalto, un destino puede estar tan lejos como permitan las acciones anteriores; cada acción avanza como mucho la velocidad.',
        'Unless told otherwise, declaring is second by second. Equals declare in roster order. When the whole round is declared, a destination may be as far as the earlier actions could take the mover; each action covers at most its speed.',
      ],
    ],
  },
  {
    id: 'E3',
    title: ['Los iguales actúan a la vez', 'Equals act at once'],
    parts: [
      [
        'inferred',
        'En el ejemplo de la página, los dos ataques de un segundo se tiran antes de la detención.',
        "In the page's example, both attacks of one second are rolled before the parry.",
      ],
      [
        'default',
        'Quienes tienen las mismas Acciones resuelven juntos, por pasos: retrasos; tiradas de ataque, que gastan la acción de quien ataca; detenciones; daño; y las demás acciones de quienes sigan en pie. Dos pueden derribarse mutuamente. Quien no declaró ni atacar ni retrasar detiene con la acción de este segundo, y pierde lo que había declarado.',
        "Those with equal Acciones resolve together, step by step: delays; attack rolls, which spend the attackers' actions; parries; damage; and the other actions of those still standing. Two can fell each other. One who declared neither an attack nor a delay parries with this second's action, and loses what it had declared.",
      ],
    ],
  },
  {
    id: 'E4',
    title: ['Una acción', 'An action'],
    parts: [
      [
        'default',
        'Sirve para atacar, moverse hasta la velocidad, retrasar o pasar. El alcance se mira al resolver: si el objetivo ha caído o se ha alejado, la acción se gasta sin tirar.',
        'It is an attack, a move up to the speed, a delay or a pass. Reach is judged on resolving: if the target has fallen or moved away, the action is spent with no roll.',
      ],
      [
        'default',
        'Así, quien es más rápido esquiva un golpe con solo alejarse. Con `partingBlows`, si alguien va a salir del alcance de un golpe declarado contra él para ese segundo, o a retirarse, el golpe se tira antes y gasta su acción. Puede detenerse con la acción siguiente; quien sigue en pie se mueve después.',
        'So the faster dodges a blow just by stepping away. With `partingBlows`, if someone is about to leave the reach of a blow declared on them for that second, or to withdraw, the blow is rolled first and spends its action. It can be parried with the next action; one who is still standing then moves.',
      ],
    ],
  },
  {
    id: 'E5',
    title: ['Retraso', 'Delay'],
    parts: [
      [
        'source',
        'La acción retrasada pasa al segundo siguiente y empuja a las que encuentre en su camino. La que rebase el segundo 12 se pierde.',
        'A delayed action moves to the next second and pushes those in its way. One that goes beyond second 12 is lost.',
      ],
      [
        'default',
        'Puede elegirlo el combatiente, y entonces declara de nuevo en el nuevo segundo, o imponerlo el máster. Las acciones empujadas o retrasadas por el máster conservan lo declarado.',
        'The combatant may choose it, and then declares afresh in the new second, or the game master may impose it. Actions that are pushed, or delayed by the game master, keep what was declared.',
      ],
    ],
  },
  {
    id: 'E6',
    title: ['Ataque cuerpo a cuerpo', 'Melee attack'],
    parts: [
      [
        'inferred',
        'El margen es (3d6 + VAC del atacante) − (3d6 + VDC del defensor).',
        "The margin is (3d6 + the attacker's VAC) − (3d6 + the defender's VDC).",
      ],
      [
        'default',
        'Acierta con 1 o más, como la detención: la página no muestra ningún empate (`tieHits`).',
        'It hits at 1 or more, like the parry: the page shows no tie (`tieHits`).',
      ],
    ],
  },
  {
    id: 'E7',
    title: ['Ataque a distancia', 'Ranged attack'],
    parts: [
      [
        'inferred',
        'Se tira contra una dificultad que depende de la distancia, no contra el VDC.',
        'It is rolled against a difficulty that depends on distance, not against VDC.',
      ],
      [
        'default',
        'El margen es 3d6 + VAD − dificultad, y acierta como en E6. La dificultad es 16 hasta 8 m y sube 1 cada vez que se dobla la distancia (`rangeDifficulty`). El alcance del arma es el límite.',
        "The margin is 3d6 + VAD − difficulty, and it hits as in E6. The difficulty is 16 up to 8 m and rises by 1 each time the distance doubles (`rangeDifficulty`). The weapon's range is the limit.",
      ],
    ],
  },
  {
    id: 'E8',
    title: ['Detención', 'Parry'],
    parts: [
      [
        'source',
        'Se decide tras un acierto cuerpo a cuerpo y antes del daño. Cuesta la acción de ese segundo o, si ya se gastó, la siguiente del asalto, salga bien o mal; sin ninguna, no hay detención. Se vuelve a tirar (3d6 + VDC) − (3d6 + VAC) con los valores que usó el ataque, modificadores de ambos incluidos, y con 1 o más el golpe no hace nada.',
        "It is decided after a melee hit and before damage. It costs the action of that second or, if that is spent, the round's next one, whether it works or not; with neither there is no parry. (3d6 + VDC) − (3d6 + VAC) is rolled afresh with the values that the attack used, both sides' modifiers included, and at 1 or more the blow does nothing.",
      ],
      [
        'default',
        'No se toma prestada otra acción hasta que pase el segundo de la anterior (`parryWith`).',
        "No further action is borrowed until the last one's second has passed (`parryWith`).",
      ],
      ['default', 'Hay un solo intento por ataque.', 'There is one try per attack.'],
    ],
  },
  {
    id: 'E9',
    title: ['Armaduras', 'Armour'],
    parts: [
      [
        'source',
        'Hay cuatro épocas, de peor a mejor: antigua (metálica o no), industrial, espacial y moderna. La moderna puede ser reforzada, de asalto, de asedio o de combate.',
        'There are four eras, from worst to best: ancient (metal or not), industrial, space and modern. Modern armour is reinforced, assault, siege or combat.',
      ],
      [
        'default',
        'Las cifras son nuestras. La protección se resta del daño, y el estorbo, del VDC.',
        'The numbers are ours. Protection comes off damage, and encumbrance off VDC.',
      ],
    ],
  },
  {
    id: 'E10',
    title: ['Cambios a mitad de asalto', 'Changes in mid-round'],
    parts: [
      [
        'default',
        'Un cambio de Acciones cuenta desde el asalto siguiente. Quien llega tarde recibe los segundos de su fila que aún no han empezado.',
        'A change of Acciones counts from the next round. A latecomer gets the seconds of its row that have not begun.',
      ],
    ],
  },
  {
    id: 'E11',
    title: ['Desde las características', 'From characteristics'],
    parts: [
      [
        'inferred',
        'Según la página de características del mismo blog (https://herosystemspain.blogspot.com), Agilidad + Intuición da las Acciones: 1 de 2 a 12, 2 de 13 a 23, y una más cada 11, hasta 12. Los puntos de vida son la media de Fuerza y Resistencia. Los de aturdimiento son Voluntad + Resistencia, y solo los gastan las armas que aturden (G8). No tenemos la regla de la fatiga.',
        'By the page on characteristics of the same blog (https://herosystemspain.blogspot.com), Agility + Intuition gives the Acciones: 1 for 2 to 12, 2 for 13 to 23, and one more for each 11, up to 12. Hit points are the mean of Strength and Endurance. Stun points are Will + Endurance, and only weapons that stun spend them (G8). We lack the rule for fatigue.',
      ],
      [
        'default',
        'La media se redondea hacia arriba. Si la ficha da también las Acciones, los puntos de vida o el aturdimiento, mandan estos.',
        'The mean is rounded up. If the sheet also gives Acciones, hit points or stun, those prevail.',
      ],
    ],
  },
];

export const RULE_NOTES: Phrases = {
  A3: [
    'Un ataque se tira con VAC, y se puede detener, o con VAD si tiene alcance. Lo que no es un ataque ocurre con las demás acciones, tras el daño de los iguales (E3).',
    'An attack rolls VAC, and can be parried, or VAD if it has a range. What is no attack happens with the other actions, after the damage of equals (E3).',
  ],
  A6: ['Los dados son 3d6.', 'The dice are 3d6.'],
  A4: [
    'Tampoco puede detener golpes. Un golpe suyo que ya había acertado hace su daño.',
    'Nor can it parry. A blow of its own that has already hit does its damage.',
  ],
  C8: [
    'Los modificadores de un ataque pasan a su detención.',
    "An attack's modifiers carry over to its parry.",
  ],
  G5: ['Un crítico aún se puede detener.', 'A critical can still be parried.'],
  B2: ['La vista se mira cuando el ataque se resuelve.', 'Sight is judged as the attack resolves.'],
};
