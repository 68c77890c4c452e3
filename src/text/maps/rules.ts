import { ours } from '../our-rule.js';

/** No game's page has terrain, so every one of these is ours. */
export const MAP_RULES = [
  ours(
    'C4',
    ['Espacio', 'Space'],
    'Todo se mide en metros y en línea recta, altura incluida. El cuerpo a cuerpo llega a 2 m justos (`reach`). Nadie cierra el paso, y quien va hacia alguien se para al tenerlo al alcance.',
    'Everything is measured in metres along a straight line, altitude included. Melee reaches a full 2 m (`reach`). Nobody blocks the way, and one who heads for someone stops on coming within reach.',
  ),
  ours(
    'C5',
    ['Sin mapa', 'No map'],
    'Si nadie tiene posición, solo la altura separa a los combatientes. Un disparo puede indicar su distancia, y entonces se usa esa.',
    'If nobody has a position, only altitude separates the combatants. A shot may state its distance, and then that is used.',
  ),
  ours(
    'B1',
    ['Bordes del mapa', 'The edges of a map'],
    'Nadie sale del mapa andando: para huir está «Retirarse». Nadie empieza fuera de él, ni en una zona infranqueable si no va volando.',
    'Nobody walks off the map: to flee is to withdraw. Nobody starts outside it, nor in an impassable area unless in the air.',
  ),
  ours(
    'B2',
    ['Muros y vista', 'Walls and sight'],
    'Un muro o una puerta cerrada corta el paso, la vista, los golpes, los disparos y las explosiones; una ventana, solo el paso. Una rendija de menos de 10 cm cuenta como cerrada. Si el mapa da la altura de los muros (`wallHeight`), pasa lo que va por encima. Para atacar hay que ver al objetivo, o el punto de una explosión. Ignorar el alcance ignora también la vista.',
    "A wall or a shut door stops movement, sight, blows, shots and blasts; a window stops only movement. A gap under 10 cm counts as closed. Where the map gives the walls a height (`wallHeight`), whatever goes above it passes. An attacker must see its target, or a blast's point. Waiving range waives sight too.",
  ),
  ours(
    'B3',
    ['Caminos', 'Ways round'],
    'Un movimiento toma el camino más corto, y esa longitud es la que gasta velocidad. Quien va hacia alguien se para al verlo y tenerlo al alcance; si no hay camino, avanza recto hasta toparse con algo. Nadie cabe por menos de 0,5 m.',
    'A move takes the shortest way, and that length is what uses up speed. One who heads for someone stops on having it in sight and within reach; with no way there, it goes straight until something stops it. Nobody fits through less than 0.5 m.',
  ),
  ours(
    'B4',
    ['Puertas', 'Doors'],
    'Una puerta sin llave se abre al cruzarla, sin coste, y se queda abierta. Abrir o cerrar una al alcance sin cruzarla gasta una acción. El máster abre, cierra y echa o quita la llave a cualquiera, y puede redibujar el mapa en pleno combate.',
    'An unlocked door opens for whoever walks through it, at no cost, and stays open. To open or shut one within reach without passing takes an action. The game master can open, shut, lock and unlock any of them, and redraw the map in mid-fight.',
  ),
  ours(
    'B5',
    ['Cobertura', 'Cover'],
    'La cobertura no detiene nada. Un disparo es 2 más difícil (`cover`) si la cruza a 2 m o menos de su objetivo y a más de 2 m de quien dispara; cuenta una sola vez. En una explosión se mira para cada víctima, desde quien la lanza. El cuerpo a cuerpo la ignora.',
    'Cover stops nothing. A shot is 2 harder (`cover`) if it crosses some within 2 m of its target and more than 2 m from the shooter; it counts only once. For a blast it is judged for each victim, from the thrower. Melee ignores it.',
  ),
  ours(
    'B6',
    ['Zonas', 'Areas'],
    'Una zona infranqueable solo se cruza volando, y quien cae dentro se queda ahí hasta que el máster lo mueve. Quien empieza o es colocado en una zona elevada está de pie a su altura: no sale de ella andando, nadie entra andando, y si lo empujan por el borde sufre una caída. La altura cuenta en las distancias, pero no tapa la vista.',
    'An impassable area can only be flown over, and one who falls into it stays until the game master moves it. Whoever starts or is put in a raised area stands at its height: it cannot walk off, nobody can walk in, and a push over the edge is a fall. Height counts in distances, but hides nothing.',
  ),
  ours(
    'B7',
    ['Tácticas en un mapa', 'Tactics on a map'],
    'Las tácticas saben dónde están sus enemigos (las del bando de los jugadores, si juega alguna persona, solo los que ven), rodean los muros y solo disparan a lo que ven; la astuta busca además cobertura y esquinas. Quien espera (`waits`) pasa hasta que ve a un enemigo o recibe daño. Si al acabar un asalto nadie puede alcanzar ni atacar a ningún enemigo, el combate queda sin decidir, salvo que en la mesa siga en pie alguien a quien lleve una persona.',
    'Tactics know where their enemies are (on the players’ team, if a person is playing, only those that it sees), walk round walls and shoot only what they see; the smart one also looks for cover and corners. One who waits (`waits`) passes until it sees an enemy or is hurt. If a round ends with nobody able to reach or strike any enemy, the fight is undecided, unless someone whom a person plays is still standing at the table.',
  ),
  ours(
    'B8',
    ['Niebla', 'Fog'],
    'Con niebla (`fog`), los jugadores no saben nada de un enemigo al que no ve nadie de su bando, ni de lo que hace. La vista se juzga donde acaba cada movimiento, y una puerta se muestra como se vio por última vez. Lo que el bando no ha visto nunca también es secreto: ningún muro, puerta, zona ni rótulo de allí llega a un jugador, ni la imagen más de 3 m adentro. Un jugador solo se mueve por terreno que su bando ha visto.',
    'With fog (`fog`), players learn nothing of an enemy that nobody on their team sees, nor of what it does. Sight is judged where each move ends, and a door shows as it was last seen. What the team has never seen is secret too: no wall, door, area or label there reaches a player, nor any of the picture more than 3 m into it. A player moves only over ground that the team has seen.',
  ),
];
