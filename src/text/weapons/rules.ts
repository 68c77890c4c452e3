import { ours } from '../our-rule.js';

/** What a group can add where the games' pages are silent. Each is off until a file turns it on. */
export const WEAPON_RULES = [
  ours(
    'G6',
    ['Perforación', 'Piercing'],
    'Un arma con `piercing` resta ese número a la protección del objetivo, sin bajar de 0.',
    "A weapon with `piercing` takes that number off its target's protection, down to 0.",
  ),
  ours(
    'G7',
    ['Munición', 'Ammunition'],
    'Un arma con `ammo` gasta un disparo en cada tirada para acertar, y vacía no sirve. Recargar cuesta una acción y la llena con lo que quede de `spare`, que si no se indica no se acaba. Un ataque ya declarado que la encuentra vacía se pierde sin tirar.',
    'A weapon with `ammo` uses a shot on every roll to hit, and is no use empty. Reloading costs an action and fills it with what is left of `spare`, which never ends if it is not given. An attack already declared that finds it empty is lost without a roll.',
  ),
  ours(
    'G8',
    ['Aturdimiento', 'Stun'],
    'El daño de un arma con `stuns`, tras la protección, baja los puntos de aturdimiento (`stun`; si no se indican, tantos como de vida). A 0 se queda sin sentido y fuera de combate, con sus puntos de vida.',
    'The damage of a weapon with `stuns`, after protection, lowers stun points (`stun`; as many as hit points unless given). At 0 its victim is knocked out, and out of the fight with its hit points.',
  ),
  ours(
    'G9',
    ['Explosiones', 'Blasts'],
    'Un arma a distancia con `blast` se apunta a alguien o, con mapa, a un punto del suelo. Alcanza a todos los que estén a esos metros o menos, también a los amigos y a quien la lanza; sin mapa, al objetivo y a quienes diga la orden. Se tira una vez para acertar, y esa tirada se compara con la defensa de cada uno como en un disparo a ese punto. El daño también se tira una vez, y cada cual resta su protección. Un oculto sufre el daño y sigue oculto.',
    "A ranged weapon with `blast` is aimed at someone or, on a map, at a point on the ground. It reaches all who are that many metres away or less, friends and thrower included; with no map, the target and whoever the order names. The roll to hit is made once, and compared with each one's defence as for a shot at that point. Damage is rolled once too, and each takes off its own protection. Someone hidden takes the damage and remains hidden.",
  ),
];
