export const WEAPON_PROBLEMS = {
  'shots-above-ammo': [
    'El arma carga {max} {max|disparo|disparos}. No escribas más.',
    'The weapon holds {max} {max|shot|shots}. Write no more than that.',
  ],
  'ammo-needed': [
    'Con reserva o disparos gastados, di también cuántos carga el arma, en «munición».',
    'With a spare or spent shots, also say how many the weapon holds, in "`ammo`".',
  ],
  'blast-on-melee': [
    'Solo explota un arma a distancia. Dale un alcance, o quita la explosión.',
    'Only a ranged weapon has a blast. Give it a range, or take the blast off.',
  ],
  'weapon-empty': [
    'El arma está descargada: hay que recargarla.',
    'The weapon is empty: it must be reloaded.',
  ],
  'out-of-ammo': ['A esa arma no le queda munición.', 'That weapon has no ammunition left.'],
  'nothing-to-reload': ['No hay ningún arma que recargar.', 'There is no weapon to reload.'],
  'weapon-full': ['El arma ya está cargada.', 'The weapon is already loaded.'],
  'no-spare': ['No queda munición de reserva.', 'There is no spare ammunition left.'],
  'no-blast': [
    'Para apuntar a un punto, o a varios a la vez, hace falta algo con explosión.',
    'Aiming at a point, or at several at once, takes something with a blast.',
  ],
  'two-aims': ['Apunta a alguien o a un punto, no a los dos.', 'Aim at someone or at a point, not both.'],
  'also-on-map': [
    'Con mapa, el radio decide a quién alcanza la explosión. Quita «también».',
    'On a map, the radius decides whom a blast catches. Leave "`also`" out.',
  ],
  'point-too-far': [
    'Ese punto está a {distance} m, y el alcance es de {limit} m.',
    'That point is {distance} m away, and the limit is {limit} m.',
  ],
  'nobody-caught': ['Ya no queda nadie en la explosión.', 'Nobody is left in the blast.'],
  'range-missing': [
    'Un arma a distancia necesita «`range`», en metros. Añádelo.',
    'A ranged weapon needs a "`range`", in metres. Add it.',
  ],
  'range-on-melee': [
    'Un arma cuerpo a cuerpo no lleva «`range`». Quítalo, o pon «`kind`: `ranged`».',
    'A melee weapon has no "`range`". Remove it, or set "`kind`: `ranged`".',
  ],
  'unknown-weapon': [
    'No tiene el arma «{id}». Tiene: {values}.',
    'It has no weapon "{id}". It has: {values}.',
  ],
  'weapon-gone': ['Ya no tiene esa arma.', 'It no longer has that weapon.'],
} as const;
