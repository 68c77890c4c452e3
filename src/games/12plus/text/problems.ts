import type { CodesOf, Phrases } from '../../../text/language.js';

export const PROBLEMS = {
  'built-in-melee': [
    'Las armas de una aeronave son a distancia. Añade «`range`».',
    'An aircraft\'s weapons are ranged. Add a "`range`".',
  ],
  'mount-and-aircraft': [
    'No puede llevar montura y aeronave a la vez. Quita una.',
    'It cannot have both a mount and an aircraft. Remove one.',
  ],
  riderless: [
    'Una montura sin jinete solo puede moverse y hacer su Ataque de Montura.',
    'A riderless mount can only move and make its Mount Attack.',
  ],
  'no-mount': ['No tiene montura.', 'It has no mount.'],
  'mounted-on-nothing': [
    'Figura como montado, pero sin montura. Dale una, o pon «`mounted`: `false`».',
    'It is marked as mounted, with no mount. Give it one, or set "`mounted`: `false`".',
  ],
  'mount-cannot-fly': [
    'Su montura no vuela. Quita la altura, dale «`flySpeed`» a la montura, o pon «`mounted`: `false`» si vuela por sí mismo.',
    'Its mount does not fly. Remove the altitude, give the mount a "`flySpeed`", or set "`mounted`: `false`" if it flies by itself.',
  ],
  'cannot-fly': [
    'No vuela, así que no puede tener altura. Quita la altura, o dale «`flySpeed`».',
    'It does not fly, so it can have no altitude. Remove the altitude, or give it a "`flySpeed`".',
  ],
  'wrong-mode': ['Este modo ({mode}) no tiene esa maniobra.', 'This mode ({mode}) has no such manoeuvre.'],
  'mode-changed': ['Ya no combate del mismo modo.', 'It is no longer in the same mode.'],
  held: [
    'Una montura le sujeta: solo puede atacar, defenderse o pasar.',
    'A mount holds it: it can only attack, defend or pass.',
  ],
  grabbed: [
    'Le han agarrado o empujado: no puede atacar en este turno.',
    'It was grabbed or pushed: it cannot attack this turn.',
  ],
  'mount-holding': [
    'La montura tiene una presa y no puede atacar ni correr.',
    'The mount is holding someone and cannot attack or run.',
  ],
  'aircraft-not-grabbed': [
    'No se puede agarrar ni empujar una aeronave.',
    'An aircraft cannot be grabbed or pushed.',
  ],
  'already-held': ['Otra montura ya sujeta a {target}.', 'Another mount already holds {target}.'],
  'two-moves': [
    'Solo hay un movimiento: antes o después, no ambos.',
    'There is only one move: before or after, not both.',
  ],
  'no-move': ['{do} no deja otro movimiento. Quítalo.', '{do} allows no other move. Remove it.'],
  'saddle-takes-move': [
    'Montar o desmontar ocupa todo el movimiento. Quita el destino.',
    'Mounting or dismounting takes the whole move. Remove the destination.',
  ],
  'not-mounted': ['No va en su montura.', 'It is not on its mount.'],
  'already-mounted': ['Ya va en su montura.', 'It is already on its mount.'],
  'dismount-in-air': [
    'Solo se desmonta en el suelo. Aterriza primero.',
    'Dismounting needs the ground. Land first.',
  ],
  'mount-down': ['Su montura está fuera de combate.', 'Its mount is out of the fight.'],
  'mount-too-far': [
    'Su montura está a {distance} m. Acércate a {limit} m.',
    'Its mount is {distance} m away. Come within {limit} m.',
  ],
  'too-high': [
    '{target} está demasiado alto para alcanzarlo desde el suelo.',
    '{target} is too high to reach from the ground.',
  ],
  'not-below': [
    'Ni subiendo todo lo que puede quedaría por encima de {target}. Gana altura antes.',
    'Even a full climb would not take it above {target}. Gain height first.',
  ],
  'above-mount': [
    'La montura agarra en picada, y {target} está más alto. Gana altura antes.',
    'A mount grabs in a swoop, and {target} is higher. Gain height first.',
  ],
  'no-run-up': ['{target} está demasiado cerca para tomar carrera.', '{target} is too close for a run-up.'],
  engaged: [
    'Ya pelea cuerpo a cuerpo con {target}: debe moverse antes para tomar carrera.',
    'It is already in melee with {target}: it must move first to get a run-up.',
  ],
  'not-galloping': ['Primero hay que ponerse al galope.', 'It must reach a gallop first.'],
  'already-galloping': ['Ya va al galope.', 'It is already galloping.'],
  'same-target': [
    'Al galope no se ataca a {target} dos turnos seguidos.',
    'At a gallop it cannot strike {target} two turns running.',
  ],
  'gallop-length': [
    'Una línea de galope mide de {min} a {max} m, y esta mide {distance} m.',
    'A galloping line is {min} to {max} m long, and this one is {distance} m.',
  ],
  'gallop-turn': ['Al galope no se gira más de {limit}°.', 'A gallop turns at most {limit}°.'],
  'off-path': ['{target} no está en la trayectoria del galope.', "{target} is not on the gallop's path."],
  'no-target-left': ['No queda ningún objetivo al alcance.', 'No target is left within reach.'],
  'ruled-out': ['Así lo decide el máster.', 'The game master rules so.'],
  'needs-melee': ['Necesita un arma cuerpo a cuerpo.', 'It needs a melee weapon.'],
  'needs-ranged': [
    'En el aire solo se ataca con un arma a distancia.',
    'In the air, an attack needs a ranged weapon.',
  ],
  'needs-own': ['Necesita un arma propia.', 'It needs a weapon of its own.'],
  'needs-built-in': [
    'Necesita un arma empotrada en la aeronave.',
    'It needs a weapon built into the aircraft.',
  ],
  'needs-mount': ['Su montura no tiene ataque.', 'Its mount has no attack.'],
  'doubles-rider': [
    'Según la regla de la casa «`ridersDouble`», se dobla el arma del jinete. Elige una suya.',
    'By the house rule "`ridersDouble`", the rider\'s weapon is the one doubled. Name one of those.',
  ],
  'weapon-not-used': [
    'Aquí golpea la montura. Quita «`weapon`».',
    'Here it is the mount that strikes. Remove "`weapon`".',
  ],
  'no-initiative-yet': [
    'Aún no tiene iniciativa. Termina antes las tiradas.',
    'It has no initiative yet. Finish the rolls first.',
  ],
  'no-hold': ['{target} no sujeta a nadie, ni nadie le sujeta.', '{target} is neither holding nor held.'],
  'no-gallop': ['{target} no va al galope.', '{target} is not galloping.'],
} as const satisfies Phrases;

declare module '../../../schema/problem.js' {
  interface GameProblems extends CodesOf<typeof PROBLEMS> {}
}
