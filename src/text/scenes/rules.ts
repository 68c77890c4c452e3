import { ours } from '../our-rule.js';

export const SCENE_RULES = [
  ours(
    'G10',
    ['Sorpresa, refuerzos y moral', 'Surprise, reinforcements and morale'],
    'Quien entra por sorpresa (`surprised`) no actúa en su primer asalto. Quien llega más tarde (`arrives`) no está, ni lo ven los jugadores, hasta que empieza ese asalto, y mientras tanto su bando no ha perdido. Con moral (`morale`), su táctica se retira en cuanto le toca dar una orden y le queda esa parte de sus puntos de vida o menos. Una persona decide siempre por sí misma.',
    'One who is `surprised` does not act in its first round. One who `arrives` later is not there, nor seen by the players, until that round begins, and meanwhile its team has not lost. With `morale`, its tactic withdraws as soon as it has an order to give and that share of its hit points or less. A person always decides for itself.',
  ),
  ours(
    'G11',
    ['Objetivos', 'Objectives'],
    'Un objetivo (`objectives`) da a un bando otra forma de ganar: tener a alguien en pie al acabar cierto asalto (`survive`), que alguien quede fuera, aunque sea por retirarse (`defeat`), o reunir junto a un punto del suelo a todos los suyos que sigan en pie (`reach`, a `within` metros o al alcance del cuerpo a cuerpo). Decide el primero de la lista que se cumpla, antes que C2. Los jugadores solo ven los de su bando. Reanudar el combate descarta el que lo terminó.',
    'An objective (`objectives`) gives a team another way to win: to have someone standing when a given round ends (`survive`), to have someone out, if only by withdrawing (`defeat`), or to gather all of it that still stands at a point on the ground (`reach`, `within` so many metres or else melee reach). The first in the list that holds decides, ahead of C2. Players see only those of their own team. Resuming the fight drops the one that ended it.',
  ),
];
