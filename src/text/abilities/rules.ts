import { ours } from '../our-rule.js';

export const ABILITY_RULES = [
  ours(
    'A1',
    ['Capacidades', 'Abilities'],
    'Una capacidad hace daño (`damage`), cura (`heals`), quita un estado (`cures`), pone otro (`inflicts`) o lo que diga su `text`. Si hace varias cosas, todas le ocurren al objetivo, en ese orden. Llega hasta su `range`, o lo que un golpe, y necesita ver. Con `blast` alcanza a amigos y enemigos (G9). Tiene tantos usos como diga `uses`, o sin fin; un descanso solo los devuelve con `refills`. De las de un enemigo, los jugadores solo saben el nombre, y cuando las usa.',
    "An ability does `damage`, `heals`, `cures` a condition, `inflicts` one, or does what its `text` says. If it does several things, all fall on its target, in that order. It reaches as far as its `range`, or as a blow does, and needs sight. With `blast` it catches friend and foe (G9). It has as many `uses` as it says, or no end of them; a rest restores them only with `refills`. Of an enemy's, players learn only the name, when it is used.",
  ),
  ours(
    'A2',
    ['Usar una capacidad', 'Using an ability'],
    'Cuesta lo que un ataque. Sin objetivo, es sobre uno mismo, salvo que haga daño. Gasta un uso aunque falle, pero no si se pierde porque el objetivo ha caído o no está al alcance. Sin usos no se puede ordenar.',
    'It costs what an attack does. With no target it is on oneself, unless it does damage. It spends a use even if it fails, but not if it is lost because its target has fallen or is out of reach. With no use left it is refused.',
  ),
  ours(
    'A3',
    ['Cuándo se tira', 'When it is rolled'],
    'Con daño, o sobre un enemigo, es en todo un ataque con un arma de ese alcance; también una explosión que pone un estado que no ayuda. Una explosión cuenta como disparo. Con daño, su estado necesita que pase 1 punto (A5). Con `sure` acierta sin tirar, nada la detiene y no hay crítico. Lo demás no se tira. La curación levanta a un amigo caído; al que está sin sentido solo lo despierta la que lleva `stuns`, que devuelve aturdimiento en vez de vida. Si tiene `text` y no falla, el máster decide (C6).',
    'With damage, or on an enemy, it is an attack with a weapon of that range in every way; so is a blast that inflicts a condition which is no help. A blast counts as a shot. With damage, its condition needs 1 point to get through (A5). With `sure` it hits with no roll, nothing stops it, and there is no critical. Anything else needs no roll. Healing raises a felled friend; one who is knocked out wakes only to healing with `stuns`, which restores stun instead of hit points. If it has a `text` and does not miss, the game master rules (C6).',
  ),
];
