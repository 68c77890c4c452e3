import { ours } from '../our-rule.js';

export const COMBAT_RULES = [
  ours(
    'C1',
    ['Fuera de combate', 'Out'],
    'Quien llega a 0 puntos de vida ya no actúa ni puede ser objetivo. Los puntos de vida nunca bajan de 0 ni pasan del máximo.',
    'Whoever reaches 0 hit points no longer acts and cannot be targeted. Hit points never drop below 0 or rise above the maximum.',
  ),
  ours(
    'C2',
    ['Fin del combate', 'The end of a fight'],
    'Vence el último bando con alguien en pie; si no queda nadie, hay empate. Un combate automático queda sin decidir al llegar al límite de asaltos (`maxRounds`). En la mesa no hay límite, y una curación o un refuerzo reabren un combate decidido.',
    'The last team with someone standing wins; with nobody left it is a draw. An automatic fight is undecided at the round limit (`maxRounds`). At a table there is no limit, and healing or reinforcements reopen a decided fight.',
  ),
  ours(
    'C3',
    ['Daño', 'Damage'],
    'Se suman los dados del arma y lo que añada el ataque, se aplica su multiplicador y se resta la protección, sin bajar de 0. Multiplicar dobla una sola tirada. Cualquiera puede pelear sin armas: cuerpo a cuerpo, 1d4.',
    "Add the weapon's dice and whatever the attack adds, apply its multiplier, and subtract protection, down to 0. A multiplier doubles a single roll. Anyone can fight unarmed: melee, 1d4.",
  ),
  ours(
    'C6',
    ['Cualquier otra cosa', 'Anything else'],
    '«Otra cosa» gasta una acción en lo que se describa, y el máster decide el resultado. Con `askMaster`, activa en los combates que empieza la página, el juego se detiene justo cuando esa acción se resuelve, hasta que el máster lo deja seguir. Retirarse saca a alguien del combate con sus puntos de vida. Las tácticas solo se retiran por moral (G10).',
    '"Something else" spends an action on whatever is described, and the game master rules on the result. With `askMaster`, which is on in the fights that the page starts, play stops just as that action resolves, until the game master lets it go on. Withdrawing takes someone out of the fight with its hit points. Tactics withdraw only for morale (G10).',
  ),
  ours(
    'C7',
    ['Ocultos', 'Hidden combatants'],
    'Nadie puede elegir como objetivo a un enemigo oculto mientras le quede otro en pie y a la vista. Se descubre al tirar para acertar, al ser objetivo o cuando lo diga el máster.',
    'Nobody can target a hidden enemy while another is standing in sight. It is revealed when it rolls to hit, when it is targeted, or when the game master says so.',
  ),
  ours(
    'C8',
    ['Estados y modificadores', 'Conditions and modifiers'],
    'Un estado suma a todos los ataques o defensas de quien lo tiene, también contra disparos. «N asaltos» cuenta el asalto en curso. «Hasta el turno de alguien» acaba cuando ese alguien va a actuar o sale del combate. Un modificador, un resultado forzado o un alcance ignorado valen para una sola tirada, y se pierden con un ataque declarado que no llega a tirarse; forzar un fallo anula también un acierto cuyo daño aún no se ha tirado.',
    'A condition adds to every attack or defence of its bearer, against shots too. "N rounds" counts the current round. "Until someone\'s turn" ends when that someone is about to act or leaves the fight. A modifier, a forced result or a waived range holds for one roll, and is lost with a declared attack that is never rolled; forcing a miss also cancels a hit whose damage is still to be rolled.',
  ),
  ours(
    'C9',
    ['Disparar en cuerpo a cuerpo', 'Shooting in melee'],
    'Tener a un enemigo encima no estorba un disparo. Con `shootingInMelee`, se resta ese número a todo ataque a distancia hecho con un enemigo en pie, descubierto y al alcance de un golpe, sea quien sea el objetivo. Sin mapa lo están todos los que haya a la misma altura, salvo que el disparo indique una distancia mayor.',
    "An enemy close by does not hinder a shot. With `shootingInMelee`, that number is taken off every ranged attack made with an enemy standing, not hidden and within a blow's reach, whoever the target is. With no map all those at the same height are, unless the shot states a longer distance.",
  ),
  ours(
    'A4',
    ['Estados que actúan', 'Conditions that act'],
    'La aplicación tira el daño (`damage`) o la curación (`heals`) de un estado al acabar cada asalto, también aquel en que se puso, y antes de que nada termine. Ignora la protección, y no afecta a quien está fuera de combate. Actúan en el orden en que se pusieron, y todos antes de ver quién gana. Quien está indefenso (`helpless`) pierde cada acción o turno cuando le llega; su defensa no cambia.',
    "The app rolls a condition's `damage` or `heals` as each round ends, the round in which it was set included, and before anything lapses. It ignores protection, and does nothing to one who is out. They act in the order in which they were set, and all before the winner is judged. One who is `helpless` loses each action or turn as it comes; its defence is unchanged.",
  ),
  ours(
    'A5',
    ['Armas que dejan un estado', 'Weapons that inflict'],
    'Un arma con `inflicts` pone ese estado cuando hace al menos 1 de daño a una persona. El mismo estado otra vez empieza su tiempo de nuevo: no se acumula. Su daño se le apunta a quien lo puso.',
    'A weapon with `inflicts` sets that condition when it does at least 1 damage to a person. The same condition again starts its time afresh: it does not add up. Its damage is credited to whoever set it.',
  ),
  ours(
    'G5',
    ['Críticos y pifias', 'Criticals and fumbles'],
    'Solo existen si el grupo los pone (`critical`, `fumble`), y solo miran los dados del atacante. Un crítico acierta con cualquier margen y multiplica el daño antes de restar la protección, además de lo que multiplique el ataque. Una pifia falla con cualquier margen. Un resultado forzado por el máster manda sobre ambos.',
    "There are none unless the group sets them (`critical`, `fumble`), and they look only at the attacker's dice. A critical hits with any margin and multiplies the damage before protection is taken off, as well as any multiplier of the attack. A fumble misses with any margin. A result that the game master forces overrules both.",
  ),
];
