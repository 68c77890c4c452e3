import type { Rule } from '../game-text.js';
import { ours } from './our-rule.js';

/** What a group can add where the games' pages are silent. Each is off until a file turns it on. */
export const GROUP_RULES: readonly Rule[] = [
  ours(
    'G3',
    ['Vuestros números', 'Your own numbers'],
    'Los números que Asalto pone donde el juego calla son reglas de la casa: el daño sin armas (`unarmedDamage`) y, en 12Plus, las caídas (`falls`), hasta dónde llega cada acometida (`rushes`), la línea de un galope (`gallopLine`), la carrera (`runLength`) y el vuelo más bajo (`lowestFlight`).',
    'The numbers that Asalto supplies where the game is silent are house rules: unarmed damage (`unarmedDamage`) and, in 12Plus, falls (`falls`), how far each rush goes (`rushes`), the line of a gallop (`gallopLine`), running (`runLength`) and the lowest flight (`lowestFlight`).',
  ),
  ours(
    'G4',
    ['Fórmulas', 'Formulas'],
    'Un daño puede sumar características de quien empuña el arma. Cada término admite multiplicarse o dividirse por un entero, y se redondea hacia abajo por separado. El ataque de una montura usa las de la montura. Con `formulas`, lo que una ficha deja en blanco se calcula de la misma manera, sin dados; lo que la ficha trae escrito siempre manda.',
    "Damage can add statistics of whoever wields the weapon. Each term can be multiplied or divided by a whole number, and is rounded down by itself. A mount's attack uses the mount's. With `formulas`, what a sheet leaves blank is worked out the same way, with no dice; whatever the sheet has written always wins.",
  ),
  ours(
    'G5',
    ['Críticos y pifias', 'Criticals and fumbles'],
    'Solo existen si el grupo los pone (`critical`, `fumble`), y solo miran los dados del atacante. Un crítico acierta con cualquier margen y multiplica el daño antes de restar la protección, además de lo que multiplique la maniobra; aún se puede detener. Una pifia falla con cualquier margen. Un resultado forzado por el máster manda sobre ambos.',
    "There are none unless the group sets them (`critical`, `fumble`), and they look only at the attacker's dice. A critical hits with any margin and multiplies the damage before protection is taken off, as well as any multiplier of the manoeuvre; it can still be parried. A fumble misses with any margin. A result that the game master forces overrules both.",
  ),
  ours(
    'G6',
    ['Perforación', 'Piercing'],
    'Un arma con `piercing` resta ese número a la protección del objetivo, sin bajar de 0.',
    "A weapon with `piercing` takes that number off its target's protection, down to 0.",
  ),
  ours(
    'G7',
    ['Munición', 'Ammunition'],
    'Un arma con `ammo` gasta un disparo en cada tirada para acertar, y vacía no sirve. Recargar cuesta una acción (en 12Plus, un ataque) y la llena con lo que quede de `spare`, que si no se indica no se acaba. Un ataque ya declarado que la encuentra vacía se pierde sin tirar.',
    'A weapon with `ammo` uses a shot on every roll to hit, and is no use empty. Reloading costs an action (in 12Plus, an attack) and fills it with what is left of `spare`, which never ends if it is not given. An attack already declared that finds it empty is lost without a roll.',
  ),
  ours(
    'G8',
    ['Aturdimiento', 'Stun'],
    'El daño de un arma con `stuns`, tras la protección, baja los puntos de aturdimiento (`stun`; si no se indican, tantos como de vida). A 0 se queda sin sentido y fuera de combate, con sus puntos de vida. A monturas y aeronaves no les hace nada.',
    'The damage of a weapon with `stuns`, after protection, lowers stun points (`stun`; as many as hit points unless given). At 0 its victim is knocked out, and out of the fight with its hit points. It does nothing to mounts and aircraft.',
  ),
  ours(
    'G9',
    ['Explosiones', 'Blasts'],
    'Un arma a distancia con `blast` se apunta a alguien o, con mapa, a un punto del suelo. Alcanza a todos los que estén a esos metros o menos, también a los amigos y a quien la lanza; sin mapa, al objetivo y a quienes diga la orden. Se tira una vez para acertar, y esa tirada se compara con la defensa de cada uno como en un disparo a ese punto. El daño también se tira una vez, y cada cual resta su protección. Alcanza al jinete y no a su montura, salvo que se apunte a ella. Un oculto sufre el daño y sigue oculto.',
    "A ranged weapon with `blast` is aimed at someone or, on a map, at a point on the ground. It reaches all who are that many metres away or less, friends and thrower included; with no map, the target and whoever the order names. The roll to hit is made once, and compared with each one's defence as for a shot at that point. Damage is rolled once too, and each takes off its own protection. It reaches a rider and not the mount, unless it is aimed at the mount. Someone hidden takes the damage and remains hidden.",
  ),
];
